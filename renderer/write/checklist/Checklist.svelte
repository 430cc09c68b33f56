<!-- The marking scheme as a list of things to do, beside the editor or above a story's report. -->
<script lang="ts" module>
  /** What was pressed in a report, for the editor's own checklist to do once that has opened. */
  let pending: { file?: string; act: (editing: EditorController) => unknown } | null = null;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { BUNDLED_SCHEMES } from '../../../shared/check/marking/bundled-schemes';
  import type { ChecklistItem, ChecklistState } from '../../../shared/ipc/checklist';
  import Verdict from '../../common/Verdict.svelte';
  import { app } from '../../state/app.svelte';
  import { request } from '../../state/bridge';
  import type { EditorController } from '../editor/editing.svelte';
  import ProgramTest from './ProgramTest.svelte';

  interface Props {
    /** The story is marked again whenever this changes. */
    version: unknown;
    /** Without the editor, a fix that changes the story opens the editor first. */
    editing?: EditorController;
    list?: ChecklistState;
  }

  let { version, editing, list = $bindable() }: Props = $props();
  const left = $derived(list?.items.filter(({ passed }) => passed !== true).length);
  let section: HTMLElement;
  let [isBusy, isStale] = [false, false];

  async function refresh(): Promise<void> {
    isStale = true;
    while (isStale && !isBusy) {
      [isBusy, isStale] = [true, false];
      list = (await request('checklist')) ?? list;
      isBusy = false;
    }
  }

  function inEditor(act: NonNullable<typeof pending>['act']): unknown {
    pending = editing ? null : { file: list?.file, act };
    return editing ? act(editing) : request('editStory');
  }

  async function choose(select: HTMLSelectElement): Promise<void> {
    const { value } = select;
    // The file dialog may be cancelled, so the list goes on showing the scheme that is in use.
    if (value === 'file') select.value = list?.choice ?? 'none';
    await request('chooseChecklist', value);
    await refresh();
  }

  async function mend({ does, page }: NonNullable<ChecklistItem['fix']>): Promise<void> {
    // The button is about to go, and would take the keyboard's place with it.
    section.focus({ preventScroll: true });
    if (does === 'manual')
      [app.manualSection, app.isManualOpen] = ['students/what-to-hand-in', true];
    else if (does === 'addPage') await inEditor((editor) => editor.createNext(page));
    else if (does === 'nameStart') await inEditor((editor) => editor.rename(page ?? '', 'START'));
    else if (does === 'saveAsUtf8') await inEditor(() => request('mendFiles', does));
    else await request('mendFiles', does);
    await refresh();
  }

  $effect(() => {
    if (!version) return;
    untrack(() => {
      void refresh();
      if (editing && pending?.file === editing.writing.name) inEditor(pending.act);
    });
  });
</script>

<!-- The program and the copy are changed in other windows. -->
<svelte:window onfocus={refresh} />

<section class="stack wraps" aria-label="Checklist" tabindex="-1" bind:this={section}>
  <label class="row">
    Marking scheme
    <select
      class="field"
      value={list?.choice ?? 'none'}
      onchange={({ currentTarget }) => choose(currentTarget)}
    >
      <option value="none">None</option>
      {#each Object.entries(BUNDLED_SCHEMES) as [id, { title }] (id)}
        <option value={id}>{title}</option>
      {/each}
      {#if list?.choice === 'own'}<option value="own">{list.title}</option>{/if}
      <option value="file">From your teacher’s file…</option>
    </select>
  </label>
  {#if list?.choice === 'none'}
    <p class="soft">Is this for an assignment? Choose its scheme to see what is left to do.</p>
  {:else if list}
    <p role="status">
      {left ? `${left} of ${list.items.length} still to do.` : 'Everything on this list is done.'}
      {#if !left && list.hasProgram}Test your program below.{/if}
      {#if !left && editing?.writing.isDirty}Save before you hand it in.{/if}
    </p>
    <ul>
      {#each list.items as { heading, passed, detail, lines, fix }, at (at)}
        <li>
          <Verdict answer={passed ? 'yes' : passed === null ? 'unknown' : 'no'} label={heading} />
          <span class="soft">{detail}</span>
          {#each lines as { file, line, message }, row (row)}
            <p>
              {#if line !== null && file === list.file}
                <button
                  class="button"
                  onclick={() => inEditor((editor) => editor.goToLine(line, file))}
                >
                  Line {line}
                </button>
              {:else}
                {file}{line === null ? '' : `, line ${line}`}:
              {/if}
              {message}
            </p>
          {/each}
          {#if fix}<p><button class="button" onclick={() => mend(fix)}>{fix.label}</button></p>{/if}
        </li>
      {/each}
    </ul>
    {#if list.hasProgram}<ProgramTest />{/if}
  {/if}
</section>

<style>
  section {
    outline: none;
  }
  select {
    max-width: 100%;
  }
  li {
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }
  li > :global(:first-child) {
    margin-right: var(--space-2);
    white-space: normal;
  }
  li p {
    margin: var(--space-1) 0 0 calc(16px + var(--space-1));
  }
  .button {
    max-width: 100%;
    min-height: 1.75rem;
    padding: 0 var(--space-2);
    white-space: normal;
  }
</style>
