<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Share from '@lucide/svelte/icons/share';
  import type { Part, TextChange } from '../../shared/formats/texts';
  import TopBar from '../common/TopBar.svelte';
  import { request } from '../state/bridge';
  import type { Writing } from '../state/writing.svelte';
  import type { EditorHandle } from './editor-handle';
  import Editor from './editor/Editor.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import FileTroubles from './FileTroubles.svelte';
  import Panes from './Panes.svelte';

  const { writing }: { writing: Writing } = $props();
  let editor = $state<EditorHandle>();
  let cursor = $state<string | null>(null);
  let isExporting = $state(false);

  function edit(part: Part, changes: TextChange[]): void {
    const revision = writing.files.find((file) => file.part === part)?.revision ?? 0;
    void request('edit', { part, revision, changes });
  }

  $effect(() => {
    const mounted = editor;
    mounted?.focus();
    writing.listenForHistory((direction) => mounted?.travel(direction));
  });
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
  <div class="troubles"><FileTroubles files={writing.troubles} /></div>
  <main>
    <Editor
      bind:this={editor}
      files={writing.files}
      format={writing.format}
      outline={writing.outline}
      diagnostics={writing.analysis?.problems ?? []}
      onedit={edit}
      oncursor={(vertex: string | null) => (cursor = vertex)}
      onrename={(from: string, to: string) => request('rename', { from, to })}
      oncreate={(name: string) => request('createVertex', name)}
    />
  </main>
  {#if editor}<Panes {writing} {editor} {cursor} />{/if}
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
  main {
    min-width: 0;
  }
  .state {
    margin-right: var(--space-2);
  }
</style>
