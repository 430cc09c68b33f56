<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { notices } from '../state/notices.svelte';
  import IconButton from './IconButton.svelte';

  /** The id of the dialog that this is in, if any. */
  const { dialog }: { dialog?: string } = $props();
  const shown = $derived(notices.dialogs.at(-1) === dialog ? notices.shown : []);
</script>

<div class={['notices stack', { low: dialog !== undefined }]}>
  {#each shown as notice (notice)}
    <div
      class="notice card inline {notice.tone}"
      role={notice.tone === 'problem' ? 'alert' : 'status'}
    >
      <p class="grow"><strong>{notice.title}</strong>{notice.text}</p>
      <IconButton icon={X} label="Dismiss" onclick={() => notices.dismiss(notice)} />
    </div>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    z-index: 3;
    /* Clear of the bars at the top and of the command box. */
    bottom: 4.75rem;
    right: var(--space-4);
    width: min(26rem, 100vw - 2rem);
  }
  .low {
    bottom: var(--space-2);
  }
  .notice {
    align-items: start;
    padding: var(--space-3) var(--space-2) var(--space-3) var(--space-4);
    border-left: 4px solid var(--good);
    box-shadow: var(--shadow);
  }
  .warning {
    border-left-color: var(--warning);
  }
  .problem {
    border-left-color: var(--danger);
  }
  p {
    white-space: pre-line;
  }
  strong {
    display: block;
  }
</style>
