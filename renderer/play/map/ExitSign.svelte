<!-- A way out that joins no two places. -->
<script lang="ts">
  import { isCompassPoint } from '../../../shared/story/directions';
  import DoorSign from './DoorSign.svelte';
  import { REACH, type Stub } from './lines';
  import WayBadge from './WayBadge.svelte';

  const { stub }: { stub: Stub } = $props();

  const SHAPES: Record<Stub['state'], string> = {
    untried: 'M0 0h6a5 5 0 0 1 10 0a5 5 0 0 1-10 0',
    blocked: 'M0 0h11M6.5-4.5l9 9m0-9-9 9',
    loop: 'M0-3C20-14 20 14 0 3',
    ending: 'M0 0h7v-4h8v8h-8v-4',
    beyond: 'M0 0h7m4 0h1m4 0h1',
  };
  const { x, y, angle, way, state } = $derived(stub);
</script>

{#if isCompassPoint(way)}
  <path class="exit {state}" d={SHAPES[state]} transform="translate({x} {y}) rotate({angle})" />
{:else}
  {const radians = $derived((angle * Math.PI) / 180)}
  {const reach = REACH - 2}
  <WayBadge x={x + reach * Math.cos(radians)} y={y + reach * Math.sin(radians)} {way} {state} />
{/if}
{#if stub.door}<DoorSign {x} {y} {angle} />{/if}

<style>
  .exit {
    fill: none;
    stroke: var(--ink-soft);
    stroke-width: 2;
    stroke-linecap: round;
  }

  .untried {
    fill: var(--good);
    stroke: var(--good);
  }

  .blocked,
  .ending {
    stroke: var(--danger);
  }

  .ending {
    fill: var(--danger);
  }
</style>
