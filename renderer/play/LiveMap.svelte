<!-- The map of the story so far. It fills its parent; `compact` is for the side panel. -->
<script lang="ts">
  import type { Chart } from '../../shared/play/map/chart';
  import { request } from '../state/bridge';
  import type { ReaderState } from '../state/reading.svelte';
  import PathView from './map/PathView.svelte';
  import PlaceMap from './map/PlaceMap.svelte';

  const { reading, compact }: { reading: ReaderState; compact: boolean } = $props();
  let chart = $state.raw<Chart>();
  const ontravel = $derived(
    reading.view.status === 'playing' ? (place: number): void => reading.travel(place) : undefined,
  );

  // The map is drawn in the frame after the text, so that however large it grows, no turn waits
  // for it. Turns that come faster than frames share one drawing.
  $effect(() => {
    const { latest } = reading;
    const draw = async (): Promise<void> => {
      const drawn = latest === reading.latest ? await request('chart') : undefined;
      if (drawn) chart = drawn;
    };
    const frame = requestAnimationFrame(() => setTimeout(() => void draw()));
    return () => cancelAnimationFrame(frame);
  });
</script>

{#if chart}
  <div class="pane" style:height="100%" data-map={compact ? 'compact' : 'full'}>
    {#if chart.kind === 'places'}
      <PlaceMap {chart} {compact} {ontravel} />
    {:else}
      <PathView {chart} {compact} />
    {/if}
  </div>
{/if}
