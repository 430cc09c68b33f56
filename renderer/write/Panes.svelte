<script lang="ts">
  import { request } from '../state/bridge';
  import type { Writing } from '../state/writing.svelte';
  import type { EditorHandle } from './editor-handle';
  import PreviewPane from './PreviewPane.svelte';
  import ProblemsPane from './ProblemsPane.svelte';

  interface Props {
    writing: Writing;
    editor: EditorHandle;
    cursor: string | null;
  }

  const PANES = ['Preview', 'Graph', 'Problems'] as const;

  const { writing, editor, cursor }: Props = $props();
  const problemCount = $derived(writing.analysis?.problemCount ?? 0);
  let shown = $state<(typeof PANES)[number]>('Preview');

  function playFrom(vertex: string): void {
    shown = 'Preview';
    void request('playFrom', vertex);
  }
</script>

<aside class="pane" aria-label="Beside the text">
  <nav aria-label="Panes">
    {#each PANES as pane (pane)}
      <button class="button quiet" aria-pressed={pane === shown} onclick={() => (shown = pane)}>
        {pane}
        {#if pane === 'Problems' && problemCount > 0}<span class="count small">
            {problemCount}
          </span>{/if}
      </button>
    {/each}
  </nav>
  {#if shown === 'Preview'}
    <PreviewPane {writing} {cursor} />
  {:else if shown === 'Problems'}
    <ProblemsPane {writing} {editor} />
  {:else}
    {#await import('./graph/GraphPane.svelte') then { default: GraphPane }}
      <GraphPane {writing} {editor} {cursor} onplay={playFrom} />
    {/await}
  {/if}
</aside>

<style>
  aside {
    border-left: 1px solid var(--line);
  }
  nav {
    display: flex;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  .count {
    padding: 0 var(--space-2);
    border-radius: 1rem;
    background: var(--danger);
    color: var(--on-accent);
  }
</style>
