<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Share from '@lucide/svelte/icons/share';
  import TopBar from '../common/TopBar.svelte';
  import { request } from '../state/bridge';
  import type { Writing } from '../state/writing.svelte';
  import type { EditorController } from './editor/editing.svelte';
  import Editor from './editor/Editor.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import FileTroubles from './FileTroubles.svelte';
  import Panes from './Panes.svelte';

  const { writing }: { writing: Writing } = $props();
  let editing = $state.raw<EditorController>();
  let isExporting = $state(false);
</script>

<div class="write">
  <TopBar title={writing.name} back="Library" onback={() => request('showLibrary')}>
    <span class="soft state small" role="status">{writing.isDirty ? 'Not saved' : 'Saved'}</span>
    <button class={['button', { primary: writing.isDirty }]} onclick={() => request('saveStory')}>
      Save
    </button>
    <button class="button quiet" onclick={() => (isExporting = true)}>
      <Share size={16} /> Export…
    </button>
    <button class="button quiet" onclick={() => request('playStory')}>
      <Play size={16} /> Play
    </button>
  </TopBar>
  <div class="troubles">
    <FileTroubles files={writing.troubles} />
    {#each writing.encodings as { name, encoding } (name)}
      <p class="strip encoding soft small">{name} is not Unicode, and was read as {encoding}.</p>
    {/each}
  </div>
  <Editor {writing} bind:editing />
  {#if editing}<Panes {editing} />{/if}
</div>

{#if isExporting}<ExportDialog onclose={() => (isExporting = false)} />{/if}

<style>
  .write {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 6fr) minmax(0, 5fr);
    height: 100%;
  }
  .troubles {
    grid-column: 1 / -1;
  }
  .encoding {
    padding: var(--space-1) var(--space-4);
    overflow-wrap: anywhere;
  }
  .state {
    margin-right: var(--space-2);
  }
</style>
