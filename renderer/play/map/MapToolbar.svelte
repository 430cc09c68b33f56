<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import Scan from '@lucide/svelte/icons/scan';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Place } from '../../../shared/play/map/chart';
  import { fullName } from '../../../shared/play/places/place-names';
  import { allowRepeats } from '../../state/double-click';
  import type { Camera } from './camera.svelte';

  interface Props {
    camera: Camera;
    places: readonly Place[];
    picked: number;
    onfind: (id: number) => void;
    /** Walks to the picked place. It is left out when there is nowhere to walk. */
    onwalk?: () => void;
    onhome: () => void;
  }

  const { camera, places, picked, onfind, onwalk, onhome }: Props = $props();

  const ZOOM = 1.4;
  const TOOLS = [
    { label: 'Zoom out', icon: ZoomOut, onclick: () => zoomBy(1 / ZOOM) },
    { label: 'Zoom in', icon: ZoomIn, onclick: () => zoomBy(ZOOM) },
    { label: 'Fit the whole map', icon: Scan, onclick: () => camera.fit() },
    { label: 'Centre on you', icon: LocateFixed, onclick: () => onhome() },
  ];
  const collator = new Intl.Collator('en', { numeric: true });
  const sorted = $derived([...places].sort((a, b) => collator.compare(fullName(a), fullName(b))));

  function zoomBy(factor: number): void {
    allowRepeats();
    camera.zoom(factor);
  }
</script>

<div class="tools inline tight">
  <select
    aria-label="Find a place"
    value={picked}
    onchange={({ currentTarget }) => onfind(Number(currentTarget.value))}
  >
    {#each sorted as place (place.id)}
      <option value={place.id}>{fullName(place)}</option>
    {/each}
  </select>
  <button aria-label="Walk there" title="Walk there" aria-disabled={!onwalk} onclick={onwalk}>
    <Footprints size={16} aria-hidden="true" />
  </button>
  {#each TOOLS as { label, icon: Icon, onclick } (label)}
    <button aria-label={label} title={label} {onclick}>
      <Icon size={16} aria-hidden="true" />
    </button>
  {/each}
</div>

<style>
  .tools {
    flex: none;
    max-width: 100%;
  }

  select,
  button {
    height: var(--touch-target, 2rem);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--raised);
  }

  select {
    width: 11rem;
    min-width: 0;
    padding: 0 var(--space-1);
    text-overflow: ellipsis;
  }

  button {
    display: grid;
    place-items: center;
    flex: none;
    width: var(--touch-target, 2rem);
  }

  button[aria-disabled='true'] {
    cursor: default;
    opacity: 0.4;
  }

  button:not([aria-disabled='true']):hover {
    background: var(--accent-wash);
  }
</style>
