<!-- A connection. Lines are drawn in one layer and their signs in another, above every line. -->
<script lang="ts">
  import DoorSign from './DoorSign.svelte';
  import { LABEL_HEIGHT, plateOf } from './labels';
  import type { Drawing } from './lines';
  import WayBadge from './WayBadge.svelte';

  interface Props {
    line: Drawing;
    layer: 'line' | 'signs';
    isLit?: boolean;
  }

  const { line, layer, isLit = false }: Props = $props();

  /** A line cuts a gap in those it crosses, but not this near its ends, where it may join one. */
  const FORK = 32;
</script>

<g class={[line.style, { lit: isLit }]}>
  {#if layer === 'line'}
    {#if line.length > 3 * FORK}
      <path
        class="casing"
        d={line.path}
        stroke-dasharray="0 {FORK} {line.length - 2 * FORK} {line.length}"
      />
    {/if}
    <path class="stroke" d={line.path} />
  {:else}
    {#if isLit && line.leap}<path class="leap" d={line.leap} />{/if}
    {#each line.doors ?? [] as door, index (index)}<DoorSign {...door} />{/each}
    {#each line.badges as { x, y, way }, index (index)}
      <WayBadge {x} {y} {way} />
    {/each}
    {#each line.labels as label, index (index)}
      {const { x, y, width } = $derived(plateOf(label))}
      <g transform="translate({x} {y}) rotate({label.isTurned ? -90 : 0})">
        <rect x={-width / 2} y={-LABEL_HEIGHT / 2} {width} height={LABEL_HEIGHT} rx="4" />
        <text y="4">{label.text}</text>
      </g>
    {/each}
    {#if line.arrow}
      {const { x, y, angle, isOneWay } = $derived(line.arrow)}
      <path
        class="arrow"
        d={isOneWay ? 'M0 0l7-6v12zM6 0l7-6v12z' : 'M0 0l9-5v10z'}
        transform="translate({x} {y}) rotate({angle})"
      />
    {/if}
  {/if}
</g>

<style>
  .plain,
  .level {
    color: var(--ink-soft);
  }

  .bent,
  .maze {
    color: var(--warning);
  }

  .word,
  .lit {
    color: var(--accent);
  }

  .casing,
  .stroke,
  .leap {
    fill: none;
    stroke: currentcolor;
    stroke-width: 2;
  }

  .casing {
    stroke: var(--paper);
    stroke-width: 8;
  }

  .lit .stroke {
    stroke-width: 3;
  }

  .level .stroke {
    stroke-dasharray: 6 3;
  }

  .word .stroke,
  .leap {
    stroke-dasharray: 0.1 5;
    stroke-linecap: round;
    stroke-width: 2.5;
  }

  .arrow,
  text {
    fill: currentcolor;
  }

  rect {
    fill: var(--paper);
    stroke: currentcolor;
  }

  text {
    font: 600 11px var(--font-sans);
    text-anchor: middle;
  }
</style>
