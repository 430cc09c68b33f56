<!-- A colour, which can be picked from a swatch or typed in any form that a story accepts. -->
<script lang="ts">
  import { colourOf, WHITE } from '../../../shared/util/colours';

  interface Props {
    label: string;
    value: string;
    onchange: (written: string) => void;
  }

  const { label, value, onchange }: Props = $props();
  const colour = $derived(colourOf(value));
  const oninput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    onchange(currentTarget.value);
</script>

<div class="inline">
  <input class="text" aria-label={label} placeholder="The usual" {value} {oninput} />
  <input
    type="color"
    class={{ unset: !colour }}
    aria-label="Pick a colour for {label}"
    value={colour ?? WHITE}
    {oninput}
  />
</div>

<style>
  [type='color'] {
    flex: none;
    order: -1;
    width: 1.75rem;
    height: 1.75rem;
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: none;
    cursor: pointer;
  }
  .unset {
    border-style: dashed;
  }
  ::-webkit-color-swatch-wrapper {
    padding: 0;
  }
  ::-webkit-color-swatch {
    border: 0;
  }
  .unset::-webkit-color-swatch {
    opacity: 0;
  }
</style>
