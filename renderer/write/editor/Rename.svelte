<script lang="ts">
  import { untrack } from 'svelte';
  import { quoted } from '../../../shared/util/text/prose';
  import type { EditorController } from './editing.svelte';

  const { editing, name }: { editing: EditorController; name: string } = $props();
  const id = $props.id();
  let wanted = $state(untrack(() => name));
  /** While this is set the box is read-only, so that keys are held for whatever comes next. */
  let isBusy = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await editing.typeAhead.during(editing.rename(name, wanted).finally(() => (isBusy = false)));
  }

  function cancelOnEscape({ key }: KeyboardEvent): void {
    if (key === 'Escape') editing.ask(null);
  }

  function takeFocus(input: HTMLInputElement): void {
    input.focus();
    input.select();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<form class="inline" onsubmit={submit} onkeydown={cancelOnEscape}>
  <label class="clipped" for={id}>Rename {quoted(name)} to</label>
  <input
    {id}
    class="field"
    spellcheck="false"
    readonly={isBusy}
    bind:value={wanted}
    {@attach takeFocus}
  />
  <button class="button primary">Rename</button>
  <button type="button" class="button quiet" onclick={() => editing.ask(null)}> Cancel </button>
</form>

<style>
  form {
    flex: 1;
    min-width: 0;
    padding-left: var(--space-2);
  }
  input {
    flex: 1 0 5rem;
    width: 0;
    max-width: 18rem;
  }
</style>
