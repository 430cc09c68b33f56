<script lang="ts">
  import { LINE_WIDTHS, TEXT_SIZE, THEMES, TYPEFACES } from '../../shared/saves/settings';
  import type { Appearance } from '../../shared/saves/settings';
  import { request } from '../state/bridge';
  import Modal from './Modal.svelte';
  import Options from './Options.svelte';

  const { appearance, onclose }: { appearance: Appearance; onclose: () => void } = $props();

  function setter<Key extends keyof Appearance>(key: Key): (value: Appearance[Key]) => void {
    return (value) => void request('setAppearance', { [key]: value });
  }
</script>

<Modal title="Appearance" {onclose}>
  <Options legend="Theme" values={THEMES} chosen={appearance.theme} onchoose={setter('theme')} />
  <Options
    legend="Typeface"
    values={TYPEFACES}
    chosen={appearance.typeface}
    onchoose={setter('typeface')}
  />
  <Options
    legend="Line width"
    values={LINE_WIDTHS}
    chosen={appearance.lineWidth}
    onchoose={setter('lineWidth')}
  />
  <label>
    <span class="caption">Text size: {appearance.textSize}</span>
    <input
      type="range"
      min={TEXT_SIZE.least}
      max={TEXT_SIZE.most}
      value={appearance.textSize}
      oninput={({ currentTarget }) => setter('textSize')(currentTarget.valueAsNumber)}
    />
  </label>
</Modal>

<style>
  label {
    display: grid;
    gap: var(--space-2);
  }
</style>
