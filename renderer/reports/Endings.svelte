<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CheckState } from '../../shared/ipc/check';
  import type { EndingReport } from '../../shared/explorer/exploration';
  import type { Report } from '../../shared/check/report/report';
  import { countOf } from '../../shared/util/text/prose';
  import Verdict from '../common/Verdict.svelte';
  import { request } from '../state/bridge';

  interface Props {
    report: Report;
    check: CheckState;
    replay: Snippet<[list: 'endings', index: number, name: string]>;
  }

  const MOST_SHOWN = 300;

  const { report, check, replay }: Props = $props();
  const shown = $derived(report.endings.slice(0, MOST_SHOWN));
  const hasOwnGoal = $derived(report.goal.length < report.endings.length);

  function wayTo({ commands, winShare, why }: EndingReport): string {
    if (why !== null) return why;
    const odds =
      winShare === null
        ? []
        : [`a careful fighter gets there in ${Math.round(winShare * 100)}% of games`];
    return [...(commands ? [countOf(commands.length, 'command')] : []), ...odds].join('; ');
  }
</script>

<section class="report-part stack" aria-label="Endings">
  <div class="row">
    <h2 class="grow">Endings</h2>
    {#if !check.isFolder && shown.length > 1}
      <label class="row soft">
        Goal
        <select
          class="field"
          value={check.goal ?? ''}
          onchange={({ currentTarget }) =>
            request('checkAgain', { goal: currentTarget.value || null })}
        >
          <option value="">The wins, or else any ending</option>
          {#each shown as { vertex } (vertex)}<option>{vertex}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  <table class="report-table">
    <tbody>
      {#each shown as ending, at (at)}
        <tr>
          <th scope="row">
            {ending.vertex}
            {#if hasOwnGoal && report.goal.includes(ending.vertex)}<span class="caption">
                goal
              </span>{/if}
          </th>
          <td><Verdict answer={ending.reachable} /></td>
          <td class="soft">{wayTo(ending)}</td>
          <td class="action">
            {#if ending.commands}{@render replay('endings', at, ending.vertex)}{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if report.endings.length > shown.length}
    <p class="soft">And {countOf(report.endings.length - shown.length, 'more ending')}.</p>
  {/if}
</section>

<style>
  select {
    max-width: 16rem;
    color: var(--ink);
  }
</style>
