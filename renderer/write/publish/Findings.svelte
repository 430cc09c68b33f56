<!-- What the checker found in the story that is about to be published. -->
<script lang="ts">
  import { endingCounts, problemCounts, summaryOf } from '../../../shared/check/report/summary';
  import type { PublishFindings } from '../../../shared/ipc/publish';
  import ProblemList from '../../common/ProblemList.svelte';

  const { report, warnings }: PublishFindings = $props();
  const summary = $derived(summaryOf(report));
</script>

<p>
  The checker found {problemCounts(summary) || 'no problems'}.
  {#if summary.endings > 0}Endings: {endingCounts(summary)}.{/if}
  {#if summary.doubts}The search stopped early, so {summary.doubts}.{/if}
</p>
{#each warnings as warning (warning)}<p class="danger-ink">{warning}</p>{/each}
{#each report.notes as { message } (message)}<p>{message}</p>{/each}
{#if report.diagnostics.length > 0}
  <details>
    <summary class="link">Show the problems</summary>
    <ProblemList problems={report.diagnostics} />
  </details>
{/if}
