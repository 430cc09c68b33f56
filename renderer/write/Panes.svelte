<script lang="ts">
  import { request } from '../state/bridge';
  import type { EditorController } from './editor/editing.svelte';
  import PreviewPane from './PreviewPane.svelte';
  import ProblemsPane from './ProblemsPane.svelte';

  const PANES = ['Preview', 'Graph', 'Problems'] as const;

  const { editing }: { editing: EditorController } = $props();
  const problemCount = $derived(editing.writing.analysis?.problemCount ?? 0);
  let shown = $state<(typeof PANES)[number]>('Preview');

  function show(pane: typeof shown): void {
    shown = pane;
    if (pane !== 'Graph') editing.isHidden = false;
  }

  function playFrom(vertex: string): void {
    show('Preview');
    void request('playFrom', vertex);
  }
</script>

<div
  class={['pane', { alone: editing.isHidden }]}
  role={editing.isHidden ? 'main' : 'complementary'}
  aria-label={editing.isHidden ? 'Graph' : 'Beside the text'}
>
  <nav class="strip inline tight" aria-label="Panes">
    {#each PANES as pane (pane)}
      <button class="button quiet" aria-pressed={pane === shown} onclick={() => show(pane)}>
        {pane}
        {#if pane === 'Problems' && problemCount > 0}<span class="count small">
            {problemCount}
          </span>{/if}
      </button>
    {/each}
  </nav>
  {#if shown === 'Preview'}
    <PreviewPane writing={editing.writing} cursor={editing.vertex} />
  {:else if shown === 'Problems'}
    <ProblemsPane {editing} />
  {:else}
    {#await import('./graph/GraphPane.svelte') then { default: GraphPane }}
      <GraphPane {editing} onplay={playFrom} />
    {/await}
  {/if}
</div>

<style>
  div {
    border-left: 1px solid var(--line);
  }
  .alone {
    grid-column: 1 / -1;
    border-left: none;
  }
  nav {
    padding: var(--space-1) var(--space-2);
  }
  .count {
    padding: 0 var(--space-2);
    border-radius: 1rem;
    background: var(--danger);
    color: var(--on-accent);
  }
</style>
