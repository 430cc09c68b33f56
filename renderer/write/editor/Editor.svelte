<script lang="ts">
  import { untrack } from 'svelte';
  import type { Part } from '../../../shared/formats/texts';
  import Bar from './Bar.svelte';
  import { Editing, type EditorProps } from './editing.svelte';
  import FileTabs from './FileTabs.svelte';
  import type { Direction } from './joint-steps';
  import { focusedTextBox, keepHistoryToTextBox } from './text-boxes';

  const props: EditorProps = $props();
  const id = $props.id();
  let editing = $state.raw<Editing>();

  const hasTabs = $derived(props.files.length > 1);
  // Each is derived by itself, so that a new object with the same contents refreshes nothing.
  const files = $derived(props.files.map((file) => [file.part, file.name, file.revision]).join());
  const format = $derived(props.format);
  const outline = $derived(props.outline);
  const diagnostics = $derived(props.diagnostics);
  const inputs = $derived({ files, format, outline, diagnostics });

  /** @public */
  export function goToVertex(name: string): void {
    editing?.goToVertex(name);
  }

  /** @public */
  export function goToLine(file: string, line: number): void {
    editing?.goToLine(file, line);
  }

  /** @public */
  export async function createMissing(name: string): Promise<void> {
    await editing?.create(name);
  }

  /** @public */
  export function travel(direction: Direction): void {
    if (!focusedTextBox()) editing?.travel(direction);
  }

  /** @public */
  export function focus(): void {
    editing?.focus();
  }

  function mount(host: HTMLElement): () => void {
    const mounted = untrack(() => new Editing(host, props));
    editing = mounted;
    $effect.pre(() => {
      if (inputs.files) untrack(() => mounted.refresh());
    });
    return () => mounted.destroy();
  }
</script>

<svelte:window onbeforeinputcapture={keepHistoryToTextBox} />

<div class="editor" data-keeps-focus>
  {#if editing}
    {#if hasTabs}
      <FileTabs
        files={props.files}
        {diagnostics}
        shown={editing.part}
        panel={id}
        onshow={(part: Part) => editing?.show(part)}
      />
    {/if}
    <Bar {editing} />
  {/if}
  <div
    {id}
    class="text"
    role={hasTabs ? 'tabpanel' : undefined}
    aria-labelledby={hasTabs ? `${id}-${editing?.part ?? 'main'}` : undefined}
    {@attach mount}
  ></div>
</div>

<style>
  .editor {
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    min-width: 0;
    min-height: 0;
    background: var(--paper);
  }
  .text {
    flex: 1;
    min-height: 0;
  }
</style>
