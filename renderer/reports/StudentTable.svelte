<script lang="ts">
  import type { ClassState } from '../../shared/ipc/check';
  import { countOf, listOf, someOf } from '../../shared/util/text/prose';
  import Verdict from '../common/Verdict.svelte';
  import { request } from '../state/bridge';

  interface Props {
    marks: ClassState;
    isDone: boolean;
    onchoose: (key: string) => unknown;
  }

  const MOST_NAMED = 4;

  const { marks, isDone, onchoose }: Props = $props();
  const { id, students } = $derived(marks);
  const lastCommand = $derived(marks.command);
  let command = $derived(lastCommand);
  let withOwnStory = $state(false);

  const baseName = (file: string): string => file.replace(/.*[\\/]/, '');
  const answer = (isSameClass: boolean): unknown => request('answerOffer', { id, isSameClass });

  function testPrograms(event: Event): void {
    event.preventDefault();
    void request('testPrograms', { command, withOwnStory });
  }
</script>

{#if marks.earlier !== null}
  <div class="row">
    <p class="grow warning-ink">
      You marked these students before, in {marks.earlier}. Is this the same assignment?
    </p>
    <button class="button" onclick={() => answer(true)}>Use those marks</button>
    <button class="button" onclick={() => answer(false)}>Start afresh</button>
  </div>
{/if}

{#if marks.scheme.rules.some(({ rule }) => rule === 'program')}
  <form class="row" onsubmit={testPrograms}>
    <label class="inline grow">
      Command
      <input
        class="field grow"
        required
        pattern=".*\S.*"
        maxlength="500"
        spellcheck="false"
        placeholder="python3 adventure.py"
        bind:value={command}
      />
    </label>
    <label class="inline">
      <input type="checkbox" bind:checked={withOwnStory} /> With my own story
    </label>
    <button class="button" disabled={!isDone}>Test programs…</button>
  </form>
{/if}

<table class="report-table">
  <colgroup><col style:width="30%" /><col style:width="9.5rem" /></colgroup>
  <thead><tr><th>Student and files</th><th>Mark</th><th>What is missing</th></tr></thead>
  <tbody>
    {#each students as student (student.key)}
      <tr>
        <th scope="row">
          <button class="link" data-opens={student.key} onclick={() => onchoose(student.key)}>
            {student.name}
          </button>
          <p class="small soft">{someOf(student.files.map(baseName), MOST_NAMED).join(', ')}</p>
        </th>
        <td>
          <b>{student.mark}</b> of {student.outOf}
          {#if student.ownMark !== null}
            <p class="small soft">changed from {student.points}</p>
          {:else if student.undecided > 0}
            <p class="small soft">{countOf(student.undecided, 'point')} not checked</p>
          {/if}
        </td>
        <td>
          {#each someOf(student.missing, MOST_NAMED) as label, at (at)}
            <p><Verdict answer="no" {label} /></p>
          {:else}
            <Verdict answer="yes" label="Nothing" />
          {/each}
          {#if student.sameAs.length > 0}
            <p class="small soft">The same story as {listOf(someOf(student.sameAs, 1), 'and')}</p>
          {/if}
          {#if student.comment}<p class="small soft clipped">
              Your comment: {student.comment}
            </p>{/if}
          {#if student.isOutdated}
            <p class="warning-ink">The hand-in has changed since you marked it.</p>
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
{#if marks.absent.length > 0}
  <p class="warning-ink wraps">
    You marked {listOf(marks.absent, 'and')}, which this class no longer has. That marking comes
    back if the hand-in does, under the same name.
  </p>
{/if}

<style>
  table {
    table-layout: fixed;
  }
  td :global(svg) {
    align-self: start;
    margin-top: 3px;
  }
  th p,
  td :global(span) {
    font-weight: 400;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  form label:first-child {
    min-width: 16rem;
    white-space: nowrap;
  }
</style>
