<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Scan from '@lucide/svelte/icons/scan';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import IconButton from '../../common/IconButton.svelte';
  import type { Camera } from '../../play/map/camera.svelte';
  import Search from './Search.svelte';

  interface Props {
    camera: Camera;
    names: readonly string[];
    noun: string;
    disabled: boolean;
    onfind: (name: string) => void;
    onexport: () => void;
  }

  const { camera, names, noun, disabled, onfind, onexport }: Props = $props();

  const ZOOM = 1.4;
</script>

<div class="tools">
  <Search {names} {noun} {onfind} />
  <IconButton icon={ZoomOut} label="Zoom out" {disabled} onclick={() => camera.zoom(1 / ZOOM)} />
  <IconButton icon={ZoomIn} label="Zoom in" {disabled} onclick={() => camera.zoom(ZOOM)} />
  <IconButton icon={Scan} label="Fit the whole graph" {disabled} onclick={() => camera.fit()} />
  <IconButton icon={Download} label="Export as SVG" {disabled} onclick={onexport} />
</div>

<style>
  .tools {
    display: flex;
    flex: none;
    align-items: center;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
  }
</style>
