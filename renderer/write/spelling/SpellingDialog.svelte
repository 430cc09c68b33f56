<!-- The spelling settings: read when the editor opens, and offered for changing. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Modal from '../../common/Modal.svelte';
  import { app } from '../../state/app.svelte';
  import { spelling } from './spelling.svelte';

  const { isOn, words } = $derived(spelling.settings);
  void spelling.change();
</script>

{#if app.panel === 'spelling'}
  <Modal title="Spelling" onclose={app.closePanel}>
    <label class="inline">
      <input type="checkbox" checked={isOn} onchange={() => spelling.change({ isOn: !isOn })} />
      Mark misspelt words in English prose
    </label>
    <h3 class="caption">My words</h3>
    <div class="row tight">
      {#each words as word, at (at)}
        <button
          class="button"
          aria-label="Remove {word}"
          onclick={() => spelling.change({ words: words.toSpliced(at, 1) })}
        >
          {word}<X size={14} />
        </button>
      {:else}
        <p class="soft">
          None yet. Right-click a marked word to add it, or press Ctrl+Space on it.
        </p>
      {/each}
    </div>
  </Modal>
{/if}
