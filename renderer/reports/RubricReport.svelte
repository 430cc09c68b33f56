<script lang="ts">
  import type { Rubric } from '../../shared/check/marking/rubric';
  import Verdict from '../common/Verdict.svelte';

  const MOST_FORKS_SHOWN = 200;

  const { rubric }: { rubric: Rubric } = $props();
</script>

<section class="report-part stack" aria-label="Rubric">
  <h2>Rubric{rubric.bonus ? ', as a bonus story' : ''}</h2>
  <table class="report-table">
    <tbody>
      {#each rubric.checks as { rule, heading, passed, detail } (rule)}
        <tr>
          <td>
            <Verdict
              answer={passed === null ? 'unknown' : passed ? 'yes' : 'no'}
              label="{heading}{passed === false ? ': not met' : ''}"
            />
          </td>
          <td class="soft">{detail}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#each rubric.notes as note (note)}<p class="warning-ink">{note}</p>{/each}
</section>

{#if rubric.forks.length > 0}
  <section class="report-part stack" aria-label="Forks">
    <h2>Forks</h2>
    <p class="soft">Only a reader can tell whether each option leads where it should.</p>
    <table class="report-table">
      <tbody>
        {#each rubric.forks.slice(0, MOST_FORKS_SHOWN) as { vertex, options } (vertex)}
          <tr>
            <th scope="row">{vertex}</th>
            <td>
              {#each options as { letter, label, target }, at (at)}
                <p>
                  {letter}) {label ?? '(not offered)'}
                  <span class="soft">→ {target ?? '(no link)'}</span>
                </p>
              {/each}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}
