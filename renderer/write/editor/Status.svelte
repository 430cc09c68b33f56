<!-- What the last edit did, or why it was refused. -->
<script lang="ts" module>
  /**
   * What a new JSON copy takes over: the selected page, and the edit that the original refused. The
   * reply that names the copy may arrive before or after the copy opens, so this outlasts the editor.
   */
  let handover = $state.raw<{ path: string; page: string | null; edit: StoryEdit } | null>(null);
</script>

<script lang="ts">
  import { request } from '../../state/bridge';
  import { tick } from 'svelte';
  import type { StoryEdit } from '../../../shared/edit/story-edit';
  import type { EditorController } from './editing.svelte';
  import RefusedWords from './RefusedWords.svelte';

  const { editing }: { editing: EditorController } = $props();
  const { message, writing } = $derived(editing);
  let isCopying = $state(false);

  async function goOnInJson(edit: StoryEdit): Promise<void> {
    if (isCopying) return;
    isCopying = true;
    // The copy gets what was refused here, so leaving need not ask about it.
    const [page, { refusedTyping }] = [editing.vertex, writing];
    writing.refusedTyping = null;
    await tick();
    const path = await request('copyAsJson');
    isCopying = false;
    if (path === undefined) writing.refusedTyping ??= refusedTyping;
    else handover = { path, page, edit };
  }

  $effect(() => {
    if (handover?.path !== writing.path || !writing.outline) return;
    const { page, edit } = handover;
    handover = null;
    void editing.queue.done.then(async () => {
      if (page !== null) editing.goToVertex(page);
      if (await editing.apply(edit)) editing.report(`You are now in ${writing.name}.`);
    });
  });
</script>

<div class={['small wraps', { below: editing.isOnCanvas }]} role="status">
  {#if message}
    {const edit = $derived(message.editForJson)}
    <p class="row spread">
      <span class={message.isRefusal ? 'danger-ink' : 'soft'}>{message.text}</span>
      {#if edit}
        <button class="button" aria-disabled={isCopying} onclick={() => goOnInJson(edit)}>
          Go on in a JSON copy
        </button>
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
