<!-- The reader's appearance settings: applied to the page, and offered for changing. -->
<script lang="ts">
  import { LINE_WIDTHS, TEXT_SIZE, THEMES } from '../../shared/play/saves/appearance-choices';
  import type { Appearance } from '../../shared/play/saves/settings';
  import { TYPEFACES } from '../../shared/story/look';
  import { capitalise } from '../../shared/util/text/prose';
  import { app } from '../state/app.svelte';
  import { request } from '../state/bridge';
  import Modal from './Modal.svelte';
  import { ownChoicesOf, shownTheme, wearLook } from './wear-look';

  /** Each row's legend, its setting and values, and the setting that prefers the story's own. */
  const GROUPS = [
    ['Theme', 'theme', THEMES, 'usesStoryColours'],
    ['Typeface', 'typeface', TYPEFACES, 'usesStoryFont'],
    ['Line width', 'lineWidth', LINE_WIDTHS, null],
  ] as const;

  const { appearance } = $derived(app);
  const played = $derived(app.check || app.writing ? undefined : app.reading?.story);
  const hasOwn: Record<string, boolean> = $derived(
    ownChoicesOf(app.writing?.preview?.story ?? played),
  );

  $effect.pre(() => {
    if (!appearance) return;
    const { typeface, lineWidth, textSize } = appearance;
    const { dataset, style } = document.documentElement;
    Object.assign(dataset, { theme: shownTheme(), typeface, lineWidth });
    style.setProperty('--story-size', `${textSize}px`);
  });

  $effect.pre(() => wearLook(document.documentElement, played));
</script>

{#snippet option(name: string, label: string, checked: boolean, changes: Partial<Appearance>)}
  <label class="button">
    <input type="radio" {name} {checked} onchange={() => request('setAppearance', changes)} />
    {label}
  </label>
{/snippet}

{#if appearance && app.panel === 'appearance'}
  <Modal title="Appearance" onclose={app.closePanel}>
    {#each GROUPS as [legend, key, values, ownKey] (key)}
      {const own = $derived(hasOwn[key] ? ownKey : null)}
      {const isOwn = $derived(own !== null && appearance[own])}
      <fieldset>
        <legend class="caption">{legend}</legend>
        <div class="row">
          {#if own}{@render option(legend, "Story's own", isOwn, { [own]: true })}{/if}
          {#each values as value (value)}
            {const changes = $derived({ [key]: value, ...(own && { [own]: false }) })}
            {@render option(
              legend,
              capitalise(value),
              !isOwn && value === appearance[key],
              changes,
            )}
          {/each}
        </div>
      </fieldset>
    {/each}
    <label class="stack">
      <span class="caption">Text size: {appearance.textSize}</span>
      <input
        type="range"
        min={TEXT_SIZE.least}
        max={TEXT_SIZE.most}
        value={appearance.textSize}
        oninput={({ currentTarget }) =>
          request('setAppearance', { textSize: currentTarget.valueAsNumber })}
      />
    </label>
  </Modal>
{/if}

<style>
  fieldset {
    border: 0;
  }
  legend {
    margin-bottom: var(--space-1);
  }
  .button {
    position: relative;
    flex: 1 1 auto;
    padding-inline: var(--space-1);
  }
  [type='radio'] {
    position: absolute;
    inset: 0;
    margin: 0;
    border-radius: var(--radius);
    appearance: none;
    cursor: pointer;
  }
  .button:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
  @media (max-width: 599px) {
    .row {
      gap: var(--space-1);
    }
  }
</style>
