<script lang="ts">
  import type { CheckState } from '../../shared/ipc/check';
  import { request } from '../state/bridge';

  const { check }: { check: CheckState } = $props();
</script>

{#if check.status === 'running'}
  <div class="row">
    <label>
      <span class="clipped">
        {check.now ? `Checking ${check.now}` : 'Trying every way through…'}
      </span>
      <progress value={check.progress}></progress>
    </label>
    <button class="button" onclick={() => request('cancelCheck')}>Cancel</button>
  </div>
{:else if check.status !== 'done'}
  <div class="row">
    <p role="status">
      {check.failure === null
        ? 'The check was cancelled.'
        : `The check failed because ${check.failure}.`}
    </p>
    <button class="button" onclick={() => request('checkAgain', { goal: check.goal })}>
      Check again
    </button>
  </div>
{/if}

<style>
  .row {
    gap: var(--space-4);
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--panel);
  }
  label,
  p {
    display: grid;
    flex: 1;
    min-width: 0;
  }
</style>
