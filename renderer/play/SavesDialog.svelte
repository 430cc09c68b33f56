<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { LONGEST_SAVE_NAME } from '../../shared/ipc/contract';
  import type { SaveSummary } from '../../shared/play/saves/named-saves';
  import Confirm from '../common/Confirm.svelte';
  import IconButton from '../common/IconButton.svelte';
  import Modal from '../common/Modal.svelte';
  import { offers, request } from '../state/bridge';

  const { onclose }: { onclose: () => void } = $props();
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  let saves = $state.raw<readonly SaveSummary[]>();
  let deleting = $state.raw<SaveSummary | null>(null);
  let name = $state('');

  async function refresh(): Promise<void> {
    saves = (await request('listSaves')) ?? [];
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const chosen = name;
    name = '';
    await request('save', chosen);
    await refresh();
  }

  function closeAfter(work: Promise<unknown>): void {
    void work.then(onclose);
  }

  void refresh();
</script>

<Modal title="Saves" isWide {onclose}>
  <p class="soft">
    Your place is kept after every turn. Name a moment to come back to it. A game that you restart,
    rewind or load over is kept here too.
  </p>
  <form class="row" onsubmit={save}>
    <input
      class="field grow"
      aria-label="Name of the save"
      placeholder="Name this moment"
      maxlength={LONGEST_SAVE_NAME}
      bind:value={name}
    />
    <button class="button primary">Save</button>
  </form>
  {#if saves?.length === 0}
    <p class="soft">This story has no saves yet.</p>
  {:else if saves}
    <ul>
      {#each saves as entry (entry.id)}
        <li class="row">
          <p class="grow">
            {entry.name} <small class="small soft">{dates.format(entry.savedAt)}</small>
          </p>
          <button
            class="button"
            aria-label="Load {entry.name}"
            onclick={() => closeAfter(request('loadSave', entry.id))}
          >
            Load
          </button>
          <IconButton icon={Trash} label="Delete {entry.name}" onclick={() => (deleting = entry)} />
        </li>
      {/each}
    </ul>
  {/if}
  {#if offers('exportSave')}
    <div class="row files">
      <button class="button" onclick={() => closeAfter(request('exportSave'))}>Export save…</button>
      <button class="button" onclick={() => closeAfter(request('importSave'))}>Open a save…</button>
      <button class="button" onclick={() => closeAfter(request('exportTranscript'))}>
        Export transcript…
      </button>
    </div>
  {/if}
</Modal>

{#if deleting}
  <Confirm
    title="Delete {deleting.name}?"
    text="The save is deleted for good. The game you are playing does not change."
    action="Delete"
    onconfirm={() => deleting && request('deleteSave', deleting.id).then(refresh)}
    onclose={() => (deleting = null)}
  />
{/if}

<style>
  li {
    padding: var(--space-1) 0;
  }
  small {
    display: block;
  }
  .files {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
