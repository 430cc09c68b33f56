<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { DraftPath } from '../../../shared/story/draft';
  import type { SchemaField } from '../../../shared/story/fields';
  import { capitalise } from '../../../shared/util/text/prose';
  import IconButton from '../../common/IconButton.svelte';
  import { blankOf, focusField, getCard, type FieldComponent } from './card-state.svelte';
  import Picker from './Picker.svelte';

  // The form for one object of the schema: a page, a link, a monster and so on.
  interface Props {
    path: DraftPath;
    fields: SchemaField['fields'];
    Field: FieldComponent;
  }

  const { path, fields, Field }: Props = $props();
  const card = getCard();
  const id = $props.id();
  /** The fields that the author has asked for or been in. They stay, even while they are empty. */
  const opened = new SvelteSet<string>();

  const isRule = ({ role }: SchemaField): boolean => role === 'if' || role === 'do';

  const all = $derived(
    Array.from(fields, ([key, field]) => {
      const value = card.get([...path, key]);
      const isSet = value !== undefined;
      // A passage is taken by its verb, so it has no button to label.
      const isMoot = key === 'label' && card.get([...path, 'verb']) !== undefined;
      const canAdd = card.canAdd([...path, key]) && !isMoot;
      const isFixed = !field.types.has('optional') || /lead|shown/.test(field.place ?? '');
      return {
        key,
        field,
        canAdd,
        label:
          key === 'adjacent' && card.noun === 'place'
            ? 'Passages'
            : (field.label ?? capitalise(key)),
        hint: field.about?.replace(/page(s?) or places?/, `${card.noun}$1`),
        isShown: isSet || opened.has(key) || (canAdd && isFixed),
        isSection: (field.fields.size > 0 && !isRule(field)) || field.record !== undefined,
        // Rules and the entries of a list each have a button of their own.
        isRemovable:
          !isFixed && (!isSet || value === true || !(isRule(field) || field.types.has('array'))),
      };
    }).sort((a, b) => Number(b.field.place === 'lead') - Number(a.field.place === 'lead')),
  );
  const absent = $derived(
    all.filter(({ isShown, canAdd }) => !isShown && canAdd && card.editing.canEdit),
  );
  const usual = $derived(card.get(['$map']) ? 'monster' : null);
  const more = $derived(absent.filter((it) => it.field.place !== 'offered' && it.key !== usual));

  async function open(key: string): Promise<void> {
    const field = fields.get(key);
    opened.add(key);
    if (field?.types.has('boolean')) void card.set([...path, key], !field.states);
    else if (field?.fields.size && !isRule(field))
      void card.set([...path, key], field.type === 'array' ? [blankOf(field)] : blankOf(field));
    await tick();
    focusField(document.getElementById(`${id}-${key}`));
  }

  async function remove(key: string): Promise<void> {
    opened.delete(key);
    if (card.get([...path, key]) !== undefined) void card.set([...path, key], undefined);
    await tick();
    document.querySelector<HTMLElement>(`#${id} .adder`)?.focus();
  }
</script>

{#each all.filter(({ isShown }) => isShown) as { key, field, label, hint, isSection, isRemovable } (key)}
  <div
    id="{id}-{key}"
    class={['line wrapping', field.place, { section: isSection }]}
    onfocusin={() =>
      queueMicrotask(() => card.get([...path, key]) !== undefined && opened.add(key))}
  >
    {#if field.place !== 'lead'}
      <span class={isSection ? 'caption grow' : 'label small soft'} title={hint}>{label}</span>
    {/if}
    <div class="value stack"><Field path={[...path, key]} {field} {label} /></div>
    {#if isRemovable}
      <IconButton icon={X} label="Remove “{label}”" onclick={() => remove(key)} />
    {/if}
  </div>
{/each}
{#if absent.length > 0}
  <div {id} class="row tight">
    {#each absent.filter((each) => !more.includes(each)) as { key, label, hint } (key)}
      <button class="adder" title={hint} onclick={() => open(key)}>+ {label}</button>
    {/each}
    {#if more.length > 0}
      <Picker
        label="More"
        placeholder="More…"
        options={more.map(({ key, label, hint }) => ({ value: key, label, hint }))}
        onpick={({ value }) => open(value)}
      />
    {/if}
  </div>
{/if}
