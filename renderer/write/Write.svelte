<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Globe from '@lucide/svelte/icons/globe';
  import Play from '@lucide/svelte/icons/play';
  import Share from '@lucide/svelte/icons/share';
  import type { StoryEdit } from '../../shared/edit/story-edit';
  import ChoiceDialog from '../common/ChoiceDialog.svelte';
  import IconButton from '../common/IconButton.svelte';
  import TopBar from '../common/TopBar.svelte';
  import Publish from './publish/Publish.svelte';
  import { app } from '../state/app.svelte';
  import { request } from '../state/bridge';
  import type { Writing } from '../state/writing.svelte';
  import type { EditorController } from './editor/editing.svelte';
  import Editor from './editor/Editor.svelte';
  import FileTroubles from './FileTroubles.svelte';
  import Panes from './Panes.svelte';
  import SpellingDialog from './spelling/SpellingDialog.svelte';

  const EXPORTS = {
    txt: { title: 'Pipe text', blurb: 'A line for each page, with lettered options.' },
    json: { title: 'JSON', blurb: 'The format that can hold every kind of story.' },
    twee: { title: 'Twee 3', blurb: 'For Twine.' },
    'plain-json': { title: 'Plain JSON', blurb: "Only what the assignment's loader takes." },
    'plain-txt': { title: 'Plain pipe text', blurb: 'For that loader: no title, no wrapped line.' },
  };

  const { writing }: { writing: Writing } = $props();
  let editing = $state.raw<EditorController>();
  let isExporting = $state(false);
</script>

<div class="write screen {writing.view}">
  <TopBar title={writing.name} back="Library" onback={() => request('showLibrary')}>
    <span class="soft state small" role="status">{writing.isDirty ? 'Not saved' : 'Saved'}</span>
    <button class={['button', { primary: writing.isDirty }]} onclick={() => request('saveStory')}>
      Save
    </button>
    <button class="button quiet" onclick={() => (isExporting = true)}>
      <Share size={16} /> Export…
    </button>
    <button class="button quiet" onclick={() => (app.panel = 'publish')}>
      <Globe size={16} /> Publish…
    </button>
    <button class="button quiet" onclick={() => request('playStory')}>
      <Play size={16} /> Play
    </button>
    <IconButton icon={CircleHelp} label="Help" onclick={() => (app.isManualOpen = true)} />
  </TopBar>
  <div class="troubles">
    <FileTroubles files={writing.troubles} />
    {#each writing.encodings as { name, encoding } (name)}
      <p class="strip encoding soft small wraps">
        {name} is not Unicode, and was read as {encoding}.
      </p>
    {/each}
  </div>
  <Editor {writing} bind:editing />
  {#if editing}<Panes {editing} />{/if}
</div>

<SpellingDialog />
{#if app.panel === 'publish'}<Publish edit={(edit: StoryEdit) => editing?.apply(edit)} />{/if}
{#if isExporting}
  <ChoiceDialog
    title="Export as"
    options={EXPORTS}
    onchoose={(id: string) => request('exportStory', id as keyof typeof EXPORTS)}
    onclose={() => (isExporting = false)}
  />
{/if}

<style>
  .write {
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 6fr) minmax(0, 5fr);
  }
  .canvas {
    grid-template-columns: minmax(0, 1fr) clamp(18rem, 35%, 30rem);
  }
  .troubles {
    grid-column: 1 / -1;
  }
  .encoding {
    padding: var(--space-1) var(--space-4);
  }
  .state {
    margin-right: var(--space-2);
  }
  @media (max-width: 759px) {
    .button :global(svg) {
      display: none;
    }
  }
</style>
