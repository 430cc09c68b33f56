<script lang="ts">
  import type { Reading } from '../state/reading.svelte';
  import Choices from './Choices.svelte';
  import Ending from './Ending.svelte';
  import Fight from './Fight.svelte';

  const { reading, onrestart }: { reading: Reading; onrestart: () => void } = $props();
</script>

{#if reading.view.status === 'playing'}<Fight {reading} />{/if}
<Choices {reading} />
{#if reading.view.status !== 'playing'}<Ending {reading} {onrestart} />{/if}
