<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import type { EffectDraft } from '../../../shared/story/draft';
  import { parseCondition, parseEffect } from '../../../shared/story/rules/parse';
  import type { RuleField } from '../../../shared/story/rules/patterns';
  import IconButton from '../../common/IconButton.svelte';
  import { focusField, getCard, type FieldComponent, type FieldProps } from './card-state.svelte';
  import { abilityFor, COMPARISONS, offeredClauses, phraseOf, readClause } from './clauses';
  import { splitCondition, summaryOf, writeClause, type RuleClause } from './clauses';
  import Fields from './Fields.svelte';
  import NamePicker from './NamePicker.svelte';
  import Picker, { type PickerOption } from './Picker.svelte';

  // A condition or a list of effects. Each row is a sentence with pickers in it, or typed text.
  // An effect can also be a small form, with words and effects that depend on a condition.
  type Props = FieldProps & { role: RuleField; Field: FieldComponent };
  const { path, field, role, label, Field }: Props = $props();
  const CONDITIONAL = { value: 'conditional', label: 'Say or do something, only if…' };
  const card = getCard();
  /** Where there are no effects, as in a rooms file, a passage can ask for one key and nothing else. */
  const isKey = $derived(!card.canAdd(['page', 'do']));
  const forms = $derived(offeredClauses(role).slice(0, isKey ? 1 : undefined));
  /** The row that is being typed in, which must not turn into pickers under the cursor. */
  let typing = $state<number | null>(null);
  /** A new clause, which is not in the story until all its slots are filled. */
  let unfinished = $state.raw<RuleClause | null>(null);
  let list: HTMLElement;

  const value = $derived(card.get(path));
  const sources = $derived.by((): EffectDraft[] => {
    const text = typeof value === 'string' ? value : '';
    if (role === 'do')
      return Array.from((value ?? []) as EffectDraft[], (each?: EffectDraft) => each ?? '');
    return typing === 0 ? [text] : text ? splitCondition(text) : [];
  });
  const clauses = $derived(
    sources.map((each, at) => at !== typing && typeof each === 'string' && readClause(role, each)),
  );
  const rows = $derived(unfinished ? [...clauses, unfinished] : clauses);
  // An "and" after a typed "a or b" would bind to "b" alone.
  const canAdd = $derived(role === 'do' || (isKey ? rows.length === 0 : rows.every(Boolean)));

  function joined(parts: readonly EffectDraft[]): unknown {
    return role === 'if'
      ? (parts as string[]).join(' and ') || undefined
      : parts.length > 0
        ? parts
        : undefined;
  }

  function type(at: number, source: string): void {
    // An effect is set by itself, so that its typing is one undo step.
    if (role === 'do') card.type([...path, at], source);
    else card.type(path, source || undefined);
  }

  async function put(at: number, clause: RuleClause | null): Promise<void> {
    const isWhole = !clause?.words.includes('');
    const parts = sources.toSpliced(at, 1, ...(clause ? [writeClause(clause)] : []));
    const isNew = at >= sources.length;
    if (isNew) unfinished = isWhole ? null : clause;
    if (isWhole) void card.set(path, joined(parts));
    await tick();
    if (!isWhole) focusField(list.querySelector('.unpicked'));
    // The amount is next, so that typing it does not change the name that was just picked.
    else if (isNew) list.children[at]?.querySelector<HTMLInputElement>('[type=number]')?.select();
    if (!clause) list.querySelector<HTMLElement>('.adder')?.focus();
  }

  async function add({ value: picked, isNew }: PickerOption): Promise<void> {
    if (picked === CONDITIONAL.value) {
      void card.set(path, [...sources, {}]);
      await tick();
      // The new form's first button adds its condition.
      return list.children[sources.length - 1]?.querySelector<HTMLElement>('.adder')?.click();
    }
    if (!isNew) return put(sources.length, forms[Number(picked)] ?? null);
    if (picked !== '' || role === 'do') void card.set(path, joined([...sources, picked]));
    typing = role === 'if' ? 0 : sources.length - 1;
    await tick();
    focusField(list.children[typing]);
  }
</script>

{#snippet slot(clause: RuleClause, at: number, index: number)}
  {const [{ kind = '' } = {}, value] = $derived([clause.terms[index], clause.words[index]])}
  {const fill = (word: string): Promise<void> =>
    put(at, { ...clause, words: clause.words.with(index, word) })}
  {#if kind === 'number'}
    <input
      class="token"
      type="number"
      aria-label="Amount"
      {value}
      oninput={({ currentTarget: input }) => /^-?\d+$/.test(input.value) && fill(input.value)}
    />
  {:else if kind === 'comparison'}
    <Picker label="Comparison" {value} options={COMPARISONS} onpick={(sign) => fill(sign.value)} />
  {:else}
    <span class={{ unpicked: value === '' }}>
      <NamePicker
        {kind}
        {value}
        ability={abilityFor(role, clause, index)}
        declares={!isKey && clause.words[0] !== 'give'}
        onname={fill}
      />
    </span>
  {/if}
{/snippet}

<div class="stack tight" role="group" aria-label={label} bind:this={list}>
  {#each rows as clause, at (at)}
    {const source = $derived(sources[at] ?? '')}
    <div class="line">
      <div class="row tight grow">
        {#if typeof source === 'object'}
          <div class="conditional stack tight grow">
            <Fields {Field} path={[...path, at]} fields={field.fields} />
          </div>
        {:else if clause}
          {#each phraseOf(clause) as piece (piece)}
            {#if typeof piece === 'string'}{piece}{:else}{@render slot(clause, at, piece)}{/if}
          {/each}
        {:else}
          {const parsed = $derived((role === 'if' ? parseCondition : parseEffect)(source))}
          <input
            class="text"
            aria-label="{label}, typed"
            spellcheck="false"
            value={source}
            onfocus={() => (typing = at)}
            onblur={() =>
              queueMicrotask(() => document.hasFocus() && typing === at && (typing = null))}
            oninput={({ currentTarget }) => type(at, currentTarget.value)}
          />
          {#if 'fault' in parsed}<p class="small warning-ink" role="status">{parsed.fault}</p>{/if}
        {/if}
      </div>
      <IconButton icon={X} label="Remove this rule" onclick={() => put(at, null)} />
    </div>
  {/each}
  {#if canAdd && !unfinished}
    <Picker
      label={role === 'if' ? 'Add a condition' : 'Add an effect'}
      placeholder={rows.length > 0 ? '+ and' : value === true ? 'Always, or only if…' : undefined}
      options={[
        ...forms.map((form, at) => ({ value: String(at), label: summaryOf(form, card.noun) })),
        ...(field.fields.size > 0 ? [CONDITIONAL] : []),
      ]}
      newLabel={(typed) => !isKey && (typed === '' ? 'Type it…' : `As typed: ${typed}`)}
      onpick={add}
    />
  {/if}
</div>

<style>
  .conditional {
    padding-left: var(--space-2);
    border-left: 2px solid var(--line-strong);
  }
</style>
