<script lang="ts">
  import { BaseEdge, EdgeLabel, type EdgeProps } from '@xyflow/svelte';
  import { curveBetween, LABEL, labelLines, pathsOf, pointOn } from './curves';
  import type { FlowEdge } from './elements';
  import { getCanvas } from './tools';

  const { data, selected }: EdgeProps<FlowEdge> = $props();
  const { board, view } = getCanvas();
</script>

{#if data}
  {const { link } = $derived(data)}
  {const { from, to, bend } = $derived(link)}
  {const curve = $derived(curveBetween(board.positionOf(from), board.positionOf(to), bend))}
  {const isLit = $derived(
    board.route.some((name, at) => name === from && board.route[at + 1] === to),
  )}
  {const hasLabel = $derived(!view.isFar && (!link.isCrowded || from === board.editing.vertex))}
  {const lines = $derived(hasLabel ? labelLines(link) : [])}
  {const { line, arrow } = $derived(pathsOf(curve, link.door))}
  <g class={{ selected, isLit }} stroke-dasharray={link.condition && '6 4'}>
    {#if isLit}<path class="glow" d={line} />{/if}
    <BaseEdge path={line} />
    <path d={arrow} fill="var(--xy-edge-stroke)" />
  </g>
  {#if lines.length > 0}
    <EdgeLabel {...pointOn(curve, link.labelAt)} onclick={() => board.select([], link)} transparent>
      {#each lines as words, index (index)}
        <p class={['clipped', { selected }]} title={words} style:max-width="{LABEL.widest}px">
          {#if words === `if ${link.condition}`}<i class="warning-ink">
              {words}
            </i>{:else}{words}{/if}
        </p>
      {/each}
    </EdgeLabel>
  {/if}
{/if}

<style>
  g {
    cursor: pointer;
    --xy-edge-stroke: var(--line-strong);
    --xy-edge-stroke-width: var(--link-width, 1.5);
  }
  g:is(.selected, .isLit, :hover) {
    --xy-edge-stroke: var(--accent);
    --xy-edge-stroke-selected: var(--accent);
    --xy-edge-stroke-width: 3;
  }
  .glow {
    fill: none;
    stroke: var(--highlight);
    stroke-dasharray: none;
    stroke-width: 11;
  }
  p {
    cursor: pointer;
    width: fit-content;
    margin: auto;
    padding-inline: var(--space-1);
    border-radius: var(--radius-small);
    background: var(--paper);
    font: 0.75rem / 17px var(--font-sans);
  }
  p.selected {
    background: var(--accent-wash);
  }
</style>
