<!-- The controls of the Publish dialog. Each change gives a whole new design. -->
<script lang="ts">
  import type { PublishSetup } from '../../../shared/ipc/publish';
  import type { StoryDesign } from '../../../shared/story/design';
  import { TOOLS, TYPEFACES, type Tool } from '../../../shared/story/look';
  import { capitalise } from '../../../shared/util/text/prose';
  import ColourField from '../card/ColourField.svelte';
  import { PRESET_FIELDS, PRESETS, type WrittenLook } from './presets';

  interface Props {
    setup: PublishSetup;
    design: StoryDesign;
    /** `showsOn` names the screen of the page on which the change can be seen, if only one does. */
    onchange: (design: StoryDesign, showsOn?: 'cover' | 'story') => void;
  }

  const COLOURS = ['background', 'text', 'accent'] as const;
  const NO_PRESET = Object.fromEntries(PRESET_FIELDS.map((key) => [key, undefined]));

  const { setup, design, onchange }: Props = $props();
  const look = $derived(design.look ?? {});

  /** Sets some fields of the look. A blank field is left out, and so is a look with no fields. */
  function setLook(fields: WrittenLook, showsOn?: 'story'): void {
    const entries = Object.entries<string | string[] | undefined>({ ...look, ...fields });
    const kept = entries.filter(([, value]) => value?.length);
    onchange({ ...design, look: kept.length > 0 ? Object.fromEntries(kept) : undefined }, showsOn);
  }

  function offer(tool: Tool, isOffered: boolean): void {
    const hide = TOOLS.filter((each) => (each === tool ? !isOffered : look.hide?.includes(each)));
    setLook({ hide }, 'story');
  }
</script>

{#snippet picker(
  label: string,
  none: string,
  names: readonly string[],
  value: string | undefined,
  pick: (name?: string) => void,
)}
  <label class="line">
    {label}
    <select
      class="field"
      value={value ?? ''}
      onchange={({ currentTarget }) => pick(currentTarget.value || undefined)}
    >
      <option value="">{none}</option>
      {#each new Set([...names, ...(value ? [value] : [])]) as name (name)}
        <option value={name}>{name.includes('.') ? name : capitalise(name)}</option>
      {/each}
    </select>
  </label>
{/snippet}

<fieldset class="presets">
  <legend class="caption">Presets</legend>
  {#each Object.entries(PRESETS) as [name, preset] (name)}
    <button
      class="button small"
      aria-pressed={PRESET_FIELDS.every((key) => look[key] === preset[key])}
      style:background={preset.background}
      style:color={preset.text}
      style:border-bottom-color={preset.accent}
      style:font-family="var(--font-{preset.font ?? 'serif'})"
      onclick={() => setLook({ ...NO_PRESET, ...preset })}
    >
      {name}
    </button>
  {/each}
</fieldset>
<div class="stack">
  {#each COLOURS as key (key)}
    <div class="line">
      <span aria-hidden="true">{capitalise(key)}</span>
      <ColourField
        label={capitalise(key)}
        value={look[key] ?? ''}
        onchange={(written: string) => setLook({ [key]: written })}
      />
    </div>
  {/each}
  {@render picker('Font', 'The usual', [...TYPEFACES, ...setup.fonts], look.font, (font) =>
    setLook({ font }),
  )}
  {@render picker(
    'Layout',
    'Scroll',
    ['pages'],
    look.layout === 'pages' ? 'pages' : undefined,
    (name) => setLook({ layout: name ? 'pages' : undefined }, 'story'),
  )}
  {@render picker('Cover', 'None', setup.pictures, design.cover, (cover) =>
    onchange({ ...design, cover }, 'cover'),
  )}
  <p class="small soft">Pictures and fonts come from the story’s folder.</p>
</div>
<fieldset class="row">
  <legend class="caption">Readers get</legend>
  {#each TOOLS as tool (tool)}
    {const isNeeded = $derived(tool === 'command box' && setup.needsTyping)}
    <label class="inline tight tool">
      <input
        type="checkbox"
        checked={isNeeded || !look.hide?.includes(tool)}
        disabled={isNeeded}
        onchange={({ currentTarget }) => offer(tool, currentTarget.checked)}
      />
      {capitalise(tool)}{isNeeded ? ' (this story needs it)' : ''}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    border: 0;
  }
  legend {
    margin-bottom: var(--space-1);
  }
  .presets {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
  }
  .presets .button {
    border-bottom-width: 4px;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--ink);
  }
  .line {
    display: grid;
    grid-template-columns: 5.75rem minmax(0, 1fr);
    align-items: center;
  }
  .line :global(.text) {
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
  }
  select {
    text-overflow: ellipsis;
  }
  .tool {
    min-width: 5.25rem;
  }
</style>
