<!-- Tests the student's own program against the story that is being written or checked. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { failureDetails, resultInWords } from '../../../shared/check/program/result';
  import type { ProgramResult } from '../../../shared/check/program/result';
  import Verdict from '../../common/Verdict.svelte';
  import { request } from '../../state/bridge';

  let command = $state('');
  let isRunning = $state(false);
  let result = $state.raw<ProgramResult | null>();

  async function testOrCancel(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isRunning) return void request('cancelProgram');
    [isRunning, result] = [true, null];
    result = await request('testProgram', command);
    isRunning = false;
  }

  onDestroy(() => isRunning && void request('cancelProgram'));
</script>

<form class="stack" aria-label="Test your program" onsubmit={testOrCancel}>
  <label class="stack tight">
    To test your program, type the command that starts it
    <input
      class="field"
      bind:value={command}
      placeholder="python3 adventure.py"
      maxlength="500"
      spellcheck="false"
      disabled={isRunning}
    />
  </label>
  <div class="row">
    <button class="button" disabled={!command.trim()}>
      {isRunning ? 'Cancel' : 'Test my program'}
    </button>
    {#if isRunning}<progress class="grow" aria-label="Testing your program"></progress>{/if}
  </div>
  <div class="stack" role="status">
    {#if result}
      {const { failure } = $derived(result)}
      <Verdict answer={failure ? 'no' : 'yes'} label={failure ? 'Failed.' : 'Passed.'} />
      {#each resultInWords(result) as line, at (at)}<p>{line}</p>{/each}
      {#each failureDetails(failure) as [label, text] (label)}
        <p class="card"><span class="caption">{label}</span><br />{text}</p>
      {/each}
    {/if}
  </div>
</form>

<style>
  .card {
    padding: var(--space-2) var(--space-3);
    font-family: var(--font-mono);
    white-space: pre-wrap;
  }
</style>
