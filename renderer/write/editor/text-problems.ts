import { setDiagnostics } from '@codemirror/lint';
import type { EditorState, TransactionSpec } from '@codemirror/state';
import { spanReader } from '../../../shared/formats/editing';
import { exactNames, mendLinks } from '../../../shared/formats/respell';
import { fileAt, type Part } from '../../../shared/formats/texts';
import { tokensOf, type Token } from '../../../shared/formats/token';
import type { Analysis, OpenFile } from '../../../shared/ipc/write';
import type { Diagnostic } from '../../../shared/story/diagnostics';
import { countOf } from '../../../shared/util/text/prose';
import type { Writing } from '../../state/writing.svelte';
import type { StoryNames } from './names';
import type { OpenFiles } from './open-files';
import { placeDiagnostics, placeOf, type Placing, type TextRange } from './place-diagnostics';
import { linesOf } from './story-lines';

const MISSED_LINKS = new Set<Diagnostic['code']>(['inexact-link', 'name-case', 'missing-vertex']);

export const holdsVertices = (part: Part): boolean => part === 'main' || fileAt(part) !== undefined;

/** What `TextProblems` needs of the editor. */
interface ProblemHost {
  readonly writing: Writing;
  readonly files: OpenFiles;
  readonly names: StoryNames;
  create(name: string): Promise<void>;
  report(message: string): void;
}

/** The story's problems in the editor: where each is in the text, and what would mend it. */
export class TextProblems {
  private analysis: Analysis | null = null;
  private isAnalysed = (): boolean => false;
  private waiting: (() => void) | null = null;

  constructor(private readonly editor: ProblemHost) {}

  /** Where a problem is in the text as it now stands. */
  placeOf(problem: Diagnostic): (TextRange & { part: Part }) | undefined {
    const part = this.editor.writing.partOf(problem.file);
    const state = this.editor.files.stateOf(part);
    return state && { part, ...placeOf(problem, this.placing(part, state)) };
  }

  /** What mends a problem, if it is a Twine link that misses its name by spaces or capitals. */
  menderOf({ code, file, line }: Diagnostic): (() => void) | undefined {
    const { files, writing, names } = this.editor;
    const state = files.stateOf(writing.partOf(file));
    if (!state || !line || line > state.doc.lines || !MISSED_LINKS.has(code)) return undefined;
    const isNearMiss = ({ kind, exact, name = '' }: Token): boolean =>
      kind === 'link' &&
      exact !== undefined &&
      (code === 'inexact-link' || (names.vertex(name)?.name ?? name) !== name);
    return linesOf(state).read(line).tokens.some(isNearMiss) ? () => this.mend() : undefined;
  }

  marksFor({ part, name }: OpenFile): TransactionSpec {
    const state = this.editor.files.stateOf(part);
    if (!state) return {};
    const problems = this.editor.writing.problems.filter(({ file }) => file === name);
    const marks = placeDiagnostics(problems, {
      ...this.placing(part, state),
      cursor: state.selection.main.head,
      create: (missing) => void this.editor.create(missing),
      menderOf: (problem) => this.menderOf(problem),
    });
    return setDiagnostics(state, marks);
  }

  /** Acts once the marks fit the text. A second call acts at once, in case no analysis comes. */
  whenChecked(act: () => void): void {
    const isReady = this.waiting !== null || this.isAnalysed();
    this.waiting = isReady ? null : act;
    if (isReady) act();
  }

  stopWaiting(): void {
    this.waiting = null;
  }

  noteAnalysis(): void {
    const { writing, files } = this.editor;
    if (this.analysis === writing.analysis) return;
    [this.analysis, this.isAnalysed] = [writing.analysis, files.watch()];
    this.waiting?.();
    this.stopWaiting();
  }

  private mend(): void {
    const { writing, files, names } = this.editor;
    const read = writing.files.map(({ part }) => {
      const text = files.stateOf(part)?.doc.toString() ?? '';
      const tokens = tokensOf(text, spanReader(writing.format, part), names.isVertex);
      return { part, text, tokens };
    });
    const exact = read.flatMap(({ tokens }) => exactNames(tokens));
    const edits = read.map(
      ({ part, text, tokens }) => [part, mendLinks(text, tokens, exact) ?? []] as const,
    );
    files.apply(Object.fromEntries(edits));
    const count = edits.flatMap(([, changes]) => changes).length;
    this.editor.report(`Mended ${countOf(count, 'link')}.`);
  }

  private placing(part: Part, { doc }: EditorState): Placing {
    const { writing } = this.editor;
    const missing = writing.outline?.missing.filter(({ file }) => writing.partOf(file) === part);
    return { doc, missing: holdsVertices(part) ? (missing ?? []) : null };
  }
}
