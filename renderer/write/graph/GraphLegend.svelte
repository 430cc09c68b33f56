<script lang="ts">
  import type { StoryGraph } from '../../../shared/edit/graph/graph';
  import { drawHalo, drawOutline } from './drawing/draw-node';
  import { legendOf, SAMPLE, type LegendEntry } from './drawing/legend';
  import { themed } from './drawing/shape';
  import Shapes from './drawing/Shapes.svelte';

  const { graph }: { graph: StoryGraph } = $props();

  const INNER = { width: SAMPLE.width - 10, height: SAMPLE.height - 8 };
  const CURRENT: LegendEntry = {
    word: 'Cursor',
    meaning: 'Where you are writing',
    sample: [drawHalo(INNER, themed), ...drawOutline([], INNER, themed)],
  };
</script>

<ul>
  {#each [CURRENT, ...legendOf(graph, themed)] as { word, meaning, sample } (word)}
    <li class="inline">
      <svg width="40" height="24" viewBox="-20 -12 40 24" text-anchor="middle" aria-hidden="true">
        <Shapes shapes={sample} />
      </svg>
      <span><b>{word}</b> <span class="soft">{meaning}</span></span>
    </li>
  {/each}
</ul>

<style>
  li {
    padding-block: 2px;
  }
</style>
