<script lang="ts">
  import PencilLine from '@lucide/svelte/icons/pencil-line';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import Signpost from '@lucide/svelte/icons/signpost';
  import { quoted } from '../../../shared/util/text/prose';
  import type { EditorController } from './editing.svelte';
  import GoTo from './GoTo.svelte';
  import Rename from './Rename.svelte';

  const { editing }: { editing: EditorController } = $props();
  const noun = $derived(editing.names.outline?.noun ?? 'page');
  const isMac = navigator.userAgent.includes('Mac');
  const modifier = isMac ? 'Cmd' : 'Ctrl';

  /** These shortcuts also work while the focus is elsewhere on the screen. */
  function press(event: KeyboardEvent): void {
    const isChord = (isMac ? event.metaKey : event.ctrlKey) && !event.shiftKey && !event.altKey;
    if (editing.isHidden || event.defaultPrevented || document.querySelector('dialog[open]'))
      return;
    if (isChord && event.key === 'p') editing.ask({ type: 'go' });
    else if (isChord && event.key === 'f') editing.find();
    else if (event.key === 'F2') editing.askToRename();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydown={press} />

<div class="frame small">
  <div class="bar inline tight">
    {#if editing.question?.type === 'go'}
      <GoTo {editing} {noun} />
    {:else if editing.question}
      {#key editing.question}
        <Rename {editing} name={editing.question.name} />
      {/key}
    {:else}
      <button class="button quiet" title="{modifier}+P" onclick={() => editing.ask({ type: 'go' })}>
        <Signpost size={15} /> Go to {noun}
      </button>
      <button
        class="button quiet shrinks"
        title="F2"
        disabled={editing.subject === null}
        onclick={() => editing.askToRename()}
      >
        <PencilLine size={15} />
        <span class="clipped">
          Rename {editing.subject === null ? '' : quoted(editing.subject)}
        </span>
      </button>
      {#if editing.missing !== null}
        <button
          class="button quiet shrinks create"
          title="Alt+Enter"
          onclick={() => editing.createAtCursor()}
        >
          <Plus size={15} /> <span class="clipped">Create {quoted(editing.missing)}</span>
        </button>
      {/if}
      <button
        class="button quiet find"
        aria-label="Find and replace"
        title="Find and replace ({modifier}+F)"
        onclick={() => editing.find()}
      >
        <Search size={15} />
      </button>
    {/if}
  </div>
  <div class="wraps" role="status">
    {#if editing.message}
      <p class={editing.message.isRefusal ? 'danger-ink' : 'soft'}>{editing.message.text}</p>
    {/if}
  </div>
</div>

<style>
  .frame {
    border-bottom: 1px solid var(--line);
  }
  .bar {
    height: 2.5rem;
    padding: 0 var(--space-2);
  }
  .bar :global(:is(.button, .field)) {
    min-height: 1.875rem;
  }
  .bar :global(.button) {
    flex: none;
  }
  .bar .shrinks {
    flex: 0 1 auto;
  }
  .find {
    margin-left: auto;
  }
  .bar .create {
    color: var(--accent);
  }
  p {
    padding: 0 var(--space-4) var(--space-2);
  }
</style>
