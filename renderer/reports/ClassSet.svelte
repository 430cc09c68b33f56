<script lang="ts">
  import type { CheckRow, CheckState } from '../../shared/ipc/check';
  import { capitalise, countOf } from '../../shared/util/text/prose';
  import Verdict from '../common/Verdict.svelte';
  import { classCounts, endingCounts, problemCounts } from '../../shared/check/report/summary';
  import { request } from '../state/bridge';

  interface Props {
    check: CheckState;
    withRubric: boolean;
    onchoose: (file: string) => unknown;
  }

  const { check, withRubric, onchoose }: Props = $props();
  const mayGain = $derived(check.rows.some(({ nextBudget }) => nextBudget !== null));

  function othersOf({ sameAs: [first = '', ...more] }: CheckRow): string {
    return more.length > 0 ? `${first} and others` : first;
  }

  function problemsIn(row: CheckRow): string {
    if (row.format === null) return 'Cannot be read';
    return problemCounts(row) || (row.doubts ? 'Not fully searched' : 'None');
  }
</script>

{#if check.rows.length > 0}
  <div class="report-part stack">
    <div class="row">
      <h2 class="grow">{check.rows.length} checked, {classCounts(check.rows)}</h2>
      {#if mayGain && check.status === 'done'}
        <button class="button primary" onclick={() => request('searchLonger', null)}>
          Search longer
        </button>
      {/if}
    </div>
    <table class="report-table">
      <thead>
        <tr>
          <th>Story</th>
          <th>Pages</th>
          <th>Endings</th>
          <th>Problems</th>
          {#if withRubric}<th>Rubric</th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each check.rows as row, at (at)}
          <tr>
            <th scope="row">
              <button class="link" data-opens={row.file} onclick={() => onchoose(row.file)}>
                {row.file}
              </button>
              {#if row.sameAs.length > 0}
                <p class="small soft">The same story as {othersOf(row)}</p>
              {/if}
            </th>
            <td>{row.format ? row.vertices : '–'}</td>
            <td>{row.format ? endingCounts(row) : '–'}</td>
            <td>
              <Verdict
                answer={row.errors > 0 ? 'no' : row.warnings > 0 || row.doubts ? 'unknown' : 'yes'}
                label={problemsIn(row)}
              />
              {#if row.doubts}<p class="small soft">{capitalise(row.doubts)}</p>{/if}
            </td>
            {#if withRubric}
              <td>
                <Verdict
                  answer={row.rubricPassed ? 'yes' : 'no'}
                  label={row.rubricPassed ? 'Met' : 'Not met'}
                />
              </td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{:else if check.status === 'done'}
  <p>There are no stories in this folder or in the folders inside it.</p>
{/if}

{#if check.skipped.length > 0}
  <details>
    <summary>{countOf(check.skipped.length, 'other file')} skipped</summary>
    <ul class="wraps">
      {#each check.skipped as { file, reason }, at (at)}
        <li>{file} <span class="soft">because {reason}</span></li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  summary {
    cursor: pointer;
  }
  li {
    margin: var(--space-1) 0 0 var(--space-4);
  }
</style>
