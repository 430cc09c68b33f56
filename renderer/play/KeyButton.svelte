<script lang="ts">
  import type { Reading } from '../state/reading.svelte';

  interface Props {
    reading: Reading;
    label: string;
    command: string;
    /** Shown only in a story that is played by keys. */
    key?: string;
    disabled?: boolean;
  }

  const { reading, label, command, key, disabled = false }: Props = $props();
</script>

<button
  class="button"
  disabled={disabled || reading.view.status !== 'playing'}
  onclick={() => reading.click(command)}
>
  {#if key && reading.view.controls === 'keys'}<kbd aria-hidden="true">{key}</kbd>{/if}
  {label}
</button>

<style>
  @media (max-width: 599px) and (pointer: coarse) {
    kbd {
      display: none;
    }
  }
</style>
