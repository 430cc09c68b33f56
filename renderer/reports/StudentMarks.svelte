<script lang="ts">
  import { untrack } from 'svelte';
  import { linesToSee } from '../../shared/check/marking/feedback';
  import type { StudentRow, TeacherChange } from '../../shared/check/marking/marks';
  import type { StudentSummary } from '../../shared/ipc/check';
  import Verdict from '../common/Verdict.svelte';
  import { request } from '../state/bridge';
  import LiveField from './LiveField.svelte';

  const { id, student }: { id: string; student: StudentSummary } = $props();
  // The fields keep their own values, since an update may be older than the last key pressed.
  let mark = $state(untrack(() => student.ownMark));
  const comment = untrack(() => student.comment);
  let row = $state.raw<StudentRow>();

  $effect(() => void request('student', student.key).then((answer) => (row = answer)));

  function change(change: TeacherChange): void {
    if (change.mark !== undefined) mark = change.mark;
    void request('changeMark', { id, key: student.key, change });
  }
</script>

<section class="stack spaced" aria-label="Your marking">
  {#if student.isOutdated}
    <div class="row">
      <p class="grow warning-ink">The hand-in has changed since you marked it.</p>
      <button class="button" onclick={() => change({ mark })}>My marking still holds</button>
    </div>
  {/if}
  <div class="row">
    <label class="inline">
      Mark
      <LiveField
        type="number"
        min={0}
        step="any"
        placeholder={String(student.points)}
        value={mark ?? ''}
        onvalid={(text) => change({ mark: text === '' ? null : +text })}
      />
    </label>
    <p class={['grow', (mark ?? 0) > student.outOf && 'warning-ink']}>
      of {student.outOf}. The checks give {student.points}{student.undecided
        ? `, with ${student.undecided} not checked`
        : ''}.
    </p>
    <button class="button" disabled={mark === null} onclick={() => change({ mark: null })}>
      Use the computed mark
    </button>
  </div>
  <label class="stack tight">
    Comment for the student
    <textarea
      class="field"
      value={comment}
      oninput={({ currentTarget }) => change({ comment: currentTarget.value })}></textarea>
  </label>
  <p class="small soft wraps">Handed in: {student.files.join(', ')}</p>
</section>

{#if row}
  <table class="report-table" aria-label="Points">
    <tbody>
      {#each row.items as { heading, passed, points, outOf, detail, lines }, at (at)}
        <tr>
          <th scope="row">
            <Verdict answer={passed === null ? 'unknown' : passed ? 'yes' : 'no'} label={heading} />
          </th>
          <td class="detail soft wraps">{[detail, ...linesToSee(lines)].join('\n')}</td>
          <td class="action">{passed === null ? '?' : points}&nbsp;of&nbsp;{outOf}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#each [...linesToSee(row.problems), ...row.notes] as note, at (at)}<p class="wraps">
      {note}
    </p>{/each}
{/if}

<style>
  textarea {
    min-height: 4.5rem;
    color: inherit;
    font: inherit;
    field-sizing: content;
    resize: none;
  }
  .detail {
    white-space: pre-wrap;
  }
</style>
