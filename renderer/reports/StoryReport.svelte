<script lang="ts">
  import type { CheckState } from '../../shared/ipc/check';
  import type { Payload } from '../../shared/ipc/contract';
  import type { Report } from '../../shared/check/report/report';
  import {
    endingCounts,
    problemCounts,
    summaryOf,
    turnsToWin,
  } from '../../shared/check/report/summary';
  import { countOf, listOf } from '../../shared/util/text/prose';
  import ProblemList from '../common/ProblemList.svelte';
  import { request } from '../state/bridge';
  import Endings from './Endings.svelte';
  import Replay from './Replay.svelte';
  import RubricReport from './RubricReport.svelte';

  interface Props {
    check: CheckState;
    report: Report;
    row: number;
    withRubric: boolean;
  }

  const SEVERITIES = { error: 'Errors', warning: 'Warnings', note: 'Notes' };

  const { check, report, row, withRubric }: Props = $props();
  const summary = $derived(summaryOf(report));
  const { endings, doubts } = $derived(summary);
  let replaying = $state.raw<Payload<'replay'> | null>(null);

  // Traps have a part of their own, with a replay for each.
  function problemsOf(severity: string): Report['diagnostics'] {
    return [...report.diagnostics, ...report.notes].filter(
      (problem) => problem.severity === severity && problem.code !== 'trap',
    );
  }
</script>

{#snippet replay(list: 'endings' | 'traps', index: number, name: string)}
  <button
    class="button"
    aria-label="Replay {name}"
    onclick={() => (replaying = { row, list, index })}
  >
    Replay
  </button>
{/snippet}

{#if report.format !== null}
  <div class="stack">
    <p class="summary">
      {#if doubts}<strong class="warning-ink">Not fully searched: {doubts}.</strong>{/if}
      {problemCounts(summary) || (doubts ? 'Nothing else to report' : 'No problems')}
      in {countOf(report.vertices, report.noun)}.
      {#if endings > 0}Endings: {endingCounts(summary)}.{/if}
      {turnsToWin(report)}
      {#if report.encoding}It is not Unicode, and was read as {report.encoding}.{/if}
      {#if report.sameAs.length > 0}It is the same story as {listOf(report.sameAs, 'and')}.{/if}
    </p>
    {#if doubts}
      <div class="row">
        <p class="soft grow">{report.whyIncomplete}</p>
        {#if check.status === 'done' && check.rows[row]?.nextBudget}
          <button class="button primary" onclick={() => request('searchLonger', row)}>
            Search longer
          </button>
        {/if}
      </div>
    {/if}
  </div>
{/if}

{#each Object.entries(SEVERITIES) as [severity, heading] (severity)}
  {#if problemsOf(severity).length > 0}
    <section class="report-part stack" aria-label={heading}>
      <h2>{heading}</h2>
      <ProblemList problems={problemsOf(severity)} />
    </section>
  {/if}
{/each}

{#if withRubric && report.rubric && report.format !== null}<RubricReport
    rubric={report.rubric}
  />{/if}
{#if endings > 0}<Endings {report} {check} {replay} />{/if}

{#if report.trapKinds.length > 0}
  <section class="report-part stack" aria-label="Traps">
    <h2>Traps</h2>
    <div class="soft">
      <p>These kinds of trap were looked for:</p>
      <ul>
        {#each report.trapKinds as kind (kind)}<li>{kind}</li>{/each}
      </ul>
    </div>
    <table class="report-table">
      <tbody>
        {#each report.traps as { why, vertex, intended }, at (at)}
          <tr>
            <td>
              {#if intended}<strong>Intended.</strong>{/if}
              {why}
            </td>
            <td class="action">{@render replay('traps', at, `the trap at ${vertex}`)}</td>
          </tr>
        {:else}
          <tr>
            <td>
              {report.trapsComplete
                ? 'None were found.'
                : 'They were not ruled out, though none has turned up so far.'}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

{#if report.states > 0}
  <p class="soft">{countOf(report.states, 'state')} searched.</p>
{/if}

{#if replaying}
  {const ending = $derived(report.endings[replaying.index]?.vertex ?? '')}
  {const title = $derived(replaying.list === 'traps' ? 'into the trap' : `to ${ending}`)}
  <Replay of={replaying} title="The way {title}" onclose={() => (replaying = null)} />
{/if}

<style>
  ul {
    padding-left: var(--space-5);
    list-style: disc;
  }
  .summary strong {
    display: block;
    font-weight: 600;
  }
  .summary {
    font: var(--text-large) / 1.4 var(--font-serif);
  }
</style>
