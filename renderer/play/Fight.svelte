<script lang="ts">
  import { capitalise } from '../../shared/util/text/prose';
  import type { ReaderState } from '../state/reading.svelte';
  import HealthBar from './HealthBar.svelte';
  import KeyButton from './KeyButton.svelte';

  const { reading }: { reading: ReaderState } = $props();
  const { hero, monster, canRun } = $derived(reading.view);
</script>

{#if hero && monster}
  {const canDrink = $derived(hero.potions > 0 && hero.hp !== hero.maxHp)}
  <div class="fight card" role="group" aria-label="Fight">
    <HealthBar name="You" fighter={hero} />
    <HealthBar name={capitalise(monster.name)} fighter={monster} isFoe />
    <div class="row">
      <KeyButton {reading} label="Fight" command="fight" />
      <KeyButton {reading} label="Run back" command="run" disabled={!canRun} />
      <KeyButton {reading} label="Drink a potion" command="drink" disabled={!canDrink} />
    </div>
  </div>
{/if}

<style>
  .fight {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3) var(--space-5);
    margin-top: var(--space-4);
    padding: var(--space-4);
    background: var(--panel);
    font: var(--text-normal) / 1.4 var(--font-sans);
  }
  .row {
    grid-column: 1 / -1;
  }
  @container (max-width: 26rem) {
    .fight {
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-2);
      padding: var(--space-2);
      font-size: var(--text-small);
    }
    .row {
      gap: var(--space-1);
    }
    .row :global(.button) {
      flex: 1 1 auto;
      gap: var(--space-1);
      padding-inline: var(--space-1);
    }
  }
</style>
