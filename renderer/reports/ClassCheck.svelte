<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { tick } from 'svelte';
  import type { CheckState } from '../../shared/ipc/check';
  import { countOf } from '../../shared/util/text/prose';
  import IconButton from '../common/IconButton.svelte';
  import TopBar from '../common/TopBar.svelte';
  import { request } from '../state/bridge';
  import CheckPage from './CheckPage.svelte';
  import ClassSet from './ClassSet.svelte';
  import SchemeEditor from './SchemeEditor.svelte';
  import StudentMarks from './StudentMarks.svelte';
  import StudentTable from './StudentTable.svelte';

  const { check, back }: { check: CheckState; back: string } = $props();
  const { marks } = $derived(check);
  const students = $derived(marks?.students ?? []);
  const isDone = $derived(check.status === 'done' && check.rows.length > 0);
  let view = $state('Students');
  let withRubric = $state(false);
  let isSchemeOpen = $state(false);
  /** What is open, by key and by file name. A second check may put either in another row. */
  const chosen = $state({ student: null as string | null, story: null as string | null });
  const scrolledTo = { student: 0, story: 0 };
  let scroller = $state<HTMLElement>();
  const at = $derived(students.findIndex(({ key }) => key === chosen.student));
  const student = $derived(students[at]);
  const row = $derived(check.rows.findIndex(({ file }) => file === chosen.story));

  async function open(level: keyof typeof chosen, name: string): Promise<void> {
    scrolledTo[level] = scroller?.scrollTop ?? 0;
    chosen[level] = name;
    await tick();
    scroller?.scrollTo({ top: 0 });
    scroller?.focus();
  }

  const openStory = (file: string): unknown => open('story', file);

  async function leave(level: keyof typeof chosen): Promise<void> {
    const left = CSS.escape(chosen[level] ?? '');
    chosen[level] = null;
    await tick();
    scroller?.scrollTo({ top: scrolledTo[level] });
    scroller?.querySelector<HTMLElement>(`[data-opens="${left}"]`)?.focus();
  }

  /** Goes round the class, so that the button that has the focus is never turned off. */
  function step(by: number): void {
    chosen.student = students.at((at + by) % students.length)?.key ?? null;
    scroller?.scrollTo({ top: 0 });
  }
</script>

{#snippet action(label: string, onclick: () => unknown)}
  <button class="button" disabled={!isDone} {onclick}>{label}</button>
{/snippet}

<div class="screen">
  {#if row >= 0}
    <TopBar
      title={chosen.story ?? ''}
      back={student?.name ?? check.title}
      onback={() => leave('story')}
    />
  {:else if student}
    <TopBar title={student.name} back={check.title} onback={() => leave('student')}>
      <span class="soft small">{at + 1} of {students.length}</span>
      <IconButton icon={ChevronUp} label="Previous student" onclick={() => step(-1)} />
      <IconButton icon={ChevronDown} label="Next student" onclick={() => step(1)} />
    </TopBar>
  {:else}
    <TopBar title="Report on {check.title}" {back} onback={() => request('closeCheck')}>
      {#each ['Students', 'Stories'] as name (name)}
        <button class="button quiet" aria-pressed={view === name} onclick={() => (view = name)}>
          {name}
        </button>
      {/each}
      {#if check.status === 'done' && check.changed === null && check.failure === null}
        <button class="button quiet" onclick={() => request('checkAgain', { goal: null })}>
          Check again
        </button>
      {/if}
    </TopBar>
  {/if}
  <CheckPage {check} row={row >= 0 ? row : null} withRubric={withRubric || !!student} bind:scroller>
    {#if row < 0 && marks}
      {#if student}
        {const rows = $derived(check.rows.filter(({ file }) => student.files.includes(file)))}
        {#key student.key}<StudentMarks id={marks.id} {student} />{/key}
        <ClassSet check={{ ...check, rows, skipped: [] }} withRubric={false} onchoose={openStory} />
      {:else if view === 'Stories' || (students.length === 0 && check.status !== 'running')}
        <div class="row">
          <label class="inline grow">
            <input type="checkbox" bind:checked={withRubric} /> Assignment rubric
          </label>
          {@render action('Export CSV…', () => request('exportCsv', { withRubric }))}
        </div>
        <ClassSet {check} {withRubric} onchoose={openStory} />
      {:else}
        <div class="report-part row spread">
          <h2 class="wraps">{marks.scheme.title}: {countOf(students.length, 'student')}</h2>
          <div class="row">
            <button class="button" onclick={() => (isSchemeOpen = true)}>Scheme…</button>
            {@render action('Export marks…', () => request('exportMarks', 'csv'))}
            {@render action('Export feedback…', () => request('exportMarks', 'sheets'))}
          </div>
        </div>
        <StudentTable {marks} {isDone} onchoose={(key: string) => open('student', key)} />
      {/if}
    {/if}
  </CheckPage>
</div>

{#if isSchemeOpen && marks}<SchemeEditor {marks} onclose={() => (isSchemeOpen = false)} />{/if}
