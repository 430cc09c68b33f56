<!-- A door, drawn across an exit as it would be on a floor plan. -->
<script lang="ts">
  import type { Pose } from './geometry';

  const { x, y, angle }: Pose = $props();
</script>

<rect x="-2.5" y="-9" width="5" height="18" rx="1" transform="translate({x} {y}) rotate({angle})" />

<style>
  rect {
    fill: var(--paper);
    stroke: var(--ink);
    stroke-width: 1.5;
  }
</style>
