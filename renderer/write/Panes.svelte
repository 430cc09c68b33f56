<script lang="ts">
  import Card from './card/Card.svelte';
  import type { EditorController } from './editor/editing.svelte';
  import type { SidePane } from './editor/navigation.svelte';
  import PreviewPane from './PreviewPane.svelte';
  import ProblemsPane from './ProblemsPane.svelte';

  const PANES: readonly SidePane[] = ['Card', 'Preview', 'Problems'];

  const { editing }: { editing: EditorController } = $props();
  const { writing } = $derived(editing);
  const count = $derived(writing.analysis?.problemCount ?? 0);
  const shown = $derived(editing.panes[writing.view]);
</script>

<aside class="pane" aria-label="Beside the {writing.view}">
  <nav class="strip inline tight" aria-label="Panes">
    {#each PANES as pane (pane)}
      <button
        class="button quiet"
        aria-pressed={pane === shown}
        onclick={() => editing.showPane(pane)}
      >
        {pane}
        {#if pane === 'Problems' && count > 0}<span class="badge">{count}</span>{/if}
      </button>
    {/each}
  </nav>
  {#if shown === 'Preview'}
    <PreviewPane {writing} cursor={editing.vertex} />
  {:else if shown === 'Problems'}
    <ProblemsPane {editing} />
  {:else}
    <Card {editing} />
  {/if}
</aside>

<style>
  aside {
    border-left: 1px solid var(--line);
  }
  nav {
    padding: var(--space-1) var(--space-2);
  }
</style>
