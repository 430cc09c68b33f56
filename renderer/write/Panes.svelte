<script lang="ts">
  import Card from './card/Card.svelte';
  import type { EditorController } from './editor/editing.svelte';
  import type { SidePane } from './editor/navigation.svelte';
  import PreviewPane from './PreviewPane.svelte';
  import ProblemsPane from './ProblemsPane.svelte';
  import TestsPane from './TestsPane.svelte';

  const PANES: readonly SidePane[] = ['Card', 'Preview', 'Problems', 'Tests'];

  const { editing }: { editing: EditorController } = $props();
  const { writing } = $derived(editing);
  const counts: Partial<Record<SidePane, number>> = $derived({
    Problems: writing.analysis?.problemCount,
    Tests: writing.failingTests,
  });
  const panes = $derived(PANES.filter((pane) => pane !== 'Card' || !editing.isTextOnly));
  const shown = $derived(panes.find((pane) => pane === editing.panes[writing.view]) ?? 'Preview');
  const tabs: Partial<Record<SidePane, HTMLElement>> = $state({});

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
        bind:this={tabs[pane]}
        aria-pressed={pane === shown}
        onclick={() => editing.showPane(pane)}
      >
        {pane}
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
  {:else}
    <Card {editing} />
  {/if}
</aside>

<style>
  aside {
    border-left: 1px solid var(--line);
    /* In a short window, the preview's transcript must leave room for the state panel. */
    --transcript-share: 20%;
  }
  nav {
    padding: var(--space-1) var(--space-2);
  }
  /* The four tabs and their counts must stay on one line in the narrowest pane. */
  @media (max-width: 1000px) {
    nav {
      gap: 0;
      padding-inline: var(--space-1);
      font-size: var(--text-small);
    }
    nav .button.quiet {
      gap: var(--space-1);
      padding-inline: var(--space-1);
    }
  }
</style>
