<script lang="ts">
  import type { EditorController } from '../editor/editing.svelte';

  interface Props {
    editing: EditorController;
    value: string;
    onchange: (text: string) => void;
    label: string;
    /** Whether the text is a Twee passage's markup, and not plain prose. */
    isMarkup?: boolean;
  }

  const { editing, value, onchange, label, isMarkup = false }: Props = $props();
</script>

<textarea
  class="field"
  aria-label={label}
  spellcheck={!isMarkup}
  disabled={!editing.writing.outline}
  {value}
  oninput={({ currentTarget }) => onchange(currentTarget.value)}></textarea>

<style>
  textarea {
    min-height: 6rem;
    color: inherit;
    font: 1rem / 1.5 var(--font-serif);
    field-sizing: content;
    resize: none;
  }
</style>
