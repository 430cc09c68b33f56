<script lang="ts">
  import { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import type { FormatId } from '../../../shared/formats/formats';
  import type { Diagnostic } from '../../../shared/story/diagnostics';
  import type { Outline } from '../../../shared/write/outline';
  import type { Created, Renamed } from '../../../shared/write/refactor/results';
  import type { Part, TextChange } from '../../../shared/write/texts';

  interface Props {
    files: readonly { part: Part; name: string; text: string; revision: number }[];
    format: FormatId;
    outline: Outline | null;
    diagnostics: readonly Diagnostic[];
    onedit: (part: Part, changes: TextChange[]) => void;
    oncursor: (vertex: string | null) => void;
    onrename: (from: string, to: string) => Promise<Renamed | undefined>;
    oncreate: (name: string) => Promise<Created | undefined>;
  }

  const props: Props = $props();
  let view: EditorView | undefined;

  export function goToLine(_file: string, line: number): void {
    view?.dispatch({ selection: { anchor: view.state.doc.line(line).from }, scrollIntoView: true });
  }

  export function goToVertex(name: string): void {
    goToLine('', props.outline?.vertices.find((vertex) => vertex.name === name)?.line ?? 1);
  }

  export async function createMissing(name: string): Promise<void> {
    const result = await props.oncreate(name);
    if (result && 'edits' in result) view?.dispatch({ changes: result.edits.main });
  }

  export function focus(): void {
    view?.focus();
  }

  function mount(host: HTMLElement): () => void {
    const report = EditorView.updateListener.of((update) => {
      const changes: TextChange[] = [];
      update.changes.iterChanges((from, to, _from, _to, text) => {
        changes.push({ from, to, insert: text.toString() });
      });
      if (changes.length > 0) props.onedit('main', changes);
    });
    view = new EditorView({
      parent: host.attachShadow({ mode: 'open' }),
      doc: untrack(() => props.files[0]?.text),
      extensions: [EditorView.lineWrapping, report],
    });
    return () => view?.destroy();
  }
</script>

<div {@attach mount}></div>

<style>
  div {
    height: 100%;
    overflow: auto;
  }
</style>
