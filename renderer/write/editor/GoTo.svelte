<script lang="ts">
  import { countOf } from '../../../shared/util/text/prose';
  import Picker, { type PickerOption } from '../card/Picker.svelte';
  import { matching } from '../matching';
  import type { EditorController } from './editing.svelte';

  const { editing, noun }: { editing: EditorController; noun: string } = $props();
  const words = $derived(editing.writing.analysis?.words?.byVertex);
  const options = $derived(
    (editing.names.outline?.vertices ?? []).map(({ name, file, line }, at) => ({
      value: name,
      hint: editing.isOnCanvas ? countOf(words?.[at] ?? 0, 'word') : (file ?? `line ${line}`),
    })),
  );

  /** A name that has just been typed is in the text before it is in the list, so it can be picked. */
  const newLabel = (typed: string): string | false =>
    matching(editing.names.vertices, typed, String).length === 0 &&
    `No ${noun} has that in its name.`;

  function onpick({ value }: PickerOption): void {
    editing.goToVertex(value);
    if (!editing.question) editing.focus();
  }

  /** After Escape the editor gets the keyboard back. After a click elsewhere it must not take it. */
  function oncancel(): void {
    if (document.activeElement?.closest('.go')) editing.focus();
    if (editing.question?.type === 'go') editing.question = null;
  }
</script>

<div class="go stack">
  <Picker
    label="Go to {noun}"
    placeholder="Go to {noun}…"
    {options}
    {newLabel}
    {onpick}
    {oncancel}
  />
</div>

<style>
  .go {
    flex: 0 1 22rem;
  }
  .go :global(ul) {
    width: anchor-size(width);
    max-height: min(32rem, 70vh);
  }
  .go :global(li) {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
  }
  .go :global(li div) {
    flex: none;
    max-width: 50%;
  }
</style>
