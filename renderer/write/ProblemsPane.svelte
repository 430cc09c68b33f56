<script lang="ts">
  import type { Diagnostic } from '../../shared/story/diagnostics';
  import ProblemList from '../common/ProblemList.svelte';
  import Verdict from '../common/Verdict.svelte';
  import { request } from '../state/bridge';
  import type { EditorController } from './editor/editing.svelte';

  const { editing }: { editing: EditorController } = $props();
  const { analysis, outline, problems, searched } = $derived(editing.writing);
  const errorsFirst = $derived([...problems].sort((a, b) => a.severity.localeCompare(b.severity)));
</script>

{#snippet actions(problem: Diagnostic)}
  {const name = $derived(editing.problems.placeOf(problem)?.missing)}
  {const mend = $derived(editing.problems.menderOf(problem))}
  <div class="actions row">
    {#if name}
      <button class="button" aria-label="Create {name}" onclick={() => editing.create(name)}>
        Create
      </button>
    {:else if mend}
      <button class="button" onclick={mend}>Mend links</button>
    {/if}
    <button class="button" onclick={() => editing.goToProblem(problem)}> Show </button>
  </div>
{/snippet}

{#if analysis}
  <section class="small scrolls" aria-label="Problems and endings">
    <h2 class="caption">Problems</h2>
    {#if analysis.doubts}
      <div class="row spread">
        <p class="warning-ink">Not fully searched: {analysis.doubts}.</p>
        {#if searched !== null}
          <progress class="grow" aria-label="Searching longer" value={searched}></progress>
          <button class="button" onclick={() => request('cancelCheck')}>Cancel</button>
        {:else if analysis.canSearchLonger}
          <button class="button" onclick={() => request('searchLonger', null)}>
            Search longer
          </button>
        {/if}
      </div>
    {/if}
    {#if analysis.problemCount > 0}
      <ProblemList
        problems={errorsFirst}
        total={analysis.problemCount}
        isByPage={editing.isOnCanvas}
        {actions}
      />
    {:else if !analysis.doubts}
      <p>{analysis.endings ? 'None were found.' : 'None so far.'}</p>
    {/if}
    {#if outline?.notes.length}<div class="notes">
        <ProblemList problems={outline.notes} />
      </div>{/if}
    {#if analysis.isReadable}
      <h2 class="caption">Endings</h2>
      {#if analysis.endings}
        <ul>
          {#each analysis.endings as { vertex, reachable } (vertex)}
            <li class="row spread">
              <button class="button quiet" onclick={() => editing.goToVertex(vertex)}>
                {vertex}
              </button>
              <Verdict answer={reachable} />
            </li>
          {:else}
            <li>There are none yet.</li>
          {/each}
        </ul>
      {:else}
        <p class="soft">Trying every way through…</p>
      {/if}
    {/if}
  </section>
{/if}

<style>
  section {
    flex: 1;
    padding: 0 var(--space-4) var(--space-4);
  }
  h2 {
    margin: var(--space-4) 0 var(--space-2);
  }
  .notes {
    margin-top: var(--space-3);
  }
  /* In a narrow pane the buttons go one above the other, and leave the message its room. */
  .actions {
    flex: none;
    justify-content: end;
    max-width: 40%;
  }
</style>
