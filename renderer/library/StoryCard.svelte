<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { LibraryEntry } from '../../shared/ipc/play';
  import { vertexNoun } from '../../shared/story/traits';
  import { countOf } from '../../shared/util/text/prose';
  import Confirm from '../common/Confirm.svelte';
  import IconButton from '../common/IconButton.svelte';
  import { request } from '../state/bridge';
  import Cover from './Cover.svelte';

  const KINDS = {
    choices: 'Choice story',
    words: 'Room adventure',
    keys: 'Monster map',
    answers: 'Quiz',
  };

  const { entry }: { entry: LibraryEntry } = $props();
  const action = $derived(actionFor(entry));
  let isRemoving = $state(false);
  let brokenCover = $state<string>();

  function actionFor({ isMissing, progress }: LibraryEntry): string {
    if (isMissing) return 'Find';
    if (progress.isOver) return 'See ending';
    return progress.isBegun ? 'Continue' : 'Play';
  }

  function progressOf({ progress, vertexCount, endingCount, endingsFound }: LibraryEntry): string {
    const size = countOf(vertexCount, vertexNoun(entry));
    const seen =
      progress.isBegun || progress.visited > 1 ? `${progress.visited} of ${size} seen` : size;
    if (endingCount === 0) return seen;
    const endings = countOf(endingCount, 'ending');
    return `${seen} · ${endingsFound > 0 ? `${endingsFound} of ${endings} found` : endings}`;
  }

  /** The end of a path, which is what tells two files apart. */
  function shortPath(path: string): string {
    const parts = path.split(/(?=[\\/])/);
    return parts.length > 3 ? `…${parts.slice(-3).join('')}` : path;
  }
</script>

<li class="pane tight card wraps">
  <div class="cover">
    {#if entry.cover && entry.cover.url !== brokenCover}
      <img src={entry.cover.url} alt="" onerror={() => (brokenCover = entry.cover?.url)} />
    {:else}
      <Cover title={entry.title} />
    {/if}
  </div>
  <p class="caption">{KINDS[entry.controls]}</p>
  <h3>{entry.title}</h3>
  {#if entry.description}<p class="blurb">{entry.description}</p>{/if}
  {#if !entry.isBundled}<p class="small soft" title={entry.path}>{shortPath(entry.path)}</p>{/if}
  <div class="foot inline spaced spread">
    {#if entry.isMissing}
      <p class="small danger-ink">This file has been moved or deleted.</p>
    {:else}
      <p class="small soft">{progressOf(entry)}</p>
    {/if}
    <button
      class={['button open', { primary: action === 'Continue' }]}
      aria-label="{action} {entry.title}"
      onclick={() => request(entry.isMissing ? 'locateStory' : 'openStory', entry.id)}
    >
      {action}{entry.isMissing ? '…' : ''}
    </button>
  </div>
  <div class="tools inline tight">
    <IconButton
      icon={Pencil}
      label="Edit {entry.title}"
      onclick={() => request('editFromLibrary', entry.id)}
    />
    {#if !entry.isBundled}
      <IconButton icon={Trash} label="Remove {entry.title}" onclick={() => (isRemoving = true)} />
    {/if}
  </div>
  {#if isRemoving}
    <Confirm
      title="Remove {entry.title}?"
      text="Your place, your saves and the endings you found are deleted. The story's own file is not touched."
      action="Remove"
      onconfirm={() => request('removeStory', entry.id)}
      onclose={() => (isRemoving = false)}
    />
  {/if}
</li>

<style>
  li {
    position: relative;
    overflow: hidden;
    padding: 8rem var(--space-4) var(--space-4) var(--space-5);
  }
  li:hover {
    border-color: var(--accent);
  }
  .cover {
    position: absolute;
    inset: 0 0 auto;
    height: 7rem;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  h3,
  .blurb {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  h3 {
    font: 600 var(--text-large) / 1.5 var(--font-serif);
  }
  .blurb {
    font-family: var(--font-serif);
  }
  .foot {
    margin-top: auto;
    padding-top: var(--space-2);
  }
  /* The whole card opens the story. */
  .open::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .tools {
    position: absolute;
    top: 7.35rem;
    right: var(--space-2);
  }
</style>
