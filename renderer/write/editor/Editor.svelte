<script lang="ts">
  import { untrack } from 'svelte';
  import type { Writing } from '../../state/writing.svelte';
  import Bar from './Bar.svelte';
  import Doubts from './Doubts.svelte';
  import { EditorController } from './editing.svelte';
  import FileTabs from './FileTabs.svelte';

  let { writing, editing = $bindable() }: { writing: Writing; editing?: EditorController } =
    $props();
  const id = $props.id();

  const hasTabs = $derived(writing.files.length > 1);
  // Derived by itself, so that a new list with the same contents refreshes nothing.
  const files = $derived(writing.files.map((file) => [file.part, file.name, file.revision]).join());
  const inputs = $derived([files, writing.format, writing.outline, writing.analysis]);

  /** The text box that has the focus, be it in the page or in the editor's search panel. */
  function focusedTextBox(): HTMLInputElement | null {
    const active = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;
    return active instanceof HTMLInputElement ? active : null;
  }

  /** The browser has one history for the whole page, and would undo typing wherever it was done. */
  function keepHistoryToTextBox(event: InputEvent): void {
    if (!event.inputType.startsWith('history') || event.composedPath()[0] === focusedTextBox())
      return;
    event.preventDefault();
    event.stopPropagation();
  }

  function mount(host: HTMLElement): () => void {
    const mounted = untrack(() => new EditorController(host, writing));
    editing = mounted;
    mounted.writing.onHistory = (direction) => {
      if (!focusedTextBox()) mounted.files.travel(direction);
    };
    $effect.pre(() => {
      if (inputs[0]) untrack(() => mounted.refresh());
    });
    void untrack(() => mounted.showText());
    return () => mounted.files.view.destroy();
  }

  $effect(() => {
    // The cursor may have been moved from the graph while the text was out of sight.
    if (editing?.isHidden === false) untrack(() => editing?.files.revealCursor());
  });
</script>

<svelte:window onbeforeinputcapture={keepHistoryToTextBox} />

<main class="pane" style:display={editing?.isHidden ? 'none' : undefined}>
  {#if editing}
    {#if hasTabs}<FileTabs {editing} panel={id} />{/if}
    <Bar {editing} />
    <Doubts {editing} />
  {/if}
  <div
    {id}
    role={hasTabs ? 'tabpanel' : undefined}
    aria-labelledby={hasTabs ? `${id}-${editing?.part ?? 'main'}` : undefined}
    {@attach mount}
  ></div>
</main>

<style>
  div {
    flex: 1;
    min-height: 0;
  }
</style>
