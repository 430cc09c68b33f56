<!-- Typing that the story refused and the card no longer shows. It stays until the author discards it. -->
<script lang="ts">
  import { request } from '../../state/bridge';
  import type { Writing } from '../../state/writing.svelte';

  const { writing }: { writing: Writing } = $props();
  $effect(
    () =>
      void request('keepRefusedWords', writing.refusedWords.concat(writing.refusedTyping ?? [])),
  );
</script>

{#if writing.refusedWords.length > 0}
  <section class="strip stack tight small" aria-label="Words that are not in the story">
    <div class="inline spread">
      <p role="alert">These words could not go into the story. Copy any that you want.</p>
      <button class="button" onclick={() => (writing.refusedWords = [])}>Discard</button>
    </div>
    <textarea
      class="field"
      aria-label="Your words"
      readonly
      value={writing.refusedWords.join('\n\n')}></textarea>
  </section>
{/if}

<style>
  section {
    order: 1;
    padding: var(--space-2) var(--space-4);
    box-shadow: inset 4px 0 var(--warning);
  }
  textarea {
    max-height: 20vh;
    font: inherit;
    resize: none;
    field-sizing: content;
  }
</style>
