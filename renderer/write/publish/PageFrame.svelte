<!-- Shows an exported page at the size of a phone or a desktop, scaled down to fit. -->
<script lang="ts">
  import Monitor from '@lucide/svelte/icons/monitor';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { untrack } from 'svelte';
  import IconButton from '../../common/IconButton.svelte';

  const DEVICES = [
    { label: 'Desktop', icon: Monitor, width: 1024, height: 700 },
    { label: 'Phone', icon: Smartphone, width: 375, height: 667 },
  ] as const;

  /** `showsOn` is the screen that the page opens on when `url` next changes. */
  let { url, showsOn = $bindable() }: { url?: string; showsOn: 'cover' | 'story' } = $props();
  let device = $state.raw<(typeof DEVICES)[number]>(DEVICES[0]);
  let [width, height, restarts] = $state([0, 0, 0]);
  // Each side has room for the frame's border.
  const scale = $derived(Math.min(1, width / (device.width + 4), height / (device.height + 4)));

  function restart(): void {
    showsOn = 'cover';
    restarts++;
  }

  function load(frame: HTMLIFrameElement): void {
    if (url) frame.src = url + (untrack(() => showsOn) === 'story' ? '#play' : '');
  }
</script>

<!-- The window loses the focus to the frame when the author starts to play in it. -->
<svelte:window onblur={() => document.activeElement?.matches('iframe') && (showsOn = 'story')} />

<section class="pane tight" aria-label="Preview of the page">
  <div class="inline tight">
    {#each DEVICES as each (each.label)}
      <IconButton
        icon={each.icon}
        label={each.label}
        named
        pressed={each === device}
        onclick={() => (device = each)}
      />
    {/each}
    <span class="grow"></span>
    <IconButton icon={RotateCcw} label="From the start" named onclick={restart} />
  </div>
  <div class="stage grow" bind:clientWidth={width} bind:clientHeight={height}>
    {#key restarts}
      <!-- Without `allow-same-origin`, the page can reach neither the app nor any stored data. -->
      <iframe
        title="The page"
        sandbox="allow-scripts allow-forms"
        width={device.width}
        height={device.height}
        style:scale
        {@attach load}
      ></iframe>
    {/key}
  </div>
</section>

<style>
  section {
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-radius: var(--radius);
    background: var(--panel);
  }
  .stage {
    position: relative;
    overflow: clip;
  }
  iframe {
    position: absolute;
    top: 50%;
    left: 50%;
    box-sizing: content-box;
    border: 2px solid var(--line-strong);
    border-radius: var(--radius);
    translate: -50% -50%;
  }
</style>
