<script lang="ts">
  import {
    COMPASS,
    DIRECTIONS,
    isCompassPoint,
    type Direction,
  } from '../../../shared/story/directions';
  import { capitalise } from '../../../shared/util/text/prose';
  import type { ReaderState } from '../../state/reading.svelte';

  const { reading, exits }: { reading: ReaderState; exits: readonly Direction[] } = $props();

  const KEYS: Partial<Record<Direction, string>> = { north: 'w', west: 'a', south: 's', east: 'd' };
  const usesKeys = $derived(reading.view.controls === 'keys');
  // A map has four ways, and shows another only where there is one.
  const shown = $derived(DIRECTIONS.filter((way) => !usesKeys || KEYS[way] || exits.includes(way)));
  const upright = $derived(shown.filter((way) => !isCompassPoint(way)));

  function cellOf(way: Direction): string | undefined {
    if (!isCompassPoint(way)) return undefined;
    const [east, south] = COMPASS[way];
    return `${south + 2} / ${east + 2}`;
  }

  function isAbbreviated(way: Direction): boolean {
    return isCompassPoint(way) && !(usesKeys && KEYS[way]);
  }

  function initials(way: Direction): string {
    return way.replace(/(?:orth|outh|ast|est)/g, '').toUpperCase();
  }
</script>

{#snippet exit(way: Direction)}
  <button
    class="button"
    aria-label={isAbbreviated(way) ? `${initials(way)} (${way})` : undefined}
    disabled={!exits.includes(way)}
    style:grid-area={cellOf(way)}
    onclick={() => reading.click(way)}
  >
    {#if usesKeys && KEYS[way]}<kbd>{KEYS[way]}</kbd>{/if}
    {isAbbreviated(way) ? initials(way) : capitalise(way)}
  </button>
{/snippet}

<div class="compass row" role="group" aria-label="Compass">
  <div class="points">
    {#each shown.filter(isCompassPoint) as way (way)}{@render exit(way)}{/each}
    <span class="hub"></span>
  </div>
  {#if upright.length > 0}
    <div class="upright">
      {#each upright as way (way)}{@render exit(way)}{/each}
    </div>
  {/if}
</div>

<style>
  .compass {
    gap: var(--space-2) var(--space-3);
  }
  .points,
  .upright {
    display: grid;
    gap: var(--space-1);
  }
  .points {
    flex: 1 1 7rem;
    grid-template: repeat(3, 1fr) / repeat(3, minmax(0, 1fr));
  }
  .upright {
    flex: 1 1 6.5rem;
    grid-template-columns: 1fr 1fr;
  }
  .hub {
    grid-area: 2 / 2;
    place-self: center;
    width: 0.5rem;
    height: 0.5rem;
    border-radius: 50%;
    background: var(--line-strong);
  }
  .button {
    flex-wrap: wrap;
    gap: 0 var(--space-1);
    min-height: var(--touch-target, 2rem);
    padding: 0 var(--space-1);
  }
  .button:enabled {
    border-color: var(--line-strong);
    font-weight: 600;
  }
  .button:disabled {
    background: none;
  }
</style>
