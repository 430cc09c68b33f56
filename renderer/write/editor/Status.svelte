<!-- What the last edit did, or why it was refused. -->
<script lang="ts">
  import { request } from '../../state/bridge';
  import { app } from '../../state/app.svelte';
  import { tick } from 'svelte';
  import type { StoryEdit } from '../../../shared/edit/story-edit';
  import type { EditorController } from './editing.svelte';
  import RefusedWords from './RefusedWords.svelte';

  const { editing }: { editing: EditorController } = $props();
  const { message, writing } = $derived(editing);

  async function goOnInJson(edit: StoryEdit): Promise<void> {
    // The copy gets what was refused here, so leaving need not ask about it.
    writing.isTypingRefused = false;
    await tick();
    const page = editing.vertex;
    const copy = await request('copyAsJson');
    if (app.writing && app.writing.path === copy) app.writing.handover = { page, edit };
  }

  $effect(() => {
    const { handover, outline } = writing;
    if (!handover || !outline) return;
    writing.handover = null;
    void editing.queue.done.then(async () => {
      if (handover.page !== null) editing.goToVertex(handover.page);
      if (await editing.apply(handover.edit)) editing.report(`You are now in ${writing.name}.`);
    });
  });
</script>

<div class={['small wraps', { below: editing.isOnCanvas }]} role="status">
  {#if message}
    {const edit = $derived(message.editForJson)}
    <p class="row spread">
      <span class={message.isRefusal ? 'danger-ink' : 'soft'}>{message.text}</span>
      {#if edit}
        <button class="button" onclick={() => goOnInJson(edit)}>Go on in a JSON copy</button>
      {/if}
    </p>
  {/if}
</div>
<RefusedWords {writing} />

<style>
  p {
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  /* A message above the canvas would push the pages from under the pointer. */
  .below {
    order: 1;
  }
  .below p {
    border-block: 1px solid var(--line);
    border-bottom: none;
  }
</style>
