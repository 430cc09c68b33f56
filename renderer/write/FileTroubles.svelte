<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { TroubledFile, Trouble } from '../../shared/ipc/write';
  import { request } from '../state/bridge';

  const { files }: { files: readonly TroubledFile[] } = $props();

  const SAVE_AGAIN = 'Your text is still here. Save to write it again.';
  const EXPLANATIONS: Readonly<Record<Trouble, string>> = {
    conflict: 'was changed by another program, and differs from the text here.',
    deleted: `has been moved or deleted. ${SAVE_AGAIN}`,
    emptied: `was emptied by another program. ${SAVE_AGAIN}`,
    unreadable: 'can no longer be read. Your text is still here.',
  };
</script>

{#each files as { name, trouble } (name)}
  <div class="strip inline spaced small" role="alert">
    <TriangleAlert class="warning-ink" size={16} />
    <p class="grow"><strong>{name}</strong> {EXPLANATIONS[trouble]}</p>
    {#if trouble === 'conflict'}
      <button class="button" onclick={() => request('settleConflicts')}>Decide…</button>
    {/if}
  </div>
{/each}

<style>
  div {
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    box-shadow: inset 4px 0 var(--warning);
  }
</style>
