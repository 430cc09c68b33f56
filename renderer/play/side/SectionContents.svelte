<script lang="ts">
  import { offers } from '../../state/bridge';
  import type { ReaderState } from '../../state/reading.svelte';
  import HealthBar from '../HealthBar.svelte';
  import KeyButton from '../KeyButton.svelte';
  import Compass from './Compass.svelte';
  import Scenery from './Scenery.svelte';
  import { thingsIn, type Section } from './sections';
  import Things from './Things.svelte';

  const { reading, section }: { reading: ReaderState; section: Section } = $props();
  const { hero, monster, canRun, exits, inventory, isDark, canSweep, controls } = $derived(
    reading.view,
  );
</script>

{#if section === 'Hero' && hero}
  {const [least, most] = $derived(hero.damage)}
  <HealthBar name="You" fighter={hero} />
  <p class="inline spread">
    <span>Damage <strong>{least === most ? least : `${least} to ${most}`}</strong></span>
    <span>Potions <strong>{hero.potions}</strong></span>
  </p>
  {#if controls !== 'keys' && hero.potions > 0}
    <KeyButton {reading} label="Drink a potion" command="drink" disabled={hero.hp === hero.maxHp} />
  {/if}
{:else if section === 'Stats'}
  <dl class="wraps">
    {#each reading.view.counters as { name, label, value, outOf } (name)}
      <dt dir="auto">{label}</dt>
      <dd dir="auto">{outOf === undefined ? value : `${value} out of ${outOf}`}</dd>
    {/each}
  </dl>
{:else if section === 'Exits' && exits}
  <Compass {reading} {exits} />
  {#if controls === 'keys'}
    <div class="tight" role="group" aria-label="Keys">
      {#if hero}<KeyButton {reading} label="Fight" command="fight" disabled={!monster} />{/if}
      <KeyButton {reading} label="Run" command="run" disabled={!canRun} />
      {#if hero}
        <KeyButton {reading} label="Potion" command="drink" disabled={hero.potions === 0} />
      {/if}
      <KeyButton {reading} label="Stats" command="stats" />
      <KeyButton {reading} label="Help" command="help" />
      {#if offers('showLibrary')}<KeyButton {reading} label="Quit" command="quit" />{/if}
    </div>
  {/if}
{:else if section === 'Here'}
  <Things
    {reading}
    things={thingsIn(reading.view).Here}
    verb="take"
    empty={isDark ? 'It is too dark to see.' : 'Nothing to take.'}
  />
{:else if section === 'Nearby'}
  <Scenery {reading} />
{:else if section === 'Inventory'}
  <Things {reading} things={inventory} verb="drop" empty="You are empty-handed." />
  {#if canSweep}<KeyButton {reading} label="Sweep the floor" command="sweep" />{/if}
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(60%);
    gap: var(--space-1) var(--space-2);
  }
  dd {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.9rem, 1fr));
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
