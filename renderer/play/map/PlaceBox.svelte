<script lang="ts">
  import Gem from '@lucide/svelte/icons/gem';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Place } from '../../../shared/play/map/chart';
  import { fullName } from '../../../shared/play/places/place-names';
  import { centreOf, PLACE } from './geometry';

  const { place, isHere, isPicked }: { place: Place; isHere: boolean; isPicked: boolean } =
    $props();

  const centre = $derived(centreOf(place));
  const items = $derived(place.items.join(', '));
  const notes = $derived(Number(place.monster !== null) + Number(items !== ''));
</script>

<div
  class={['place pane', { here: isHere, picked: isPicked, guarded: place.monster !== null }]}
  data-place={fullName(place)}
  title={[fullName(place), place.monster, items].filter(Boolean).join('\n')}
  style:left="{centre.x - PLACE.width / 2}px"
  style:top="{centre.y - PLACE.height / 2}px"
  style:width="{PLACE.width}px"
  style:height="{PLACE.height}px"
>
  <span class="name wraps" style:-webkit-line-clamp={3 - notes}>
    {#if place.number !== null}<span class="number">{place.number}</span>{/if}
    {place.name}
  </span>
  {#if place.monster !== null}
    <span class="note danger-ink">
      <Swords size={12} /><span class="clipped">{place.monster}</span>
    </span>
  {/if}
  {#if items}
    <span class="note warning-ink"><Gem size={12} /><span class="clipped">{items}</span></span>
  {/if}
</div>

<style>
  .place {
    position: absolute;
    justify-content: center;
    padding: 0 1px;
    border: 2px solid var(--line-strong);
    border-radius: 6px;
    background: var(--raised);
    font: 500 var(--name-size) / 18px var(--font-sans);
    letter-spacing: -0.01em;
    text-align: center;
    cursor: pointer;
  }

  .guarded {
    border: 3px solid var(--danger);
  }

  .picked {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }

  .here {
    border-color: var(--accent);
    background: var(--accent);
    box-shadow: 0 0 10px var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }

  .name {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    overflow: hidden;
  }

  .number {
    padding: 0 4px;
    border-radius: 4px;
    background: var(--line);
    color: var(--ink);
    font-size: 0.85em;
    font-weight: 700;
  }

  .note {
    display: grid;
    grid-template-columns: auto minmax(0, max-content);
    gap: 3px;
    align-items: center;
    justify-content: center;
    font-size: 0.9em;
    font-weight: 600;
  }

  .here .note {
    color: inherit;
  }
</style>
