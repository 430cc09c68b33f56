<script lang="ts">
  import { tick } from 'svelte';
  import type { CheckState } from '../../shared/ipc/check';
  import TopBar from '../common/TopBar.svelte';
  import { request } from '../state/bridge';
  import ClassSet from './ClassSet.svelte';
  import StoryReport from './StoryReport.svelte';
  import './tables.css';

  const { check, back }: { check: CheckState; back: string } = $props();
  const { isFolder, title } = $derived(check);
  const hasRow = $derived(check.rows.length > 0);
  const isDone = $derived(check.status === 'done');
  /** The name of the file whose report is open. A second check may put it in another row. */
  let chosen = $state<string | null>(null);
  let withRubric = $state(false);
  let scroller = $state<HTMLElement>();
  let placeInTable = 0;
  const found = $derived(isFolder ? check.rows.findIndex(({ file }) => file === chosen) : 0);
  const row = $derived(found >= 0 && hasRow ? found : null);
  const nextBudget = $derived(check.rows[found]?.nextBudget ?? null);
  const chosenRow = $derived(isFolder ? check.rows[found] : undefined);

  async function choose(file: string): Promise<void> {
    placeInTable = scroller?.scrollTop ?? 0;
    chosen = file;
    await tick();
    scroller?.focus();
  }

  async function backToTable(): Promise<void> {
    const left = found;
    chosen = null;
    await tick();
    scroller?.scrollTo({ top: placeInTable });
    scroller?.querySelectorAll<HTMLElement>('tbody th button')[left]?.focus();
  }
</script>

{#snippet progress()}
  {#if check.status === 'running'}
    <label>
      <span class="clipped">
        {check.now ? `Checking ${check.now}` : 'Trying every way through…'}
      </span>
      <progress value={check.progress}></progress>
    </label>
    <button class="button" onclick={() => request('cancelCheck')}>Cancel</button>
  {:else}
    <p role="status">
      {#if check.changed !== null}
        {check.changed} has changed since it was checked.
      {:else if check.failure === null}
        The check was cancelled.
      {:else}
        The check failed because {check.failure}.
      {/if}
    </p>
    <button class="button" onclick={() => request('checkAgain', { goal: check.goal })}>
      Check again
    </button>
  {/if}
{/snippet}

<div class="screen">
  {#if chosenRow}
    <TopBar title={chosenRow.file} back={title} onback={backToTable} />
  {:else}
    <TopBar title="Report on {title}" {back} onback={() => request('closeCheck')}>
      {#if isFolder}
        <label class="button quiet">
          <input type="checkbox" bind:checked={withRubric} /> Assignment rubric
        </label>
        <button
          class="button"
          disabled={!hasRow || !isDone}
          title={isDone ? undefined : 'The table can be exported once every story is checked'}
          onclick={() => request('exportCsv', { withRubric })}
        >
          Export CSV…
        </button>
      {/if}
    </TopBar>
  {/if}
  <main>
    {#key row}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <section class="scrolls" aria-label="Report" tabindex="0" bind:this={scroller}>
        <div class="page stack">
          {#if !isDone || check.changed !== null || check.failure !== null}
            <div class="progress row loose">{@render progress()}</div>
          {/if}
          {#if row !== null}
            <!-- A longer search brings a new report, and with it a new budget. -->
            {#key nextBudget}
              {#await request('report', row) then report}
                {#if report}<StoryReport {check} {report} {row} {withRubric} />{/if}
              {/await}
            {/key}
          {:else if isFolder}
            <ClassSet {check} {withRubric} onchoose={choose} />
          {/if}
        </div>
      </section>
    {/key}
  </main>
</div>

<style>
  section {
    position: relative;
    height: 100%;
  }
  .page {
    gap: var(--space-5);
    max-width: 54rem;
    margin: 0 auto;
    padding: var(--space-5) var(--space-5) var(--space-6);
  }
  .progress {
    position: sticky;
    top: var(--space-2);
    z-index: 1;
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--panel);
  }
  .progress > :first-child {
    display: grid;
    flex: 1;
    min-width: 0;
  }
</style>
