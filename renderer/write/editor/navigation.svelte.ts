import type { EditorState } from '@codemirror/state';
import { tick } from 'svelte';
import type { StoryEdit } from '../../../shared/edit/story-edit';
import { isTextOnly } from '../../../shared/formats/editing';
import type { Part } from '../../../shared/formats/texts';
import type { Token } from '../../../shared/formats/token';
import { quoted } from '../../../shared/util/text/prose';
import { withinLimit } from '../../../shared/util/within-limit';
import type { Writing } from '../../state/writing.svelte';
import { StoryNames } from './names';
import type { OpenFiles } from './open-files';
import { linesOf } from './story-lines';
import { holdsVertices } from './text-problems';
import type { TypeAhead } from './type-ahead';

export type SidePane = 'Card' | 'Preview' | 'Problems' | 'Tests' | 'Checklist';
type BarQuestion = { readonly type: 'go' } | { readonly type: 'rename'; readonly name: string };

const CANVAS = '[role=application]';
/** A card that never comes must not keep the keyboard waiting. */
const LONGEST_WAIT_MS = 3000;

/** Where the author is in the editor: the selected page, the view and pane on show, and the focus. */
export abstract class EditorNavigation {
  part = $state<Part>('main');
  /** The vertex that the cursor is in. */
  vertex = $state<string | null>(null);
  /** The vertex that Rename would act on: the one linked to at the cursor, else the one around it. */
  subject = $state<string | null>(null);
  /** The name that Create would act on: the nearest on the cursor's line that no vertex has. */
  missing = $state<string | null>(null);
  question = $state.raw<BarQuestion | null>(null);
  /** `editForJson` is an edit that only a JSON copy of the story could take as it was meant. */
  message = $state.raw<{ text: string; isRefusal: boolean; editForJson?: StoryEdit } | null>(null);
  names = $state.raw(new StoryNames(null));
  /** Counts each time that the cursor is sent to a place, even within the selected page. */
  jumps = $state(0);
  /** The pane on show beside each view. */
  readonly panes = $state<Record<Writing['view'], SidePane>>({ canvas: 'Card', text: 'Preview' });

  /** While this is set, the card takes the keyboard once it shows the selected page, and calls it. */
  onCardReady = $state<(() => void) | null>(null);
  /** Whether the canvas has nothing selected, wherever the text's cursor is. */
  private isDeselected = false;

  abstract readonly files: OpenFiles;
  abstract readonly typeAhead: TypeAhead;

  constructor(
    private readonly host: HTMLElement,
    readonly writing: Writing,
  ) {}

  get isOnCanvas(): boolean {
    return this.writing.view === 'canvas';
  }

  get isTextOnly(): boolean {
    return isTextOnly(this.writing.format);
  }

  /** Gives the keyboard to the text or the canvas, whichever is on show. */
  focus(): void {
    if (this.isOnCanvas) this.host.parentElement?.querySelector<HTMLElement>(CANVAS)?.focus();
    else this.files.view.focus();
  }

  async show(view: Writing['view']): Promise<void> {
    if (view !== this.writing.view) this.writing.setView(view);
    await tick();
    this.files.revealCursor();
    this.focus();
  }

  showPane(pane: SidePane): void {
    this.panes[this.writing.view] = pane;
  }

  /** Goes to where the selected page is written: its card, or with none its text. */
  showCard(): void {
    if (this.isTextOnly) return void this.show('text');
    this.showPane('Card');
    this.onCardReady?.();
    const ready = new Promise<void>((done) => (this.onCardReady = done));
    void this.typeAhead.during(withinLimit(ready, LONGEST_WAIT_MS));
  }

  /** Selects no page, so that the card shows the story's own fields. */
  deselect(): void {
    this.isDeselected = true;
    this.vertex = this.subject = null;
  }

  ask(question: BarQuestion | null): void {
    this.question = question;
    this.message = null;
    if (!question) this.focus();
  }

  /** Moves the cursor and leaves the keyboard where it is, so that a stray key edits nothing. */
  goToVertex(name: string): void {
    const place = this.definitionOf(name);
    if (place === undefined) this.refuse(`Nothing is named ${quoted(name)} yet.`);
    else this.reveal(...place);
  }

  goToLine(line: number, file?: string): void {
    const part = this.writing.partOf(file);
    const doc = this.files.stateOf(part)?.doc;
    if (doc) this.reveal(part, doc.line(Math.min(line, doc.lines)).from);
    void this.show('text');
  }

  /** A vertex that the analysis has not seen yet may be in any file. */
  protected definitionOf(name: string): [Part, number] | undefined {
    const known = this.names.vertex(name);
    const { writing } = this;
    const parts = known ? [writing.partOf(known.file)] : writing.files.map(({ part }) => part);
    for (const part of parts.filter(holdsVertices)) {
      const state = this.files.stateOf(part);
      const position = state && linesOf(state).definitionOf(name);
      if (position !== undefined) return [part, position];
    }
    return undefined;
  }

  protected followLink({ name = '', anchor }: Token): void {
    this.goToVertex(anchor !== undefined && this.definitionOf(anchor) ? anchor : name);
  }

  /** Goes to where an item or a counter is declared. */
  protected goToEntry(mention: Token): void {
    const { kind, name = '' } = mention;
    const entry = linesOf(this.files.view.state).entryOf(mention);
    const section = kind === 'item' ? '$items' : '$counters';
    if (entry === undefined) this.refuse(`${quoted(name)} has no entry in "${section}".`);
    else this.reveal('main', entry);
  }

  protected reveal(part: Part, position: number): void {
    this.question = null;
    this.message = null;
    this.isDeselected = false;
    this.jumps++;
    this.files.reveal(part, position);
  }

  protected refuse(text: string): void {
    this.message = { text, isRefusal: true };
  }

  protected followCursor(part: Part, state: EditorState): void {
    if ((this.isDeselected &&= this.isOnCanvas)) return;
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
