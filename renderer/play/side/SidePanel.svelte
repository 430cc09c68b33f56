<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { ReaderState } from '../../state/reading.svelte';
  import LiveMap from '../LiveMap.svelte';
  import SectionContents from './SectionContents.svelte';
  import { sectionsOf } from './sections';
  import Tray from './Tray.svelte';

  const { reading, hasMap }: { reading: ReaderState; hasMap: boolean } = $props();
  const isPhone = new MediaQuery('max-width: 599px');
  const sections = $derived(sectionsOf(reading.view));
</script>

{#if isPhone.current}
  <Tray {reading} />
{:else if hasMap || sections.length > 0}
  <aside class="pane loose small scrolls" aria-label="Where you stand">
    {#each sections as section (section)}
      <section class="stack" aria-label={section}>
        <h2 class="caption">{section}</h2>
        <SectionContents {reading} {section} />
      </section>
    {/each}
    {#if hasMap}
      <section class="map card" aria-label="Small map"><LiveMap {reading} compact /></section>
    {/if}
  </aside>
{/if}

<style>
  aside {
    width: clamp(13.5rem, 25vw, 19rem);
    padding: var(--space-4);
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
  .map {
    flex: 1 0 11rem;
    min-height: 0;
    overflow: hidden;
    background: var(--paper);
  }
</style>
