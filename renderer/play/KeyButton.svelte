<script lang="ts">
  import type { ReaderState } from '../state/reading.svelte';

  interface Props {
    reading: ReaderState;
    label: string;
    command: string;
    disabled?: boolean;
  }

  const { reading, label, command, disabled = false }: Props = $props();
  /** Shown only in a story that is played by keys. */
  const key = $derived(
    { fight: 'f', run: 'r', drink: 'p', stats: 'i', help: '?', quit: 'q' }[command],
  );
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
