import { setDiagnostics } from '@codemirror/lint';
import { openSearchPanel } from '@codemirror/search';
import type { EditorState } from '@codemirror/state';
import { tick } from 'svelte';
import { spanReader } from '../../../shared/formats/editing';
import { exactNames, mendLinks } from '../../../shared/formats/respell';
import { tokensOf, type Token } from '../../../shared/formats/token';
import type { OpenFile } from '../../../shared/ipc/write';
import type { Diagnostic } from '../../../shared/story/diagnostics';
import { countOf, quoted } from '../../../shared/util/text/prose';
import type { PossibleMention } from '../../../shared/edit/refactor/macro-mentions';
import type { EditRefusal } from '../../../shared/edit/refactor/refactorings';
import { fileAt, partsOf, type Edits, type Part } from '../../../shared/formats/texts';
import { request } from '../../state/bridge';
import type { Writing } from '../../state/writing.svelte';
import { extensionsFor } from './extensions';
import { StoryNames } from './names';
import { OpenFiles } from './open-files';
import { placeDiagnostics, placeOf, type TextRange, type Placing } from './place-diagnostics';
import { linesOf, setContext } from './story-lines';

export type BarQuestion =
  { readonly type: 'go' } | { readonly type: 'rename'; readonly name: string };

const MISSED_LINKS = new Set<Diagnostic['code']>(['inexact-link', 'name-case', 'missing-vertex']);
const CHANGED_MEANWHILE = 'The text changed meanwhile, so nothing was done. Try again.';

const holdsVertices = (part: Part): boolean => part === 'main' || fileAt(part) !== undefined;

/** What the editor is doing: the link between the story, its bar and its text. */
export class EditorController {
  part = $state<Part>('main');
  /** The vertex that the cursor is in. */
  vertex = $state<string | null>(null);
  /** The vertex that Rename would act on: the one linked to at the cursor, else the one around it. */
  subject = $state<string | null>(null);
  /** The name that Create would act on: the nearest on the cursor's line that no vertex has. */
  missing = $state<string | null>(null);
  question = $state.raw<BarQuestion | null>(null);
  message = $state.raw<{ text: string; isRefusal: boolean } | null>(null);
  /** The places that the last Rename could not be sure of. They stay while the author sees to them. */
  doubts = $state.raw<{ name: string; places: readonly PossibleMention[] } | null>(null);
  names = $state.raw(new StoryNames(null));
  /** Whether the graph has taken the text's share of the window. */
  isHidden = $state(false);

  readonly files: OpenFiles;
  private revisions: Partial<Record<Part, number>> = {};
  private analysis: Writing['analysis'] = null;
  private isAnalysed = (): boolean => false;
  private afterAnalysis: (() => void) | null = null;

  constructor(
    host: HTMLElement,
    readonly writing: Writing,
  ) {
    const extensions = extensionsFor({
      follow: (mention) => this.follow(mention),
      goTo: () => this.ask({ type: 'go' }),
      rename: () => this.askToRename(),
      create: () => this.createAtCursor(),
      whenChecked: (act) => this.whenChecked(act),
      travel: (direction) => this.files.travel(direction),
    });
    this.files = new OpenFiles(host, extensions, {
      edited: (part, changes) => {
        this.message = this.afterAnalysis = null;
        // Undo works from any pane, and its result must be seen.
        this.isHidden = false;
        const revision = writing.files.find((file) => file.part === part)?.revision ?? 0;
        void request('edit', { part, revision, changes });
      },
      updated: (part, state) => this.followCursor(part, state),
    });
  }

  /** Catches up with the story. */
  refresh(): void {
    const { files, format, outline } = this.writing;
    if (outline !== this.names.outline) this.names = new StoryNames(outline);
    const known = this.revisions;
    this.revisions = Object.fromEntries(files.map(({ part, revision }) => [part, revision]));
    for (const [part] of partsOf(known))
      if (part !== 'main' && !(part in this.revisions)) this.files.close(part);
    for (const file of files) {
      const context = { format, part: file.part, names: this.names };
      if (known[file.part] !== file.revision) this.files.load(file.text, context);
      this.files.update(file.part, { effects: setContext.of(context) }, this.marksFor(file));
    }
    if (this.analysis === this.writing.analysis) return;
    [this.analysis, this.isAnalysed] = [this.writing.analysis, this.files.watch()];
    this.afterAnalysis?.();
    this.afterAnalysis = null;
  }

  focus(): void {
    this.files.view.focus();
  }

  /** Brings the text back from behind the graph, and gives it the keyboard. */
  async showText(): Promise<void> {
    this.isHidden = false;
    await tick();
    this.focus();
  }

  find(): void {
    openSearchPanel(this.files.view);
  }

  ask(question: BarQuestion | null): void {
    this.question = question;
    this.message = null;
    if (!question) this.focus();
  }

  askToRename(): void {
    // The analysis may not know yet of a vertex that has just been typed.
    const { state } = this.files.view;
    const { kind, name: linked = '' } = linesOf(state).mentionAt(state.selection.main.head) ?? {};
    const isNew =
      kind === 'link' && !this.names.isVertex(linked) && this.definitionOf(linked) !== undefined;
    const name = isNew ? linked : this.subject;
    if (name === null) this.refuse('Put the cursor on what you want to rename.');
    else this.ask({ type: 'rename', name });
  }

  /** Moves the cursor and leaves the keyboard where it is, so that a stray key edits nothing. */
  goToVertex(name: string): void {
    const place = this.definitionOf(name);
    if (place === undefined) this.refuse(`Nothing is named ${quoted(name)} yet.`);
    else this.reveal(...place);
  }

  goToLine(line: number, file?: string): void {
    const part = this.partOf(file);
    const doc = this.files.stateOf(part)?.doc;
    if (doc) this.reveal(part, doc.line(Math.min(line, doc.lines)).from);
    this.focus();
  }

  /** Where a problem is in the text as it now stands. */
  placeOf(problem: Diagnostic): (TextRange & { part: Part }) | undefined {
    const part = this.partOf(problem.file);
    const state = this.files.stateOf(part);
    return state && { part, ...placeOf(problem, this.placing(part, state)) };
  }

  goToProblem(problem: Diagnostic): void {
    const place = this.placeOf(problem);
    if (place) this.reveal(place.part, place.from);
    this.focus();
  }

  /** What mends a problem, if it is a Twine link that misses its name by spaces or capitals. */
  menderOf({ code, file, line }: Diagnostic): (() => void) | undefined {
    const state = this.files.stateOf(this.partOf(file));
    if (!state || !line || line > state.doc.lines || !MISSED_LINKS.has(code)) return undefined;
    const isNearMiss = ({ kind, exact, name = '' }: Token): boolean =>
      kind === 'link' &&
      exact !== undefined &&
      (code === 'inexact-link' || (this.names.vertex(name)?.name ?? name) !== name);
    return linesOf(state).read(line).tokens.some(isNearMiss) ? () => this.mend() : undefined;
  }

  async rename(from: string, to: string): Promise<void> {
    const result = await this.change(async () => {
      const answer = await request('rename', { from, to });
      this.doubts = answer?.doubts?.length ? { name: from, places: answer.doubts } : null;
      return answer;
    });
    if (!result) return;
    this.ask(null);
    const files = Object.keys(result.edits).length;
    if (files === 0) return;
    const where = files > 1 ? `, in ${countOf(files, 'file')}` : '';
    this.message = {
      text: `Renamed ${quoted(from)} to ${quoted(to.trim())}${where}.`,
      isRefusal: false,
    };
  }

  async create(name: string): Promise<void> {
    const result = await this.change(() => request('createVertex', name));
    if (result) this.reveal(result.part, result.cursor);
    if (result) await this.showText();
    else this.isHidden = false;
  }

  createAtCursor(): void {
    // The analysis may be behind the text, so a name that it knows is still put to the main process.
    const { state } = this.files.view;
    const name = this.missing ?? linesOf(state).linksNear(state.selection.main.head)[0];
    if (name === undefined) this.refuse('Put the cursor on a link that leads nowhere yet.');
    else void this.create(name);
  }

  private mend(): void {
    const read = this.writing.files.map(({ part }) => {
      const text = this.files.stateOf(part)?.doc.toString() ?? '';
      const tokens = tokensOf(text, spanReader(this.writing.format, part), this.names.isVertex);
      return { part, text, tokens };
    });
    const names = read.flatMap(({ tokens }) => exactNames(tokens));
    const edits = read.map(
      ({ part, text, tokens }) => [part, mendLinks(text, tokens, names) ?? []] as const,
    );
    this.files.apply(Object.fromEntries(edits));
    const count = edits.flatMap(([, changes]) => changes).length;
    this.message = { text: `Mended ${countOf(count, 'link')}.`, isRefusal: false };
  }

  /** Asking again does not wait again, in case no analysis is on its way. */
  private whenChecked(act: () => void): void {
    const isReady = this.afterAnalysis !== null || this.isAnalysed();
    this.afterAnalysis = isReady ? null : act;
    if (isReady) act();
  }

  private partOf(file: string | undefined): Part {
    return this.writing.files.find(({ name }) => name === file)?.part ?? 'main';
  }

  /** A vertex that the analysis has not seen yet may be in any file. */
  private definitionOf(name: string): [Part, number] | undefined {
    const known = this.names.vertex(name);
    const parts = known ? [this.partOf(known.file)] : this.writing.files.map(({ part }) => part);
    for (const part of parts.filter(holdsVertices)) {
      const state = this.files.stateOf(part);
      const position = state && linesOf(state).definitionOf(name);
      if (position !== undefined) return [part, position];
    }
    return undefined;
  }

  private follow(mention: Token): void {
    const { kind, name = '' } = mention;
    if (kind === 'link') {
      this.goToVertex(name);
      return;
    }
    const entry = linesOf(this.files.view.state).entryOf(mention);
    const section = kind === 'item' ? '$items' : '$counters';
    if (entry === undefined) this.refuse(`${quoted(name)} has no entry in "${section}".`);
    else this.reveal('main', entry);
  }

  private placing(part: Part, { doc }: EditorState): Placing {
    const missing = this.writing.outline?.missing.filter(({ file }) => this.partOf(file) === part);
    return { doc, missing: holdsVertices(part) ? (missing ?? []) : null };
  }

  private reveal(part: Part, position: number): void {
    this.question = null;
    this.message = null;
    this.files.reveal(part, position);
  }

  private refuse(text: string): void {
    this.message = { text, isRefusal: true };
  }

  /** Edits count from the text as it was when they were asked for, and would garble any other. */
  private async change<Result extends { readonly edits: Edits }>(
    send: () => Promise<Result | EditRefusal | undefined>,
  ): Promise<Result | null> {
    const isUnchanged = this.files.watch();
    const result = await send();
    if (!result) return null;
    if ('refused' in result || !isUnchanged()) {
      this.refuse('refused' in result ? result.refused : CHANGED_MEANWHILE);
      return null;
    }
    this.files.apply(result.edits);
    return result;
  }

  private marksFor({ part, name }: OpenFile): ReturnType<typeof setDiagnostics> {
    const state = this.files.stateOf(part);
    if (!state) return {};
    const marks = placeDiagnostics(
      this.writing.problems.filter(({ file }) => file === name),
      {
        ...this.placing(part, state),
        cursor: state.selection.main.head,
        create: (missing) => void this.create(missing),
        menderOf: (problem) => this.menderOf(problem),
      },
    );
    return setDiagnostics(state, marks);
  }

  private followCursor(part: Part, state: EditorState): void {
    const lines = linesOf(state);
    const { head } = state.selection.main;
    const mention = lines.mentionAt(head);
    const link = mention?.kind === 'link' ? mention.name : undefined;
    const target = link === undefined ? undefined : this.names.vertex(link);
    this.part = part;
    this.vertex = lines.vertexAt(head);
    this.subject = target?.name ?? this.vertex;
    const near = link === undefined ? lines.linksNear(head) : [link];
    this.missing = (this.names.outline && near.find((name) => !this.names.isVertex(name))) ?? null;
  }
}
