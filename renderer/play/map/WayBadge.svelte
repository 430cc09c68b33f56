<!-- The round sign for up, down, in, out or a choice. -->
<script lang="ts">
  import { isChoice } from '../../../shared/play/map/ways';
  import type { Badge } from './lines';

  const { x, y, way, state = 'tried' }: Badge & { state?: string } = $props();
</script>

<g class={state} transform="translate({x} {y})">
  <circle r="8" />
  {#if way === 'up'}
    <path d="M0-5 4.5 3h-9z" />
  {:else if way === 'down'}
    <path d="M0 5 4.5-3h-9z" />
  {:else}
    <text y="3">{isChoice(way) ? '?' : way}</text>
  {/if}
  {#if state === 'blocked'}<line x1="-7" y1="7" x2="7" y2="-7" />{/if}
</g>

<style>
  g {
    color: var(--ink-soft);
    fill: currentcolor;
  }

  circle,
  line {
    fill: var(--paper);
    stroke: currentcolor;
  }

  text {
    font: 700 8.5px var(--font-sans);
    letter-spacing: -0.04em;
    text-anchor: middle;
  }

  .untried {
    color: var(--good);
    fill: var(--paper);
  }

  .untried circle {
    fill: currentcolor;
  }

  .blocked,
  .ending {
    color: var(--danger);
    stroke-width: 1.5;
  }
</style>
