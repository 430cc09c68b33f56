<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { tick, untrack } from 'svelte';
  import { fieldAt, ownSettingsFields } from '../../../shared/story/fields';
  import IconButton from '../../common/IconButton.svelte';
  import type { EditorController } from '../editor/editing.svelte';
  import { CardState, setCard } from './card-state.svelte';
  import Field from './Field.svelte';
  import Fields from './Fields.svelte';
  import Prose from './Prose.svelte';
  import Rows from './Rows.svelte';

  const SECTIONS = { $items: 'Items', $counters: 'Counters' };

  const { editing }: { editing: EditorController } = $props();
  const card = setCard(untrack(() => new CardState(editing)));
  const page = $derived(card.data?.page);
  const revisions = $derived(editing.writing.revisions);
  const top = $derived(page ? 'page' : '$story');
  const fields = $derived.by(() => {
    const usual = [...(fieldAt([top])?.fields ?? [])];
    // A passage's markup stands for all its fields but the kind of ending, which is a tag.
    if (page?.fields.source !== undefined)
      return new Map(usual.filter(([key]) => key === 'ending'));
    const hasOwn = !page && editing.writing.outline?.twine;
    return new Map([...usual, ...(hasOwn ? ownSettingsFields() : [])]);
  });

  $effect(() => {
    const inputs = [editing.writing.analysis, editing.vertex, editing.travels, revisions];
    if (inputs[0]) untrack(() => void card.load());
  });

  function typeName(input: HTMLInputElement): void {
    const { visits } = card;
    editing.queue.awaitConfirmation(async () => {
      // The card may have gone on to another page, which must not get this name.
      if (visits === card.visits && input.value !== page?.name)
        input.value = await card.rename(input.value.trim());
    });
  }

  function takeKeyboard(form: HTMLElement): void {
    const { onCardReady } = editing;
    if (!onCardReady || (page?.name ?? null) !== editing.vertex) return;
    // Typing sends a whole field, which must have any link that was just made on the canvas.
    if (!card.isCurrent()) {
      untrack(() => void card.load());
      return;
    }
    editing.onCardReady = null;
    void tick().then(() => {
      form.querySelector<HTMLElement>('[data-prose]')?.focus();
      onCardReady();
    });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section
  class="story-card pane scrolls"
  aria-label="Card"
  onfocusin={() => card.isCurrent() || card.load()}
  tabindex={editing.canEdit ? undefined : 0}
>
  {#if editing.whyReadOnly}<p class="small warning-ink" role="status">{editing.whyReadOnly}</p>{/if}
  {#key card.visits}
    {#if card.data}
      <fieldset class="stack" disabled={!editing.canEdit} {@attach takeKeyboard}>
        {#if page}
          <div class="inline">
            <input
              class="text name"
              aria-label="Name of this {card.noun}"
              spellcheck="false"
              value={page.name}
              oninput={({ currentTarget }) => typeName(currentTarget)}
              onchange={() => editing.queue.confirm()}
              onblur={() => editing.queue.confirm()}
            />
            <IconButton
              icon={BookOpen}
              label="The story's card"
              onclick={() => editing.deselect()}
            />
          </div>
        {:else}
          <h2 class="name">The story</h2>
        {/if}
        {#if page?.fields.source !== undefined}
          <Prose
            {editing}
            label="Passage"
            value={card.get(['page', 'source']) as string}
            isMarkup
            onchange={(text) => card.type(['page', 'source'], text)}
          />
        {/if}
        <Fields {Field} path={[top]} {fields} />
        {#each page ? [] : Object.entries(SECTIONS) as [key, label] (key)}
          {const field = $derived(fieldAt([key]))}
          {#if field && card.canAdd([key])}
            <h3 class="section caption">{label}</h3>
            <Rows {Field} path={[key]} {field} {label} />
          {/if}
        {/each}
      </fieldset>
    {/if}
  {/key}
</section>

<style>
  section {
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4) var(--space-6);
  }
  fieldset {
    min-width: 0;
    border: 0;
  }
  /* The parts that all of the card's components are built from. */
  section :global {
    .line {
      --touch-target: 1.75rem;
      display: flex;
      align-items: start;
      gap: var(--space-1);
      line-height: 1.75rem;
    }
    .line .button.quiet {
      padding: 0 var(--space-1);
      line-height: 1;
    }
    .box {
      padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    }
    .label {
      flex: 0 0 4.75rem;
    }
    .value {
      flex: 1 1 0;
      min-width: 0;
    }
    /* In a narrow card, a rule goes under its label. */
    .value:has(.line) {
      flex-basis: 12rem;
    }
    .wrapping {
      flex-wrap: wrap;
    }
    .section {
      margin-block: var(--space-2);
    }
    .line.section > .value {
      flex-basis: 100%;
      order: 1;
    }
    .line:not(:hover, :focus-within) > .button {
      opacity: 0;
    }
    .text {
      width: 100%;
      min-height: 1.75rem;
      padding: 0.15rem 0;
      border: 0;
      border-bottom: 1px solid var(--line);
      background: none;
      color: inherit;
      font: inherit;
      line-height: 1.45;
      resize: none;
      field-sizing: content;
    }
    .text[type='number'] {
      width: 4rem;
    }
    .lead .text,
    .name {
      font-family: var(--font-serif);
      font-weight: 600;
    }
    .name {
      border-color: transparent;
      font-size: var(--text-large);
    }
    .token,
    .adder {
      max-width: 100%;
      padding: 0 var(--space-2);
      justify-self: start;
      border: 0;
      border-radius: var(--radius-small);
      background: none;
      color: var(--ink-soft);
      font-size: var(--text-small);
      line-height: 1.75rem;
      cursor: pointer;
      field-sizing: content;
    }
    .token,
    .adder:is(:hover, :focus) {
      background: var(--accent-wash);
      color: var(--accent);
      font-weight: 500;
    }
    [type='checkbox'] {
      height: 1.75rem;
      margin: 0;
      justify-self: start;
    }
    /* The words of a button with no background line up with the text above. */
    .stack > .adder,
    .adder:first-child {
      margin-left: calc(-1 * var(--space-2));
    }
    .token:disabled {
      opacity: 1;
    }
    .line p {
      line-height: 1.4;
    }
    .adder:disabled {
      display: none;
    }
  }
</style>
