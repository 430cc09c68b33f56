<script lang="ts">
  import PencilLine from '@lucide/svelte/icons/pencil-line';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import Signpost from '@lucide/svelte/icons/signpost';
  import { capitalise, quoted } from '../../../shared/util/text/prose';
  import { request } from '../../state/bridge';
  import type { EditorController } from './editing.svelte';
  import GoTo from './GoTo.svelte';
  import Rename from './Rename.svelte';

  const VIEWS = ['canvas', 'text'] as const;

  const { editing, modifier }: { editing: EditorController; modifier: string } = $props();
  const noun = $derived(editing.names.outline?.noun ?? 'page');
  const missingFile = $derived(editing.writing.analysis?.missingFile);
</script>

<div class="bar strip inline tight small">
  {#if editing.question?.type === 'go'}
    <GoTo {editing} {noun} />
  {:else if editing.question}
    {#key editing.question}
      <Rename {editing} name={editing.question.name} />
    {/key}
  {:else}
    <div class="views inline card" role="group" aria-label="View">
      {#each VIEWS as view (view)}
        <button
          class="button quiet"
          title="{modifier}+T"
          aria-pressed={view === editing.writing.view}
          onclick={() => editing.show(view)}
        >
          {capitalise(view)}
        </button>
      {/each}
    </div>
    <button
      class="button quiet"
      aria-label="Go to {noun}"
      title="Go to {noun} ({modifier}+P)"
      onclick={() => editing.ask({ type: 'go' })}
    >
      <Signpost size={15} /> <span class={{ spare: !editing.isOnCanvas }}>Go to {noun}</span>
    </button>
    {#if !editing.isOnCanvas && !editing.isTextOnly}
      <button
        class="button quiet shrinks"
        title="F2"
        disabled={editing.subject === null}
        onclick={() => editing.askToRename()}
      >
        <PencilLine size={15} />
        <span class="clipped">
          Rename {editing.subject === null ? '' : quoted(editing.subject)}
        </span>
      </button>
      {#if editing.missing !== null}
        <button
          class="button quiet shrinks create"
          title="Alt+Enter"
          onclick={() => editing.createAtCursor()}
        >
          <Plus size={15} /> <span class="clipped">Create {quoted(editing.missing)}</span>
        </button>
      {/if}
    {/if}
    {#if !editing.isOnCanvas}
      {#if missingFile}
        <button
          class="button quiet shrinks create"
          onclick={() => request('createIncluded', missingFile)}
        >
          <Plus size={15} /> <span class="clipped">Create {missingFile}</span>
        </button>
      {/if}
      <button
        class="button quiet find"
        aria-label="Find and replace"
        title="Find and replace ({modifier}+F)"
        onclick={() => editing.find()}
      >
        <Search size={15} />
      </button>
    {/if}
  {/if}
</div>

<style>
  .bar {
    z-index: 6;
    flex: none;
    height: calc(2.75rem + 1px);
    padding: 0 var(--space-2);
    container-type: inline-size;
  }
  .bar :global(:is(.button, .field)) {
    min-height: 1.875rem;
  }
  .bar :global(.button) {
    flex: none;
  }
  .bar .shrinks {
    flex: 0 1 auto;
  }
  .find {
    margin-left: auto;
  }
  .bar .create {
    color: var(--accent);
  }
  .views {
    gap: 0;
  }
  @container (max-width: 30rem) {
    .spare {
      display: none;
    }
  }
</style>
