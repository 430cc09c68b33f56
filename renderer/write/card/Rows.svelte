<script lang="ts">
  import GripVertical from '@lucide/svelte/icons/grip-vertical';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { DIRECTIONS } from '../../../shared/story/directions';
  import type { DraftPath, LinkDraft } from '../../../shared/story/draft';
  import { withArticle } from '../../../shared/util/text/prose';
  import IconButton from '../../common/IconButton.svelte';
  import {
    blankOf,
    focusField,
    getCard,
    type FieldComponent,
    type FieldProps,
  } from './card-state.svelte';
  import Fields from './Fields.svelte';
  import NamePicker from './NamePicker.svelte';

  /** Each row is a form, and hundreds of them would freeze the window for seconds. */
  const FIRST_ROWS = 30;

  // A list of objects, such as a page's choices, or a record of named ones, such as the items.
  const { path, field, label, Field }: FieldProps & { Field: FieldComponent } = $props();
  const card = getCard();
  const { record } = $derived(field);
  const isLinks = $derived(field.role === 'link');
  const value = $derived(card.get(path));
  const entries = $derived([value ?? []].flat());
  const keys = $derived(record ? Object.keys(value ?? {}) : [...entries.keys()]);
  const addLabel = $derived(`Add ${withArticle(label.toLowerCase().replace(/s$/, ''))}`);
  let list: HTMLElement;
  let dragged = $state<number | null>(null);
  let over = $state<number | null>(null);
  /** Rows are known by their place, so they are all made again when one moves or goes. */
  let shuffles = $state(0);
  /** The rows from `first` to just before `end` are left out. Those after them were added here. */
  const folded = $state({ first: FIRST_ROWS, end: Infinity });
  const rows = $derived(
    [...keys.entries()].filter(([at]) => at < folded.first || at >= folded.end),
  );

  async function showAll(): Promise<void> {
    const { first } = folded;
    folded.first = Infinity;
    await tick();
    list.children[first]?.querySelector('button')?.focus();
  }

  /** A lone monster is written without a list around it. */
  const pathOf = (key: string | number): DraftPath =>
    record || Array.isArray(value) ? [...path, key] : path;

  async function move(index: number, toIndex: number): Promise<void> {
    if (toIndex === index || !(toIndex in entries)) return;
    const moved = entries.toSpliced(index, 1).toSpliced(toIndex, 0, entries[index] ?? {});
    card.show(path, moved);
    void (isLinks
      ? card.apply((page) => ({ type: 'move-link', page, index, toIndex }))
      : card.set(path, moved));
    if (Math.max(index, toIndex) >= folded.first) folded.first = Infinity;
    shuffles++;
    await tick();
    list.children[toIndex]?.querySelector('button')?.focus();
  }

  function remove(key: string | number, index: number): void {
    list.parentElement?.querySelector<HTMLElement>(':scope > .adder')?.focus();
    const rest = record
      ? Object.fromEntries(Object.entries(value ?? {}).toSpliced(index, 1))
      : entries.toSpliced(index, 1);
    const target = keys.length > 1 ? pathOf(key) : path;
    void (isLinks
      ? card.apply((page) => ({ type: 'remove-link', page, index }))
      : card.set(target, undefined));
    card.show(path, rest);
    if (index < folded.end) folded.end--;
    shuffles++;
  }

  async function add(name: string | null): Promise<void> {
    folded.end = Math.min(folded.end, keys.length);
    if (isLinks) {
      const isFree = (way: string): boolean =>
        !entries.some((link) => (link as LinkDraft).verb === way);
      const verb = card.noun === 'place' ? DIRECTIONS.find(isFree) : undefined;
      card.show(path, [...entries, { to: name, verb }]);
      void card.apply((page) => ({ type: 'add-link', page, to: name, verb }));
    } else if (record && name !== null) {
      if (!keys.some((key) => key === name))
        void card.set([...path, name], record.value.type === 'string' ? '' : {});
    } else if (Array.isArray(value)) void card.set([...path, value.length], blankOf(field));
    else void card.set(path, [...entries, blankOf(field)]);
    await tick();
    const row = list.lastElementChild;
    // A passage's target has just been picked, and its verb is only a guess.
    focusField(row?.querySelector('[id$=-verb]') ?? row);
  }
</script>

<ol class="stack" aria-label={label} bind:this={list}>
  {#each rows as [index, key] (`${shuffles} ${key}`)}
    {const name = $derived(typeof key === 'string' ? key : `row ${index + 1}`)}
    <li
      class={['card box line', { dragged: index === dragged, over: index === over }]}
      ondragover={(event) => {
        if (dragged === null) return;
        event.preventDefault();
        over = index;
      }}
      ondrop={() => dragged !== null && move(dragged, index).then(() => (dragged = over = null))}
    >
      {#if !record && keys.length > 1}
        <button
          class="grip soft"
          draggable="true"
          aria-label="Move {name}"
          title="Drag, or press Up or Down, to change the order"
          ondragstart={() => (dragged = index)}
          ondragend={() => (dragged = over = null)}
          onkeydown={(event) => {
            const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
            if (step) event.preventDefault();
            void move(index, index + (step ?? 0));
          }}
        >
          <GripVertical size={16} />
        </button>
      {/if}
      <div class="stack tight grow">
        {#if record}
          <b>{key}</b>
          <Field path={pathOf(key)} field={record.value} label={name} />
        {:else}
          <Fields {Field} path={pathOf(key)} fields={field.fields} />
        {/if}
      </div>
      <IconButton icon={X} label="Remove {name}" onclick={() => remove(key, index)} />
    </li>
  {/each}
</ol>
{#if rows.length < keys.length}
  <button class="button" onclick={showAll}>Show all {keys.length.toLocaleString('en')}</button>
{/if}
{#if record ?? isLinks}
  <NamePicker
    label={addLabel}
    kind={(record?.key ?? field).role}
    onname={add}
    onend={isLinks && (() => add(null))}
  />
{:else}
  <button class="adder" onclick={() => add('')}>+ {addLabel}</button>
{/if}

<style>
  ol:empty {
    display: none;
  }
  li {
    position: relative;
  }
  /* The button that removes a row takes room from its first line only. */
  li > :global(.button) {
    position: absolute;
    right: var(--space-1);
  }
  li > div > :global(:first-child) {
    margin-right: 1.75rem;
  }
  .dragged {
    opacity: 0.5;
  }
  .over {
    outline: 2px solid var(--accent);
  }
  .grip {
    width: 1.5rem;
    height: 1.75rem;
    margin-inline: calc(-1 * var(--space-3)) calc(-1 * var(--space-1));
    padding-top: var(--space-1);
    cursor: grab;
  }
</style>
