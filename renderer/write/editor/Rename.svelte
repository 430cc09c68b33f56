<script lang="ts">
  import { untrack } from 'svelte';
  import { quoted } from '../../../shared/text/prose';
  import type { Editing } from './editing.svelte';

  const { editing, name }: { editing: Editing; name: string } = $props();
  const id = $props.id();
  let wanted = $state(untrack(() => name));
  let isBusy = false;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await editing.rename(name, wanted).finally(() => (isBusy = false));
  }

  function cancelOnEscape({ key }: KeyboardEvent): void {
    if (key === 'Escape') editing.ask(null);
  }

  function takeFocus(input: HTMLInputElement): void {
    input.focus();
    input.select();
  }
</script>

<form onsubmit={submit}>
  <label for={id}>Rename {quoted(name)} to</label>
  <input
    {id}
    class="field"
    spellcheck="false"
    bind:value={wanted}
    onkeydown={cancelOnEscape}
    {@attach takeFocus}
  />
  <button class="button primary" onkeydown={cancelOnEscape}>Rename</button>
  <button
    type="button"
    class="button quiet"
    onkeydown={cancelOnEscape}
    onclick={() => editing.ask(null)}
  >
    Cancel
  </button>
</form>

<style>
  form {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    padding-left: var(--space-2);
  }
  label {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  input {
    flex: 1 0 5rem;
    width: 0;
    max-width: 18rem;
    outline-offset: -1px;
  }
</style>
