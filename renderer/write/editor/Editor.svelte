<script lang="ts">
  import { untrack } from 'svelte';
  import type { Writing } from '../../state/writing.svelte';
  import Bar from './Bar.svelte';
  import Doubts from './Doubts.svelte';
  import { EditorController } from './editing.svelte';
  import FileTabs from './FileTabs.svelte';
  import Status from './Status.svelte';
  import { focusedElement } from './type-ahead';
  import WordCount from './WordCount.svelte';

  let { writing, editing = $bindable() }: { writing: Writing; editing?: EditorController } =
    $props();
  const id = $props.id();

  const hasTabs = $derived(writing.files.length > 1 && writing.view === 'text');
  const isMac = navigator.userAgent.includes('Mac');
  // Derived by itself, so that a new list with the same contents refreshes nothing.
  const files = $derived(writing.files.map((file) => [file.part, file.name, file.revision]).join());
  const inputs = $derived([files, writing.format, writing.outline, writing.analysis]);

  /** The text box that has the focus, be it in the page or in the editor's search panel. */
  function focusedTextBox(): HTMLInputElement | null {
    const active = focusedElement();
    return active instanceof HTMLInputElement ? active : null;
  }

  /** The browser has one history for the whole page, and would undo typing wherever it was done. */
  function keepHistoryToTextBox(event: InputEvent): void {
    if (!event.inputType.startsWith('history') || event.composedPath()[0] === focusedTextBox())
      return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** A text box has a history of its own, except on the card, where typing changes the story. */
  function isStoryHistory(): boolean {
    const box = focusedTextBox();
    return !box || box.closest('.story-card') !== null;
  }

  function obey(command: Parameters<NonNullable<Writing['onMenu']>>[0]): void {
    if (command === 'switch-view') void editing?.show(editing.isOnCanvas ? 'text' : 'canvas');
    else if (command === 'confirm-typing') void editing?.queue.confirm();
    else if (isStoryHistory()) editing?.travel(command);
  }

  /** These shortcuts work wherever the focus is on the screen. */
  function press(event: KeyboardEvent): void {
    if (!editing || event.defaultPrevented || document.querySelector('dialog[open]')) return;
    const key = chordOf(event);
    if (key === 'Mod-t') obey('switch-view');
    else if (key === 'Mod-p') editing.ask({ type: 'go' });
    else if (key === 'Mod-f' && !editing.isOnCanvas) editing.find();
    else if (key === 'escape' && editing.isOnCanvas) editing.focus();
    else if (key === 'f2') editing.askToRename();
    else if (key === 'Mod-z' && isStoryHistory()) obey('undo');
    else if (['Mod-Shift-z', 'Mod-y'].includes(key) && isStoryHistory()) obey('redo');
    else return;
    event.preventDefault();
  }

  function chordOf({ key, code, metaKey, ctrlKey, shiftKey, altKey }: KeyboardEvent): string {
    const held = [(isMac ? metaKey : ctrlKey) && 'Mod', shiftKey && 'Shift', altKey && 'Alt'];
    // On a keyboard for another script, a shortcut goes by the Latin letter in the same place.
    const name = /^[ -~]+$/.test(key) ? key : code.replace('Key', '');
    return [...held.filter(Boolean), name.toLowerCase()].join('-');
  }

  function mount(host: HTMLElement): () => void {
    const mounted = untrack(() => new EditorController(host, writing));
    editing = mounted;
    mounted.writing.onMenu = obey;
    $effect.pre(() => {
      if (inputs[0]) untrack(() => mounted.refresh());
    });
    void untrack(() => mounted.show(writing.view));
    return () => mounted.files.view.destroy();
  }
</script>

<svelte:window
  onbeforeinputcapture={keepHistoryToTextBox}
  onkeydowncapture={(event: KeyboardEvent) => editing?.typeAhead.hold(event)}
  onkeydown={press}
/>

<main class="pane">
  {#if editing}
    <Bar {editing} modifier={isMac ? 'Cmd' : 'Ctrl'} />
    {#if hasTabs}<FileTabs {editing} panel={id} />{/if}
    <Status {editing} />
    <Doubts {editing} />
    <WordCount {editing} />
    {#if editing.isOnCanvas}
      {#await import('../canvas/Canvas.svelte') then { default: Canvas }}
        <Canvas {editing} />
      {/await}
    {/if}
  {/if}
  <!-- The text stays mounted behind the canvas, since it holds the undo history. -->
  <div
    {id}
    hidden={writing.view === 'canvas'}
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
