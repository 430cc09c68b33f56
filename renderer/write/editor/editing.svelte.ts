import { setDiagnostics } from '@codemirror/lint';
import { openSearchPanel } from '@codemirror/search';
import type { EditorState } from '@codemirror/state';
import type { Token } from '../../../shared/formats/token';
import type { OpenFile } from '../../../shared/ipc/write';
import type { Diagnostic } from '../../../shared/story/diagnostics';
import { countOf, quoted } from '../../../shared/text/prose';
import type { Refusal } from '../../../shared/write/refactor/refactorings';
import { PARTS, type Edits, type Part } from '../../../shared/formats/texts';
import { request } from '../../state/bridge';
import type { Writing } from '../../state/writing.svelte';
import { extensionsFor } from './extensions';
import { Names } from './names';
import { OpenFiles } from './open-files';
import { placeDiagnostics, placeOf, type Place, type Placing } from './place-diagnostics';
import { linesOf, setContext } from './story-lines';

export type Question = { readonly type: 'go' } | { readonly type: 'rename'; readonly name: string };

const CHANGED_MEANWHILE = 'The text changed meanwhile, so nothing was done. Try again.';

/** What the editor is doing: the link between the story, its bar and its text. */
export class Editing {
  part = $state<Part>('main');
  /** The vertex that the cursor is in. */
  vertex = $state<string | null>(null);
  /** The vertex that Rename would act on: the one linked to at the cursor, else the one around it. */
  subject = $state<string | null>(null);
  /** The name at the cursor, if no vertex has it. */
  missing = $state<string | null>(null);
  question = $state.raw<Question | null>(null);
  message = $state.raw<{ text: string; isRefusal: boolean } | null>(null);
  names = $state.raw(new Names(null));
  /** Whether the graph has taken the text's share of the window. */
  isHidden = $state(false);

  readonly files: OpenFiles;
  private revisions: Partial<Record<Part, number>> = {};

  constructor(
    host: HTMLElement,
    readonly writing: Writing,
  ) {
    const extensions = extensionsFor({
      follow: (mention) => this.follow(mention),
      goTo: () => this.ask({ type: 'go' }),
      rename: () => this.askToRename(),
      create: () => this.createAtCursor(),
      travel: (direction) => this.files.travel(direction),
    });
    this.files = new OpenFiles(host, extensions, {
      edited: (part, changes) => {
        this.message = null;
        const revision = writing.files.find((file) => file.part === part)?.revision ?? 0;
        void request('edit', { part, revision, changes });
      },
      updated: (part, state) => this.followCursor(part, state),
    });
  }

  /** Catches up with the story. */
  refresh(): void {
    const { files, format, outline } = this.writing;
    if (outline !== this.names.outline) this.names = new Names(outline);
    const known = this.revisions;
    this.revisions = Object.fromEntries(files.map(({ part, revision }) => [part, revision]));
    for (const part of PARTS)
      if (part !== 'main' && !(part in this.revisions)) this.files.close(part);
    for (const file of files) {
      const context = { format, part: file.part, names: this.names };
      if (known[file.part] !== file.revision) this.files.load(file.text, context);
      this.files.update(file.part, { effects: setContext.of(context) }, this.marksFor(file));
    }
  }

  focus(): void {
    this.files.view.focus();
  }

  find(): void {
    openSearchPanel(this.files.view);
  }

  ask(question: Question | null): void {
    this.question = question;
    this.message = null;
    if (!question) this.focus();
  }

  askToRename(): void {
    if (this.subject === null) this.refuse('Put the cursor on what you want to rename.');
    else this.ask({ type: 'rename', name: this.subject });
  }

  goToVertex(name: string): void {
    const state = this.files.stateOf('main');
    const position = state && linesOf(state).definitionOf(name);
    if (position === undefined) this.refuse(`Nothing is named ${quoted(name)} yet.`);
    else this.reveal('main', position);
  }

  /** Where a problem is in the text as it now stands. */
  placeOf(problem: Diagnostic): (Place & { part: Part }) | undefined {
    const part = this.writing.files.find(({ name }) => name === problem.file)?.part ?? 'main';
    const state = this.files.stateOf(part);
    return state && { part, ...placeOf(problem, this.placing(part, state)) };
  }

  goToProblem(problem: Diagnostic): void {
    const place = this.placeOf(problem);
    if (place) this.reveal(place.part, place.from);
  }

  async rename(from: string, to: string): Promise<void> {
    const result = await this.change(() => request('rename', { from, to }));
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
    this.isHidden = false;
    if (result) this.reveal('main', result.cursor);
  }

  createAtCursor(): void {
    if (this.missing === null) this.refuse('Put the cursor on a link that leads nowhere yet.');
    else void this.create(this.missing);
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
    return { doc, missing: part === 'main' ? (this.writing.outline?.missing ?? []) : null };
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
    send: () => Promise<Result | Refusal | undefined>,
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
    this.missing = target || !this.names.outline ? null : (link ?? null);
  }
}
