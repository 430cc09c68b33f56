<script lang="ts">
  import { untrack } from 'svelte';
  import { isWithin, type Point } from '../../../shared/util/geometry';
  import type { PlaceChart } from '../../../shared/play/map/chart';
  import { fullName } from '../../../shared/play/places/place-names';
  import { countOf } from '../../../shared/util/text/prose';
  import { Camera } from './camera.svelte';
  import { describePlace } from './describe-place';
  import ExitSign from './ExitSign.svelte';
  import { centreOf, extentOf, PITCH, PLACE } from './geometry';
  import MapLegend from './MapLegend.svelte';
  import LinkLine from './LinkLine.svelte';
  import { linesOf, stubsOf } from './lines';
  import PlaceBox from './PlaceBox.svelte';
  import { Router } from './router';
  import MapToolbar from './MapToolbar.svelte';
  import Viewport from './Viewport.svelte';

  interface Props {
    chart: PlaceChart;
    compact: boolean;
    ontravel?: (place: number) => void;
  }

  const { chart, compact, ontravel }: Props = $props();

  const PANEL_SCALE = 0.72;
  /** Below this scale names cannot be read, so a larger map opens on the player instead. */
  const LEGIBLE = 0.42;
  /** Below this scale names are set as large as their boxes allow. */
  const FAR_OFF = 0.7;

  const id = $props.id();
  const router = new Router();
  const camera = new Camera(() => extentOf(chart.places));
  let pickedId: number | null = $state(null);
  let width = $state(0);
  let height = $state(0);

  const hereId = $derived(chart.here);
  const picked = $derived(chart.places.find((place) => place.id === (pickedId ?? hereId)));
  const walkThere = $derived(
    ontravel && picked && picked.id !== hereId ? (): void => ontravel(picked.id) : undefined,
  );
  const lines = $derived(linesOf(router.wire(chart)));
  // Only what is in view is in the document, which keeps a turn in the side panel cheap.
  const inView = $derived(chart.places.filter((place) => camera.shows(centreOf(place), -PITCH.x)));
  const linesInView = $derived.by(() => {
    const near = chart.places.filter((place) => camera.shows(centreOf(place), -3 * PITCH.x));
    const ids = new Set(near.map((place) => place.id));
    return lines.filter(({ ends }) => ends.some((end) => ids.has(end)));
  });

  function pointOf(placeId: number): Point {
    return centreOf(chart.places.find((place) => place.id === placeId) ?? { x: 0, y: 0 });
  }

  function find(placeId: number): void {
    pickedId = placeId === hereId ? null : placeId;
    camera.scale = Math.max(camera.scale, PANEL_SCALE);
    camera.centre(pointOf(placeId));
  }

  /** The place stays picked if the walk does not begin, which shows what is known of it. */
  function pick(point: Point): void {
    pickedId = chart.places.find((place) => isWithin(point, centreOf(place), PLACE))?.id ?? null;
    walkThere?.();
  }

  const isMeasured = $derived(camera.width > 0 && camera.height > 0);
  // The view is framed on opening, and again when the window is resized.
  $effect(() => {
    if (!isMeasured || width * height === 0) return;
    untrack(() => {
      if (camera.isSteered) return;
      camera.fit();
      if (!compact && camera.scale >= LEGIBLE) return;
      camera.scale = PANEL_SCALE;
      camera.centre(pointOf(pickedId ?? hereId));
    });
  });

  // The side panel follows every step; the large map moves only when the player leaves the view.
  $effect(() => {
    const here = hereId;
    untrack(() => {
      pickedId = null;
      if (compact || !camera.shows(pointOf(here), PLACE.height / 2)) camera.centre(pointOf(here));
    });
  });
</script>

<div
  class={['map pane tight', { full: !compact }]}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--name-size={camera.scale < FAR_OFF ? '16px' : '14px'}
>
  {#if !compact}
    <div class="head row">
      <MapToolbar
        {camera}
        places={chart.places}
        picked={pickedId ?? hereId}
        onfind={find}
        onwalk={walkThere}
        onhome={() => find(hereId)}
      />
      <div class="about">{@render summary()}</div>
    </div>
  {/if}

  <Viewport {camera} describedBy={id} onpick={pick} onhome={() => find(hereId)}>
    {@render drawn('line')}
    {#each inView as place (place.id)}
      <PlaceBox {place} isHere={place.id === hereId} isPicked={place.id === pickedId} />
    {/each}
    {@render drawn('signs')}
  </Viewport>

  {#if compact}
    {@render summary()}
  {:else}
    <MapLegend {chart} {lines} />
    <ul class="unseen" aria-label="Places visited">
      {#each chart.places as place (place.id)}
        <li>{fullName(place)}. {describePlace(chart, place)}</li>
      {/each}
    </ul>
  {/if}
  {#if chart.omitted > 0}
    <p class="omitted soft">
      The nearest {countOf(chart.places.length, 'place')} of
      {(chart.places.length + chart.omitted).toLocaleString('en')}.
    </p>
  {/if}
</div>

{#snippet summary()}
  <p {id} class={compact ? 'unseen' : 'summary soft'} aria-live={compact ? undefined : 'polite'}>
    {#if picked}
      <strong>{picked.id === hereId ? 'You are here: ' : ''}{fullName(picked)}.</strong>
      {describePlace(chart, picked)}
    {/if}
  </p>
{/snippet}

{#snippet drawn(layer: 'line' | 'signs')}
  <svg width="1" height="1">
    {#each linesInView as line (line.key)}
      <LinkLine {line} {layer} isLit={pickedId !== null && line.ends.includes(pickedId)} />
    {/each}
    {#if layer === 'signs'}
      {#each inView as place (place.id)}
        {#each stubsOf(place) as stub (stub.way)}<ExitSign {stub} />{/each}
      {/each}
    {/if}
  </svg>
{/snippet}

<style>
  .map {
    position: relative;
    font: var(--text-small) / 1.3 var(--font-sans);
  }

  .full {
    padding: var(--space-2) var(--space-2) var(--space-1);
  }

  .head {
    gap: var(--space-1) var(--space-3);
  }

  /* The height is fixed, so that a longer description lies over the map instead of shifting it. */
  .about {
    flex: 1 1 22em;
    height: 2.6em;
  }

  .omitted {
    font-size: 0.75rem;
    text-align: center;
  }

  .summary {
    position: relative;
    z-index: 1;
    background: var(--paper);
  }

  strong {
    color: var(--ink);
    font-weight: 600;
  }

  svg {
    position: absolute;
    overflow: visible;
    pointer-events: none;
  }
</style>
