<script lang="ts">
  import type { Chart } from '../../shared/map/chart';
  import { request } from '../state/bridge';
  import type { Reading } from '../state/reading.svelte';
  import MapView from './map/MapView.svelte';

  const { reading, compact }: { reading: Reading; compact: boolean } = $props();
  let chart = $state.raw<Chart>();

  $effect(() => {
    const { latest } = reading;
    void request('chart').then((drawn) => {
      if (latest === reading.latest) chart = drawn;
    });
  });
</script>

{#if chart}<MapView {chart} {compact} />{/if}
