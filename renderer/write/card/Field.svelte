<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import X from '@lucide/svelte/icons/x';
  import { capitalise } from '../../../shared/util/text/prose';
  import IconButton from '../../common/IconButton.svelte';
  import { getCard, type FieldProps } from './card-state.svelte';
  import ColourField from './ColourField.svelte';
  import Field from './Field.svelte';
  import Fields from './Fields.svelte';
  import NamePicker from './NamePicker.svelte';
  import Picker from './Picker.svelte';
  import Prose from './Prose.svelte';
  import Rows from './Rows.svelte';
  import Rule from './Rule.svelte';

  // The control for one field, chosen by what the schema says of it.
  const { path, field, label }: FieldProps = $props();
  const card = getCard();
  const { editing } = card;
  const { role, types, words } = $derived(field);
  const value = $derived(card.get(path));
  const list = $derived([value ?? []].flat().filter((each) => each !== ''));
  const text = $derived(
    typeof value === 'string' || typeof value === 'number' ? String(value) : '',
  );
  // A page keeps its "text" even when empty, since a student's own loader stops without it.
  const nothing = $derived(types.has('optional') && path[1] !== 'text' ? undefined : '');
  const placeholder = $derived.by(() => {
    if (value === true) return String(path.at(-2));
    const shown = path.at(-1) === 'label' ? card.data?.page?.labels[Number(path.at(-2))] : null;
    return shown ?? (field.place === 'lead' ? label : undefined);
  });

  const set = (picked: unknown): void => void card.set(path, picked);
  const type = (typed: string): void => card.type(path, typed || nothing);

  const add = (entry: string): void => setList([...list, entry]);

  function setList(entries: readonly unknown[]): void {
    const isBare = entries.length === 0 || (entries.length === 1 && field.type !== 'array');
    set(isBare ? (entries[0] ?? nothing) : entries);
  }

  /** Sets a number, or one end of a range such as `damage`. */
  function count(end: number, input: HTMLInputElement): void {
    // A lone minus sign is not a number yet.
    if (!input.validity.valid) return;
    const amount = input.value === '' ? undefined : input.valueAsNumber;
    const other = list.at(end - 1);
    const range = end === 0 ? [amount, other ?? amount] : [list[0] ?? amount, amount];
    if (!types.has('strict_tuple')) card.type(path, amount);
    else if (amount !== undefined) card.type(path, range);
  }
</script>

{#if role === 'if' || role === 'do'}
  <Rule {Field} {path} {field} {role} {label} />
{:else if field.record ?? (field.fields.size > 0 && types.has('array'))}
  <Rows {Field} {path} {field} {label} />
{:else if field.fields.size > 0}
  <div class={['stack tight', { 'card box': field.types.has('optional') }]}>
    <Fields {Field} {path} fields={field.fields} />
  </div>
{:else if types.has('array')}
  <div class="row tight" role="group" aria-label={label}>
    {#each list as entry, at (at)}
      <button
        class="token inline tight"
        aria-label="Remove {entry}"
        onclick={() => setList(list.toSpliced(at, 1))}
      >
        {entry}<X size={12} />
      </button>
    {/each}
    {#if words.length === 0}
      <NamePicker label="Add to {label}" placeholder="+ Add" kind={role} onname={add} />
    {:else if words.some((word) => !list.includes(word))}
      <Picker
        label="Add to {label}"
        placeholder="+ Add"
        options={words.filter((word) => !list.includes(word)).map((value) => ({ value }))}
        onpick={(option) => add(option.value)}
      />
    {/if}
  </div>
{:else if role}
  <div class="inline tight">
    <NamePicker
      {label}
      kind={role}
      value={text}
      placeholder={value === null ? 'The end' : undefined}
      declares
      onname={set}
      onend={types.has('nullable') && (() => set(null))}
    />
    {#if role === 'link' && editing.names.isVertex(text)}
      <IconButton icon={ArrowRight} label="Go to {text}" onclick={() => editing.goToVertex(text)} />
    {/if}
  </div>
{:else if words.length > 0}
  {const options = $derived(words.map((word) => ({ value: word, label: capitalise(word) })))}
  <Picker {label} value={text} {options} onpick={(option) => set(option.value)} />
{:else if field.states}
  {const options = $derived(field.states.map((label, at) => ({ value: String(at > 0), label })))}
  <Picker
    {label}
    value={String(value === true)}
    {options}
    onpick={(option) => set(option.value === 'true')}
  />
{:else if field.type === 'boolean'}
  <input type="checkbox" aria-label={label} checked={value === true} onchange={() => set(!value)} />
{:else if types.has('number')}
  <div class="inline">
    {#each types.has('strict_tuple') ? [', least', ', most'] : [''] as which, end (end)}
      {#if end > 0}to{/if}
      <input
        class="text"
        type="number"
        aria-label="{label}{which}"
        value={list.at(-end)}
        oninput={({ currentTarget }) => count(end, currentTarget)}
      />
    {/each}
  </div>
{:else if field.isColour}
  <ColourField {label} value={text} onchange={type} />
{:else if field.isProse}
  <Prose {editing} {label} value={text} onchange={type} />
{:else}
  <textarea
    class="text"
    aria-label={label}
    {placeholder}
    value={text}
    oninput={({ currentTarget }) => type(currentTarget.value)}
    onkeydown={(event) => event.key === 'Enter' && !event.shiftKey && event.preventDefault()}
  ></textarea>
{/if}
