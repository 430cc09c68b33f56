<script lang="ts">
  import type { Reading } from '../../state/reading.svelte';
  import KeyButton from '../KeyButton.svelte';
  import LiveMap from '../LiveMap.svelte';
  import Compass from './Compass.svelte';
  import Hero from './Hero.svelte';
  import Keys from './Keys.svelte';
  import Part from './Part.svelte';
  import Things from './Things.svelte';

  const { reading, hasMap }: { reading: Reading; hasMap: boolean } = $props();
  const { hero, exits, hasItems, here, inventory, canSweep, controls } = $derived(reading.view);
</script>

{#if hasMap || hero || exits || hasItems}
  <aside aria-label="Where you stand">
    {#if hero}<Part title="Hero"><Hero {reading} {hero} /></Part>{/if}
    {#if exits}
      <Part title="Exits">
        <Compass {reading} {exits} />
        {#if controls === 'keys'}<Keys {reading} />{/if}
      </Part>
    {/if}
    {#if hasItems && (controls !== 'keys' || here.length > 0)}
      <Part title="Here">
        <Things {reading} things={here} verb="take" empty="Nothing to take." />
      </Part>
    {/if}
    {#if hasItems && (controls !== 'keys' || inventory.length > 0)}
      <Part title="Inventory">
        <Things {reading} things={inventory} verb="drop" empty="You are empty-handed." />
        {#if canSweep}<KeyButton {reading} label="Sweep the floor" command="sweep" />{/if}
      </Part>
    {/if}
    {#if hasMap}
      <section class="map" aria-label="Small map"><LiveMap {reading} compact /></section>
    {/if}
  </aside>
{/if}

<style>
  aside {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    width: clamp(13.5rem, 25vw, 19rem);
    padding: var(--space-4);
    overflow-y: auto;
    border-left: 1px solid var(--line);
    background: var(--panel);
    font-size: var(--text-small);
  }
  .map {
    flex: 1 0 11rem;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
  }
</style>
