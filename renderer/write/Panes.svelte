<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import type { ChecklistState } from '../../shared/ipc/checklist';
  import Checklist from './checklist/Checklist.svelte';
  import Card from './card/Card.svelte';
  import type { EditorController } from './editor/editing.svelte';
  import type { SidePane } from './editor/navigation.svelte';
  import PreviewPane from './PreviewPane.svelte';
  import ProblemsPane from './ProblemsPane.svelte';
  import TestsPane from './TestsPane.svelte';

  const PANES: readonly SidePane[] = ['Card', 'Preview', 'Problems', 'Tests', 'Checklist'];

  const { editing }: { editing: EditorController } = $props();
  const { writing } = $derived(editing);
  let checklist = $state.raw<ChecklistState>();
  const counts: Partial<Record<SidePane, number>> = $derived({
    Problems: writing.analysis?.problemCount,
    Tests: writing.failingTests,
    Checklist: checklist?.items.filter(({ passed }) => !passed).length,
  });
  const panes = $derived(PANES.filter((pane) => pane !== 'Card' || !editing.isTextOnly));
  const shown = $derived(panes.find((pane) => pane === editing.panes[writing.view]) ?? 'Preview');
  const tabs: Partial<Record<SidePane, HTMLElement>> = $state({});

  // The checklist is what a student comes back for.
  const hasChecklist = $derived(Boolean(checklist?.items.length));
  $effect(() => {
    if (hasChecklist) editing.panes.text = 'Checklist';
  });

  function showPreview(): void {
    editing.showPane('Preview');
    tabs.Preview?.focus();
  }
</script>

<aside class="pane" aria-label="Beside the {writing.view}">
  <nav class="strip inline tight" aria-label="Panes">
    {#each panes as pane (pane)}
      <button
        class="button quiet"
        title={pane}
        bind:this={tabs[pane]}
        aria-pressed={pane === shown}
        onclick={() => editing.showPane(pane)}
      >
        {#if pane === 'Checklist'}<ListChecks size={16} />{/if}
        <span>{pane}</span>
        {#if counts[pane]}<span class="badge">{counts[pane]}</span>{/if}
      </button>
    {/each}
  </nav>
  {#if shown === 'Preview'}
    <PreviewPane {writing} cursor={editing.vertex} />
  {:else if shown === 'Problems'}
    <ProblemsPane {editing} />
  {:else if shown === 'Tests'}
    <TestsPane {writing} onreplay={showPreview} />
  {:else if shown === 'Card'}
    <Card {editing} />
  {/if}
  <!-- It stays mounted, so that its tab keeps count while another pane is on show. -->
  <div class="checklist small scrolls" hidden={shown !== 'Checklist'}>
    <Checklist {editing} version={writing.analysis} bind:list={checklist} />
  </div>
</aside>

<style>
  aside {
    border-left: 1px solid var(--line);
    /* In a short window, the preview's transcript must leave room for the state panel. */
    --transcript-share: 20%;
  }
  nav {
    flex-wrap: wrap;
    gap: 0;
    padding: var(--space-1);
    container-type: inline-size;
  }
  .checklist {
    flex: 1;
    padding: var(--space-4);
  }
  nav :global(svg) {
    display: none;
  }
  /* The tabs and their counts must stay on one line in the narrowest pane. */
  @container (max-width: 32rem) {
    .button.quiet {
      gap: var(--space-1);
      padding-inline: clamp(3px, 4cqi - 0.7rem, var(--space-2));
      font-size: var(--text-small);
    }
  }
  @container (max-width: 24rem) {
    .button:last-child .badge {
      display: none;
    }
    .button :global(svg) {
      display: block;
    }
    .button :global(svg + span) {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
