<script lang="ts">
  import { endingLine } from '../../shared/game/ending-line';
  import { offers, request } from '../state/bridge';
  import type { Reading } from '../state/reading.svelte';

  const { reading, onrestart }: { reading: Reading; onrestart: () => void } = $props();
</script>

<div class="ending">
  <h2>{endingLine(reading.view)}</h2>
  <div class="row">
    {#if reading.latest.canUndo}
      <button class="button" onclick={() => reading.click('undo')}>Take back the last move</button>
    {/if}
    <!-- Not first, which in a small window is where Fight was. -->
    <button class="button primary" onclick={onrestart}>Play again</button>
    {#if offers('showLibrary')}
      <button class="button" onclick={() => request('showLibrary')}>Another story</button>
    {/if}
  </div>
</div>

<style>
  .ending {
    display: grid;
    gap: var(--space-4);
    /* The last move's button was at the foot of the text, and the pointer is still there. */
    margin: var(--space-6) 0 calc(var(--touch-target, 2.25rem) + var(--space-5));
  }
  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    font-size: 1.3em;
    font-style: italic;
    font-weight: 400;
  }
  h2::before,
  h2::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--line-strong);
  }
  .row {
    justify-content: center;
    font: var(--text-normal) var(--font-sans);
  }
</style>
