<script lang="ts">
  import { drawLabels, drawLines, drawNodes, type GraphScene } from './drawing/draw-graph';
  import { drawHalo } from './drawing/draw-node';
  import { themed } from './drawing/shape';
  import Shapes from './drawing/Shapes.svelte';
  import { NODE } from './layout/plan';

  const { scene, current }: { scene: GraphScene; current: string | null } = $props();

  const index = $derived(scene.graph.nodes.findIndex(({ name }) => name === current));
  const at = $derived(scene.layout.nodes[index]);
</script>

<svg width={scene.layout.width} height={scene.layout.height} text-anchor="middle">
  {#if at}
    <g transform="translate({at.x} {at.y})" data-current={current}>
      <Shapes shapes={[drawHalo(NODE, themed)]} />
    </g>
  {/if}
  <g><Shapes shapes={drawLines(scene, themed)} /></g>
  <g><Shapes shapes={drawLines(scene, themed, index)} /></g>
  <g><Shapes shapes={drawLabels(scene, themed)} /></g>
  <g class="nodes"><Shapes shapes={drawNodes(scene, themed)} /></g>
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
  }

  .nodes {
    cursor: pointer;
  }
</style>
