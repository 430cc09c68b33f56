<script lang="ts">
  import { offers } from '../../state/bridge';
  import type { Reading } from '../../state/reading.svelte';
  import KeyButton from '../KeyButton.svelte';

  const { reading }: { reading: Reading } = $props();
  const { hero, monster, canRun } = $derived(reading.view);
</script>

<div role="group" aria-label="Keys">
  {#if hero}<KeyButton {reading} label="Fight" command="fight" key="f" disabled={!monster} />{/if}
  <KeyButton {reading} label="Run" command="run" key="r" disabled={!canRun} />
  {#if hero}
    <KeyButton {reading} label="Potion" command="drink" key="p" disabled={hero.potions === 0} />
  {/if}
  <KeyButton {reading} label="Stats" command="stats" key="i" />
  <KeyButton {reading} label="Help" command="help" key="?" />
  {#if offers('showLibrary')}<KeyButton {reading} label="Quit" command="quit" key="q" />{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.9rem, 1fr));
    gap: var(--space-1);
  }
  div :global(.button) {
    justify-content: start;
    gap: var(--space-1);
    min-height: var(--touch-target, 2rem);
    padding: 0 var(--space-1);
  }
  @media (max-width: 599px) {
    div {
      grid-template-columns: 1fr 1fr;
    }
    div :global(.button) {
      justify-content: center;
    }
  }
</style>
