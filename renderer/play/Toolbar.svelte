<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import MapIcon from '@lucide/svelte/icons/map';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Search from '@lucide/svelte/icons/search';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Type from '@lucide/svelte/icons/type';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { countOf } from '../../shared/text/prose';
  import IconButton from '../common/IconButton.svelte';
  import { app } from '../state/app.svelte';
  import { request } from '../state/bridge';
  import type { Reading } from '../state/reading.svelte';

  const { reading }: { reading: Reading } = $props();
  const { title, problemCount } = $derived(reading.story);
</script>

<header>
  <button class="button quiet" onclick={() => request('showLibrary')}>
    <ChevronLeft size={18} /> Library
  </button>
  <h1>{title}</h1>
  {#if problemCount > 0}
    <button class="button quiet" onclick={() => app.toggle('problems')}>
      <span class="problems"><TriangleAlert size={16} /> {countOf(problemCount, 'problem')}</span>
    </button>
  {/if}
  <IconButton
    icon={Undo}
    label="Undo"
    disabled={!reading.latest.canUndo}
    onclick={() => reading.click('undo')}
  />
  <IconButton icon={RotateCcw} label="Restart" onclick={() => app.toggle('restart')} />
  <IconButton icon={Bookmark} label="Saves" onclick={() => app.toggle('saves')} />
  <IconButton
    icon={MapIcon}
    label="Map"
    pressed={app.panel === 'map'}
    onclick={() => app.toggle('map')}
  />
  <IconButton
    icon={Search}
    label="Find"
    pressed={app.panel === 'find'}
    onclick={() => app.toggle('find')}
  />
  <IconButton icon={Type} label="Appearance" onclick={() => app.toggle('appearance')} />
</header>

<style>
  header {
    grid-column: 1 / -1;
    display: flex;
    align-items: center;
    gap: 2px;
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  h1 {
    flex: 1;
    margin: 0 var(--space-3);
    overflow: hidden;
    font: 600 1rem / 1.5 var(--font-serif);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .problems {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--warning);
  }
</style>
