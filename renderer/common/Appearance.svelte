<!-- The reader's appearance settings: applied to the page, and offered for changing. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { LINE_WIDTHS, TEXT_SIZE, THEMES, TYPEFACES } from '../../shared/play/saves/settings';
  import { capitalise } from '../../shared/util/text/prose';
  import { app } from '../state/app.svelte';
  import { request } from '../state/bridge';
  import Modal from './Modal.svelte';

  const GROUPS = [
    ['Theme', 'theme', THEMES],
    ['Typeface', 'typeface', TYPEFACES],
    ['Line width', 'lineWidth', LINE_WIDTHS],
  ] as const;

  const { appearance } = $derived(app);
  const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

  $effect.pre(() => {
    if (!appearance) return;
    const { theme, typeface, lineWidth, textSize } = appearance;
    const { dataset, style } = document.documentElement;
    const system = systemIsDark.current ? 'dark' : 'light';
    Object.assign(dataset, { theme: theme === 'system' ? system : theme, typeface, lineWidth });
    style.setProperty('--story-size', `${textSize}px`);
  });
</script>

{#if appearance && app.panel === 'appearance'}
  <Modal title="Appearance" onclose={app.closePanel}>
    {#each GROUPS as [legend, key, values] (key)}
      <fieldset>
        <legend class="caption">{legend}</legend>
        <div class="row">
          {#each values as value (value)}
            <label class="button">
              <input
                type="radio"
                name={legend}
                checked={value === appearance[key]}
                onchange={() => request('setAppearance', { [key]: value })}
              />
              {capitalise(value)}
            </label>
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
    flex: 1;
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
    .button {
      padding-inline: var(--space-1);
    }
    .row {
      gap: var(--space-1);
    }
  }
</style>
