<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CheckState } from '../../shared/ipc/check';
  import { request } from '../state/bridge';
  import StoryReport from './StoryReport.svelte';
  import './tables.css';

  interface Props {
    check: CheckState;
    /** The row whose report is shown, if there is one. */
    row: number | null;
    withRubric: boolean;
    scroller?: HTMLElement;
    children?: Snippet;
    footer?: Snippet;
  }

  let { check, row, withRubric, scroller = $bindable(), children, footer }: Props = $props();
  const nextBudget = $derived(row === null ? null : check.rows[row]?.nextBudget);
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

<main>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section class="scrolls" aria-label="Report" tabindex="0" bind:this={scroller}>
    <div class="page stack">
      {#if check.status !== 'done' || check.changed !== null || check.failure !== null}
        <div class="progress row loose">{@render progress()}</div>
      {/if}
      {@render children?.()}
      {#if row !== null}
        <!-- A longer search brings a new report, and with it a new budget. -->
        {#key nextBudget}
          {#await request('report', row) then report}
            {#if report}<StoryReport {check} {report} {row} {withRubric} />{/if}
          {/await}
        {/key}
      {/if}
      {@render footer?.()}
    </div>
  </section>
</main>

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
