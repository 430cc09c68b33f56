<!-- The macros that may hold a page's name, which Rename leaves for the author to judge. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { quoted } from '../../../shared/util/text/prose';
  import IconButton from '../../common/IconButton.svelte';
  import type { EditorController } from './editing.svelte';

  const { editing }: { editing: EditorController } = $props();
</script>

{#if editing.doubts}
  {const { name, places } = $derived(editing.doubts)}
  <section class="small scrolls wraps" aria-label="Places to check">
    <div class="inline">
      <p class="grow" role="alert">
        These may depend on the name {quoted(name)}, and were not changed. Check each one.
      </p>
      <IconButton icon={X} label="Close the list" onclick={() => (editing.doubts = null)} />
    </div>
    <ul>
      {#each places as { file, line, source }, at (at)}
        <li>
          <button class="link" onclick={() => editing.goToLine(line, file)}>
            {file ? `${file}, line` : 'Line'}
            {line}
          </button>
          <code>{source}</code>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    flex: none;
    max-height: 30%;
    padding: var(--space-1) var(--space-2) var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
    box-shadow: inset 4px 0 var(--warning);
  }
  button {
    margin-right: var(--space-2);
  }
</style>
