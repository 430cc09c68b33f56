<script lang="ts">
  import { linesToSee } from '../../shared/check/marking/feedback';
  import type { MarkedItem, TeacherChange } from '../../shared/check/marking/marks';
  import type { MarkedStudent, StudentSummary } from '../../shared/ipc/check';
  import Verdict from '../common/Verdict.svelte';
  import { request } from '../state/bridge';
  import LiveField from './LiveField.svelte';

  const { id, student }: { id: string; student: StudentSummary } = $props();
  let row = $state.raw<MarkedStudent>();
  // The fields are filled once, from a reply, since an update may be older than the last key pressed.
  let typed = $state<Required<TeacherChange>>();

  $effect(() => {
    void request('student', student.key).then((answer) => {
      row = answer;
      if (row) typed ??= { mark: row.ownMark, comment: row.comment };
    });
  });

  function change(change: TeacherChange): void {
    typed &&= { ...typed, ...change };
    void request('changeMark', { id, key: student.key, change });
  }
</script>

{#snippet points(items: readonly MarkedItem[])}
  {#each items as { heading, passed, points, outOf, detail, lines }, at (at)}
    <div class="item wraps">
      <p class="inline spread">
        <Verdict answer={passed === null ? 'unknown' : passed ? 'yes' : 'no'} label={heading} />
        {passed === null ? '?' : points}&nbsp;of&nbsp;{outOf}
      </p>
      {#each [detail, ...linesToSee(lines)] as line, at (at)}<p class="detail soft">
          {line}
        </p>{/each}
    </div>
  {/each}
{/snippet}

{#if row && typed}
  {const { mark } = $derived(typed)}
  {const met = $derived(row.items.filter(({ passed }) => passed))}
  <section class="stack spaced" aria-label="Your marking">
    {#if row.isOutdated}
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
          placeholder={String(row.points)}
          value={mark ?? ''}
          onvalid={(text) => change({ mark: text === '' ? null : +text })}
        />
      </label>
      <p class="grow">
        of {row.outOf}. The checks give {row.points}.
        {#if (mark ?? 0) > row.outOf}<b class="warning-ink">Yours is over full marks.</b>{/if}
      </p>
      <button class="button" disabled={mark === null} onclick={() => change({ mark: null })}>
        Use the computed mark
      </button>
    </div>
    <label class="stack tight">
      Comment for the student
      <textarea
        class="field"
        value={typed.comment}
        oninput={({ currentTarget }) => change({ comment: currentTarget.value })}></textarea>
    </label>
  </section>
  <section class="stack wraps" aria-label="Points">
    <p class="small soft">Handed in: {row.files.join(', ')}</p>
    {@render points(row.items.filter(({ passed }) => !passed))}
    {#each [...linesToSee(row.problems), ...row.notes] as note, at (at)}<p class="item">
        {note}
      </p>{/each}
    {#if met.length > 0}
      <details><summary>{met.length} met</summary>{@render points(met)}</details>
    {/if}
  </section>
{/if}

<style>
  textarea {
    min-height: 4.5rem;
    color: inherit;
    font: inherit;
    field-sizing: content;
    resize: none;
  }
  .item {
    padding-block: var(--space-2) var(--space-1);
    border-top: 1px solid var(--line);
  }
  .detail {
    margin: var(--space-1) 0 0 calc(16px + var(--space-1));
    white-space: pre-wrap;
  }
</style>
