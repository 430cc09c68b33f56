<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import MapIcon from '@lucide/svelte/icons/map';
  import Pencil from '@lucide/svelte/icons/pencil';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Search from '@lucide/svelte/icons/search';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Type from '@lucide/svelte/icons/type';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Panel } from '../../shared/ipc/contract';
  import { countOf } from '../../shared/util/text/prose';
  import IconButton from '../common/IconButton.svelte';
  import TopBar from '../common/TopBar.svelte';
  import { app } from '../state/app.svelte';
  import { offers, request } from '../state/bridge';
  import type { ReaderState } from '../state/reading.svelte';

  const { reading }: { reading: ReaderState } = $props();
  const { title, problemCount } = $derived(reading.story);
  const isNarrow = new MediaQuery('max-width: 759px');
</script>

{#snippet toggle(icon: typeof Search, label: string, panel: Panel)}
  {const pressed = $derived(panel === 'map' || panel === 'find' ? app.panel === panel : undefined)}
  <IconButton named {icon} {label} {pressed} onclick={() => app.toggle(panel)} />
{/snippet}

<TopBar
  {title}
  back={offers('showLibrary') ? 'Library' : null}
  onback={() => request('showLibrary')}
>
  {#if problemCount > 0}
    {const label = $derived(countOf(problemCount, 'problem'))}
    <button
      class="button quiet"
      aria-label={label}
      title={label}
      onclick={() => app.toggle('problems')}
    >
      <span class="warning-ink inline tight">
        <TriangleAlert size={16} />
        {isNarrow.current ? problemCount : label}
      </span>
    </button>
  {/if}
  {#if !reading.hides('undo')}
    <IconButton
      named
      icon={Undo}
      label="Undo"
      disabled={!reading.latest.canUndo}
      onclick={() => reading.click('undo')}
    />
  {/if}
  {#if !reading.hides('hints')}
    <IconButton named icon={Lightbulb} label="Hint" onclick={() => reading.click('hint')} />
  {/if}
  {@render toggle(RotateCcw, 'Restart', 'restart')}
  {#if offers('listSaves')}{@render toggle(Bookmark, 'Saves', 'saves')}{/if}
  {#if !reading.hides('map')}{@render toggle(MapIcon, 'Map', 'map')}{/if}
  {@render toggle(Search, 'Find', 'find')}
  {#if offers('check')}{@render toggle(ListChecks, 'Check', 'spoilers')}{/if}
  {#if offers('editStory')}
    <IconButton named icon={Pencil} label="Edit" onclick={() => request('editStory')} />
  {/if}
  {@render toggle(Type, 'Appearance', 'appearance')}
</TopBar>
