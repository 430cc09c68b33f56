<script lang="ts">
  import type { StoryInfo } from '../../shared/ipc';
  import { countOf } from '../../shared/text/prose';
  import Modal from '../common/Modal.svelte';

  const { story, onclose }: { story: StoryInfo; onclose: () => void } = $props();
  const unlisted = $derived(story.problemCount - story.problems.length);
</script>

<Modal title="Problems in this story" isWide {onclose}>
  {#if story.problemCount === 0}
    <p>None were found.</p>
  {:else}
    <p class="soft">The rest of the story still plays. Mend the file, then open it again.</p>
    <ul>
      {#each story.problems as problem (problem)}
        <li>
          <p class="where">
            <strong class={problem.severity}>{problem.severity}</strong>
            {problem.file}{problem.line === null ? '' : `, line ${problem.line}`}
          </p>
          <p>{problem.message}</p>
        </li>
      {/each}
    </ul>
    {#if unlisted > 0}<p class="soft">And {countOf(unlisted, 'more problem')}.</p>{/if}
  {/if}
</Modal>

<style>
  li {
    padding: var(--space-3) 0;
    border-top: 1px solid var(--line);
  }
  .where {
    color: var(--ink-soft);
    font-size: var(--text-small);
  }
  strong {
    margin-right: var(--space-1);
    text-transform: capitalize;
  }
  .error {
    color: var(--danger);
  }
  .warning {
    color: var(--warning);
  }
</style>
