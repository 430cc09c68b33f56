<script lang="ts">
  import { remarksOn } from '../../shared/check/marking/feedback';
  import type { TeacherChange } from '../../shared/check/marking/marks';
  import type { MarkedStudent, StudentSummary } from '../../shared/ipc/check';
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

{#if row && typed}
  {const { mark } = $derived(typed)}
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
          bind:value={() => mark, (mark) => change({ mark })}
        />
      </label>
      <p class="grow">
        of {row.outOf}. The checks give {row.points}.
        {#if (mark ?? 0) > row.outOf}<b class="warning-ink">Yours is over full marks.</b>{/if}
      </p>
      <button class="button" aria-disabled={mark === null} onclick={() => change({ mark: null })}>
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
    {#each remarksOn(row) as [heading, remarks] (heading)}
      <details open={heading !== 'Done'}>
        <summary><b>{heading}</b></summary>
        {#each remarks as [title, ...lines], at (at)}
          <p class="title">{title}</p>
          <p class="detail soft">{lines.join('\n')}</p>
        {/each}
      </details>
    {/each}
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
  .title {
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .detail {
    margin-left: var(--space-4);
    white-space: pre-wrap;
  }
</style>
