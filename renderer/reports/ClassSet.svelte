<script lang="ts">
  import type { CheckRow, CheckState } from '../../shared/ipc/check';
  import { countOf } from '../../shared/text/prose';
  import Verdict from '../common/Verdict.svelte';
  import { endingCounts, problemCounts } from '../../shared/report/summary';

  interface Props {
    check: CheckState;
    withRubric: boolean;
    onchoose: (file: string) => unknown;
  }

  const { check, withRubric, onchoose }: Props = $props();
  const failing = $derived(check.rows.filter(({ errors }) => errors > 0).length);

  function othersOf({ sameAs: [first = '', ...more] }: CheckRow): string {
    return more.length > 0 ? `${first} and others` : first;
  }

  function problemsIn(row: CheckRow): string {
    return row.format === null ? 'Cannot be read' : problemCounts(row) || 'None';
  }
</script>

{#if check.rows.length > 0}
  <div class="report-part stack">
    <h2>{check.rows.length} checked, {failing} with errors</h2>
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
              <button class="link" onclick={() => onchoose(row.file)}>{row.file}</button>
              {#if row.sameAs.length > 0}
                <p class="small soft">The same story as {othersOf(row)}</p>
              {/if}
            </th>
            <td>{row.format ? row.vertices : '–'}</td>
            <td>{row.format ? endingCounts(row) : '–'}</td>
            <td>
              <Verdict
                answer={row.errors > 0 ? 'no' : row.warnings > 0 ? 'unknown' : 'yes'}
                label={problemsIn(row)}
              />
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
    <ul>
      {#each check.skipped as { file, reason }, at (at)}
        <li>{file} <span class="soft">because {reason}</span></li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  button {
    min-height: 1.5rem;
  }
  summary {
    cursor: pointer;
  }
  li {
    margin: var(--space-1) 0 0 var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
