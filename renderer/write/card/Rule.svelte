<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import type { DraftPath } from '../../../shared/story/draft';
  import { parseCondition, parseEffect } from '../../../shared/story/rules/parse';
  import type { RuleField } from '../../../shared/story/rules/patterns';
  import { capitalise } from '../../../shared/util/text/prose';
  import IconButton from '../../common/IconButton.svelte';
  import { focusField, getCard } from './card-state.svelte';
  import { blankClauses, phraseOf, readClause, splitCondition, writeClause } from './clauses';
  import type { Clause } from './clauses';
  import NamePicker from './NamePicker.svelte';
  import Picker, { type PickerOption } from './Picker.svelte';

  const COMPARISONS = Object.entries({
    '>=': 'is at least',
    '<=': 'is at most',
    '==': 'is',
    '!=': 'is not',
    '>': 'is over',
    '<': 'is under',
  }).map(([value, label]) => ({ value, label }));

  const { path, role, label }: { path: DraftPath; role: RuleField; label: string } = $props();
  const card = getCard();
  const nouns = $derived({ item: 'item', vertex: card.noun, variable: 'counter' } as Record<
    string,
    string
  >);
  /** A passage in a rooms file can ask for one key, and nothing else. */
  const isKey = $derived(card.editing.writing.format === 'rooms');
  const forms = $derived(blankClauses(role).slice(0, isKey ? 1 : undefined));
  let isTyped = $state(false);
  /** A new clause, which is not in the story until all its slots are filled. */
  let unfinished = $state.raw<Clause | null>(null);
  let list: HTMLElement;

  const value = $derived(card.get(path));
  const sources = $derived.by((): string[] => {
    if (typeof value === 'string') return isTyped ? [value] : splitCondition(value);
    return Array.isArray(value) ? Array.from(value, (each?: string) => each ?? '') : [];
  });
  const clauses = $derived(sources.map((each) => (isTyped ? undefined : readClause(role, each))));
  const rows = $derived(
    unfinished ? [...clauses, unfinished] : isTyped && !sources.length ? [undefined] : clauses,
  );
  const canAdd = $derived(
    !unfinished && !(isKey && rows.length) && (role === 'do' || rows.every(Boolean)),
  );

  function joined(parts: readonly string[]): unknown {
    if (parts.join('') === '') return undefined;
    return role === 'if' ? parts.join(' and ') : parts;
  }

  function type(at: number, source: string): void {
    // An effect is set by itself, so that its typing is one undo step.
    if (role === 'do' && at < sources.length) card.type([...path, at], source);
    else card.type(path, joined(sources.toSpliced(at, 1, source)));
  }

  async function put(at: number, clause: Clause | null): Promise<void> {
    const isWhole = !clause?.words.includes('');
    if (at >= sources.length) unfinished = isWhole ? null : clause;
    if (isWhole)
      void card.set(
        path,
        joined(sources.toSpliced(at, 1, ...(clause ? [writeClause(clause)] : []))),
      );
    await tick();
    if (!isWhole) focusField(list.querySelector('.unpicked'));
    if (!clause) list.querySelector<HTMLElement>('.adder')?.focus();
  }

  async function add({ value: picked, isNew }: PickerOption): Promise<void> {
    if (!isNew) return put(sources.length, forms[Number(picked)] ?? null);
    if (picked === '' && role === 'if') isTyped = true;
    else card.type(path, role === 'if' ? joined([...sources, picked]) : [...sources, picked]);
    await tick();
    focusField(list.children[rows.length - 1]);
  }

  function optionOf(form: Clause, index: number): PickerOption {
    const blank = (at: number): string =>
      form.terms[at]?.kind === 'comparison'
        ? 'compared with'
        : `[${nouns[form.terms[at]?.kind ?? ''] ?? 'number'}]`;
    const words = phraseOf(form).map((piece) => (typeof piece === 'string' ? piece : blank(piece)));
    return { value: String(index), label: words.join(' ') };
  }
</script>

{#snippet slot(clause: Clause, at: number, index: number)}
  {const [{ kind = '' } = {}, value] = $derived([clause.terms[index], clause.words[index]])}
  {const fill = $derived((word: string) =>
    put(at, { ...clause, words: clause.words.with(index, word) }),
  )}
  {#if kind === 'number'}
    <input
      class="token"
      type="number"
      aria-label="Amount"
      {value}
      oninput={({ currentTarget: { valueAsNumber: amount } }) =>
        Number.isInteger(amount) && fill(String(amount))}
    />
  {:else if kind === 'comparison'}
    <Picker label="Comparison" {value} options={COMPARISONS} onpick={(sign) => fill(sign.value)} />
  {:else}
    {const label = $derived(capitalise(nouns[kind] ?? kind))}
    <span class={{ unpicked: value === '' }}>
      <NamePicker
        {label}
        {kind}
        {value}
        declares={!isKey && clause.words[0] !== 'give'}
        onname={fill}
      />
    </span>
  {/if}
{/snippet}

<div class="stack tight" role="group" aria-label={label} bind:this={list}>
  {#each rows as clause, at (at)}
    <div class="line tight">
      <div class="row tight grow">
        {#if clause}
          {#each phraseOf(clause) as piece (piece)}
            {#if typeof piece === 'string'}<span>{piece}</span>{:else}{@render slot(
                clause,
                at,
                piece,
              )}{/if}
          {/each}
        {:else}
          {const source = $derived(sources[at] ?? '')}
          {const parsed = $derived((role === 'if' ? parseCondition : parseEffect)(source))}
          <input
            class="text"
            aria-label="{label}, typed"
            aria-invalid={'fault' in parsed}
            spellcheck="false"
            value={source}
            onfocus={() => (isTyped = true)}
            oninput={({ currentTarget }) => type(at, currentTarget.value)}
          />
          {#if 'fault' in parsed}<p class="small danger-ink" role="status">{parsed.fault}</p>{/if}
        {/if}
      </div>
      <span class="tools">
        {#if clause && role === 'if' && !isKey}
          {const negate = $derived(() => put(at, { ...clause, isNegated: !clause.isNegated }))}
          <button class="button quiet small" aria-pressed={clause.isNegated} onclick={negate}>
            not
          </button>
        {/if}
        {#if at === 0 && !isKey}
          <IconButton
            icon={Keyboard}
            label="Type it"
            pressed={isTyped}
            onclick={() => (isTyped = !isTyped)}
          />
        {/if}
        <IconButton icon={X} label="Remove this rule" onclick={() => put(at, null)} />
      </span>
    </div>
  {/each}
  {#if canAdd}
    <Picker
      label={role === 'if' ? 'Add a condition' : 'Add an effect'}
      placeholder={rows.length > 0 ? '+ and' : value === true ? 'Always, or only if…' : undefined}
      options={forms.map(optionOf)}
      newLabel={(typed) => !isKey && (typed === '' ? 'Type it…' : `As typed: ${typed}`)}
      onpick={add}
    />
  {/if}
</div>
