<!-- The map of the story so far. It fills its parent; `compact` is for the side panel. -->
<script lang="ts">
  import type { Chart } from '../../../shared/play/map/chart';
  import PathView from './PathView.svelte';
  import PlaceMap from './PlaceMap.svelte';

  interface Props {
    chart: Chart;
    compact: boolean;
    /** Left out once the game is over. */
    ontravel?: (place: number) => void;
  }

  const { chart, compact, ontravel }: Props = $props();
</script>

<div class="map-view pane" data-map={compact ? 'compact' : 'full'}>
  {#if chart.kind === 'places'}
    <PlaceMap {chart} {compact} {ontravel} />
  {:else}
    <PathView {chart} {compact} />
  {/if}
</div>

<style>
  .map-view {
    height: 100%;
  }
</style>
