<script lang="ts">
  import { BaseEdge, EdgeLabel, type EdgeProps } from '@xyflow/svelte';
  import { curveBetween, LABEL, labelLines, pathsOf, pointOn } from './curves';
  import type { FlowEdge } from './elements';

  const { data, selected }: EdgeProps<FlowEdge> = $props();
</script>

{#if data}
  {const { link, from, to, isLit, hasLabel } = $derived(data)}
  {const curve = $derived(curveBetween(from, to, link.bend))}
  {const { line, arrow } = $derived(pathsOf(curve))}
  <g class={{ selected, isLit }} stroke-dasharray={link.condition && '6 4'}>
    {#if isLit}<path class="glow" d={line} />{/if}
    <BaseEdge path={line} />
    <path d={arrow} fill="var(--xy-edge-stroke)" />
  </g>
  <EdgeLabel {...pointOn(curve, link.labelAt)} onclick={data.onselect} transparent>
    {#each hasLabel ? labelLines(link) : [] as words, index (index)}
      <p class={['clipped', { selected }]} title={words} style:max-width="{LABEL.widest}px">
        {#if index > 0 || !link.words}<i class="warning-ink">{words}</i>{:else}{words}{/if}
      </p>
    {/each}
  </EdgeLabel>
{/if}

<style>
  g {
    cursor: pointer;
    --xy-edge-stroke: var(--line-strong);
    --xy-edge-stroke-width: 1.5;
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
