<script lang="ts">
  import { endingLine } from '../../shared/game/ending-line';
  import { offers, request } from '../state/bridge';
  import type { Reading } from '../state/reading.svelte';

  const { reading }: { reading: Reading } = $props();

  /** A double click on the last choice must not wipe the ending before it is read. */
  function playAgain({ detail }: MouseEvent): void {
    if (detail < 2) reading.click('restart');
  }
</script>

<div class="ending">
  <h2>{endingLine(reading.view)}</h2>
  <div class="row">
    <button class="button primary" onclick={playAgain}>Play again</button>
    {#if reading.latest.canUndo}
      <button class="button" onclick={() => reading.click('undo')}>Take back the last move</button>
    {/if}
    {#if offers('showLibrary')}
      <button class="button" onclick={() => request('showLibrary')}>Another story</button>
    {/if}
  </div>
</div>

<style>
  .ending {
    display: grid;
    gap: var(--space-4);
    margin-top: var(--space-6);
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
