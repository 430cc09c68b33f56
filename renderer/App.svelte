<script lang="ts">
  import { NEW_STORIES } from '../shared/edit/templates';
  import ChoiceDialog from './common/ChoiceDialog.svelte';
  import OpeningProgress from './common/OpeningProgress.svelte';
  import { guardDoubleClicks } from './state/double-click';
  import DropZone from './common/DropZone.svelte';
  import Appearance from './common/Appearance.svelte';
  import Notices from './common/Notices.svelte';
  import ArchiveDialog from './library/ArchiveDialog.svelte';
  import Library from './library/Library.svelte';
  import Play from './play/Play.svelte';
  import { app } from './state/app.svelte';
  import { request } from './state/bridge';
  import { notices } from './state/notices.svelte';

  const subject = $derived(app.check?.title ?? app.writing?.name ?? app.reading?.story.title);
  const unsavedMark = $derived(app.writing?.isDirty ? '• ' : '');
  const isInDialog = $derived(notices.dialogs.length > 0);

  guardDoubleClicks();
  // A modal dialog makes the page behind it inert, but not the native menu.
  $effect(() => void request('setDialogOpen', isInDialog));
</script>

<svelte:head>
  <title>{subject ? `${unsavedMark}${subject} – Wayfork` : 'Wayfork'}</title>
</svelte:head>

<Appearance />
{#if app.panel === 'new'}
  <ChoiceDialog
    title="What kind of story?"
    options={NEW_STORIES}
    onchoose={(id: string) => request('newStory', id)}
    onclose={app.closePanel}
  />
{/if}

<!--
  A screen may finish some work after it is removed, when `app.reading` is already null. A one-item
  `each` block gives the screen a value that stays. The editor and the reports load on first use,
  since most launches never need them.
-->
{#if app.writing}
  {#await import('./write/Write.svelte') then { default: Write }}
    {#each app.writing ? [app.writing] : [] as writing (writing)}<Write {writing} />{/each}
  {/await}
{:else if app.check}
  {#await import('./reports/Reports.svelte') then { default: Reports }}
    {#each app.check ? [app.check] : [] as check (check.subject)}
      <Reports {check} back={app.reading ? 'Story' : 'Library'} />
    {/each}
  {/await}
{:else if app.reading}
  {#each [app.reading] as reading (reading)}<Play {reading} />{/each}
{:else if app.entries}
  <Library entries={app.entries} />
{/if}

{#if app.opening?.titles}
  <ArchiveDialog file={app.opening.file} titles={app.opening.titles} />
{:else if app.opening !== null}
  <OpeningProgress opening={app.opening} />
{/if}
<!-- The editor has its own Publish dialog, which can change the story. -->
{#if app.panel === 'publish' && !app.writing}
  {#await import('./write/publish/Publish.svelte') then { default: Publish }}<Publish />{/await}
{/if}
{#if app.isManualOpen}
  {#await import('./help/Manual.svelte') then { default: Manual }}<Manual />{/await}
{/if}
<Notices />
<DropZone />

<style>
  /* Until the first screen is drawn, the window shows through. It has the story's colour already. */
  :global(body:not(:has(> .screen, > main))) {
    background: none;
  }
</style>
