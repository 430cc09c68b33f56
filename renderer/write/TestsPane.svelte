<script lang="ts">
  import type { TestResult } from '../../shared/ipc/write';
  import { clip, countOf } from '../../shared/util/text/prose';
  import Verdict from '../common/Verdict.svelte';
  import { request } from '../state/bridge';
  import type { Writing } from '../state/writing.svelte';

  const LONGEST_REPLY = 600;

  const { writing, onreplay }: { writing: Writing; onreplay: () => void } = $props();
  const { tests, failingTests: failing } = $derived(writing);
  const results = $derived(writing.analysis?.isReadable ? (tests?.results ?? []) : []);
  const failuresFirst = $derived(results.toSorted((a, b) => +!a.failure - +!b.failure));
  let section: HTMLElement;

  const status = $derived.by(() => {
    if (writing.analysis?.isReadable === false)
      return 'The text cannot be read just now, so no test is run. Problems says what is in the way.';
    if (!tests || tests.isRunning) return 'Running the tests…';
    if (tests.error) return `The tests could not be run: ${tests.error}.`;
    if (results.length === 0) return 'There are no tests yet.';
    return `${results.length - failing} of ${countOf(results.length, 'test')} passed.`;
  });

  function accept({ name, stamp = 0 }: TestResult): void {
    // The button is about to go, and would take the keyboard's place with it.
    section.focus();
    void request('acceptTest', { name, stamp });
  }

  function replay({ name }: TestResult): void {
    void request('replayTest', name);
    onreplay();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section class="small scrolls wraps" aria-label="Tests" tabindex="0" bind:this={section}>
  <h2 class="caption">Tests</h2>
  <p class="status" role="status">{status}</p>
  {#if tests?.results.length === 0 && !tests.isRunning && !tests.error}
    <p class="soft">
      Play a scene in the Preview, and press <b>Keep as a test</b>. After each edit it is played
      again, and you are told here if it goes differently. Each test is a text file in
      <b>{tests.folder}</b>, beside your story.
    </p>
  {/if}
  <ul aria-busy={tests?.isRunning}>
    {#each failuresFirst as result (result.name)}
      {const { name, failure, command, changes } = $derived(result)}
      <li class="stack">
        <div class="row">
          <b class="grow">{name}</b>
          <Verdict answer={failure ? 'no' : 'yes'} label={failure ? 'Fails' : 'Passes'} />
          {#if command}
            <button class="button" aria-label="Replay {name}" onclick={() => replay(result)}>
              Replay
            </button>
          {/if}
        </div>
        {#if failure}<p>Line {failure.line}: {failure.reason}</p>{/if}
        {#if failure && command}
          <dl class="card">
            <dt class="soft">Command</dt>
            <dd>{command}</dd>
            <dt class="soft">Expected</dt>
            <dd>{failure.expected ?? 'That it would be done'}</dd>
            <dt class="soft">Got</dt>
            <dd>{clip(failure.got ?? '', LONGEST_REPLY)}</dd>
            {#each changes ?? [] as { line, now, warning } (line)}
              <dt class="soft">New line {line}</dt>
              <dd>{now ?? '(removed)'} <span class="warning-ink">{warning}</span></dd>
            {/each}
          </dl>
          <div class="inline">
            <button
              class="button"
              aria-label="Accept {name}"
              disabled={!changes}
              onclick={() => accept(result)}
            >
              Accept
            </button>
            <span class="soft">
              {changes
                ? `Writes ${countOf(changes.length, 'new line')} into the test.`
                : 'More than the wording has changed. Mend the story, or keep a new test.'}
            </span>
          </div>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    flex: 1;
    padding: var(--space-4);
  }
  .status {
    margin: var(--space-2) 0;
  }
  li {
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }
  .button {
    min-height: 1.75rem;
    padding: 0 var(--space-2);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
    padding: var(--space-2) var(--space-3);
    white-space: pre-line;
  }
</style>
