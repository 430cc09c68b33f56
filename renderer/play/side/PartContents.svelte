<script lang="ts">
  import type { Reading } from '../../state/reading.svelte';
  import KeyButton from '../KeyButton.svelte';
  import Compass from './Compass.svelte';
  import Hero from './Hero.svelte';
  import Keys from './Keys.svelte';
  import type { PartTitle } from './parts';
  import Things from './Things.svelte';

  const { reading, part }: { reading: Reading; part: PartTitle } = $props();
  const { hero, exits, here, inventory, canSweep, controls } = $derived(reading.view);
</script>

{#if part === 'Hero' && hero}
  <Hero {reading} {hero} />
{:else if part === 'Exits' && exits}
  <Compass {reading} {exits} />
  {#if controls === 'keys'}<Keys {reading} />{/if}
{:else if part === 'Here'}
  <Things {reading} things={here} verb="take" empty="Nothing to take." />
{:else if part === 'Inventory'}
  <Things {reading} things={inventory} verb="drop" empty="You are empty-handed." />
  {#if canSweep}<KeyButton {reading} label="Sweep the floor" command="sweep" />{/if}
{/if}
