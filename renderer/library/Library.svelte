<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FolderArchive from '@lucide/svelte/icons/folder-archive';
  import FolderCheck from '@lucide/svelte/icons/folder-check';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Type from '@lucide/svelte/icons/type';
  import icon from '../../assets/icon.svg';
  import type { LibraryEntry } from '../../shared/ipc/play';
  import IconButton from '../common/IconButton.svelte';
  import { app } from '../state/app.svelte';
  import { request } from '../state/bridge';
  import StoryCard from './StoryCard.svelte';

  const ACTIONS = [
    [FilePlus, 'Write a new story…', () => app.toggle('new')],
    [Pencil, 'Edit a story…', () => request('editStory')],
    [ListChecks, 'Check a story…', () => request('check', 'story')],
    [FolderCheck, 'Check a folder…', () => request('check', 'folder')],
    [FolderArchive, 'Check a zip…', () => request('check', 'zip')],
  ] as const;

  const { entries }: { entries: readonly LibraryEntry[] } = $props();
  const recent = $derived(entries.filter(({ isBundled }) => !isBundled));
  const bundled = $derived(entries.filter(({ isBundled }) => isBundled));
</script>

{#snippet shelf(title: string, stories: readonly LibraryEntry[])}
  {#if stories.length > 0}
    <section aria-label={title}>
      <h2 class="caption">{title}</h2>
      <ul class="loose">
        {#each stories as entry (entry.id)}
          <StoryCard {entry} />
        {/each}
      </ul>
    </section>
  {/if}
{/snippet}

<main>
  <div class="page stack">
    <header class="inline spaced">
      <img src={icon} alt="" width="56" height="56" />
      <div class="grow">
        <h1>Wayfork</h1>
        <p class="soft">Text adventures kept in plain files</p>
      </div>
      <IconButton icon={CircleHelp} label="Help" onclick={() => (app.isManualOpen = true)} />
      <IconButton icon={Type} label="Appearance" onclick={() => app.toggle('appearance')} />
      <button class="button primary" onclick={() => request('openDialog')}>
        <FolderOpen size={18} /> Open a story…
      </button>
    </header>
    <div class="row">
      {#each ACTIONS as [Icon, label, onclick] (label)}
        <button class="button" {onclick}><Icon size={16} /> {label}</button>
      {/each}
      {#await request('lastClass') then name}
        {#if name}
          <button class="link wraps" onclick={() => request('check', 'last class')}>
            Back to the class {name}
          </button>
        {/if}
      {/await}
    </div>
    {@render shelf('Recent stories', recent)}
    {@render shelf('Included stories', bundled)}
    {#if recent.length === 0}
      <p class="empty soft">
        Have a story of your own? Drop its file on this window, and it will be listed here.
      </p>
    {/if}
  </div>
</main>

<style>
  main {
    height: 100%;
    overflow-y: auto;
  }
  .page {
    gap: var(--space-5);
    max-width: 58rem;
    margin: 0 auto;
    padding: clamp(var(--space-4), 6vh, 4rem) var(--space-5) var(--space-6);
  }
  h1 {
    font: 600 var(--text-title) / 1.1 var(--font-serif);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    margin-top: var(--space-3);
  }
  .empty {
    padding: var(--space-4);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    text-align: center;
  }
</style>
