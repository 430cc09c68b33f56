import { StateEffect, StateField, type EditorState, type Text } from '@codemirror/state';
import type { FormatEditing } from '../../../shared/formats/format';
import type { FormatId } from '../../../shared/formats/formats';
import { EDITING, spanReader } from '../../../shared/formats/editing';
import { shifted } from '../../../shared/formats/token';
import type { BlockReader, LineReader, LineReading, Token } from '../../../shared/formats/token';
import type { Part } from '../../../shared/formats/texts';
import type { StoryNames } from './names';

export interface Context {
  readonly format: FormatId;
  readonly part: Part;
  readonly names: StoryNames;
}

interface KnownLine extends Omit<LineReading, 'next'> {
  /** The vertex that the line ends in. */
  readonly vertex: string | null;
}

const MENTIONS = new Set<Token['kind']>(['name', 'link', 'item', 'variable']);

const definedBy = ({ kind, name, anchor }: Token): string | false | undefined =>
  kind === 'name' ? name : kind === 'anchor' && anchor;

/** A `BlockReader` is given this many lines at a time, with a margin that spans any usual vertex. */
const BLOCK_LINES = 100;
const MARGIN_LINES = 150;

/**
 * A document's syntax, read only where anyone asks. An edit forgets only what it may have changed,
 * so a keystroke costs a few screenfuls of lines in any size of story.
 */
export class StoryLines {
  private readonly blocks = new Map<number, KnownLine[]>();

  constructor(
    readonly context: Context,
    private readonly doc: Text,
    /** The `LineReader` of each line, from the first. */
    private readonly readers: LineReader[] = [],
  ) {}

  edited(doc: Text, firstChange: number): StoryLines {
    return new StoryLines(this.context, doc, this.readers.slice(0, doc.lineAt(firstChange).number));
  }

  within(context: Context): StoryLines {
    const readers = context.format === this.context.format ? this.readers : [];
    return new StoryLines(context, this.doc, readers);
  }

  /** Reads a line, or some other text as if it stood on that line. */
  read(number: number, text?: string): KnownLine {
    const { readers, doc, context } = this;
    const { isVertex } = context.names;
    const first = spanReader(context.format, context.part);
    if (typeof first === 'function') return this.readInBlock(first, number, text);
    let reader = readers[Math.min(number, readers.length) - 1] ?? (readers[0] = first);
    if (readers.length < number) {
      for (const line of doc.iterLines(readers.length, number)) {
        reader = reader.read(line, isVertex).next;
        readers.push(reader);
      }
    }
    const { next, ...reading } = reader.read(text ?? doc.line(number).text, isVertex);
    return { ...reading, vertex: next.vertex };
  }

  /** The name of a vertex, an item or a counter that touches a position, placed in the document. */
  mentionAt(position: number): Token | undefined {
    const line = this.doc.lineAt(position);
    const at = position - line.from;
    const found = this.read(line.number).tokens.find(
      ({ kind, name, from, to }) => MENTIONS.has(kind) && name && from <= at && at <= to,
    );
    return found && shifted(found, line.from);
  }

  /** The names that a position's line links to, the nearest first. */
  linksNear(position: number): string[] {
    const line = this.doc.lineAt(position);
    const at = position - line.from;
    const distance = ({ from, to }: Token): number => Math.max(from - at, at - to);
    const links = this.read(line.number).tokens.filter(({ kind }) => kind === 'link');
    return links.sort((a, b) => distance(a) - distance(b)).flatMap(({ name }) => name || []);
  }

  /** The vertex whose text holds a position. One line of JSON may hold many. */
  vertexAt(position: number): string | null {
    const line = this.doc.lineAt(position);
    const { tokens, vertex } = this.read(line.number);
    const names = tokens.filter(({ kind }) => kind === 'name');
    const begun = names.filter(({ from }) => line.from + from <= position);
    return (begun.at(-1) ?? names[0])?.name ?? vertex;
  }

  /** Where a vertex or an anchor is defined. The outline's line is tried first, but may be out of date. */
  definitionOf(name: string): number | undefined {
    const known = this.context.names.vertex(name);
    const wanted = known?.name ?? name;
    const onLine = (number: number): number | undefined => {
      const { tokens } = this.read(number);
      const found = tokens.find((token) => definedBy(token) === wanted);
      return found && this.doc.line(number).from + found.from;
    };
    const likely = Math.min(known?.line ?? 1, this.doc.lines);
    let found = onLine(likely);
    for (let line = this.doc.lines; found === undefined && line > 0; line--) found = onLine(line);
    return found ?? (known && this.doc.line(likely).from);
  }

  /** Where an item or a counter has its entry, which is a key of one of the story's sections. */
  entryOf({ kind, name = '' }: Token): number | undefined {
    const isEntry = (token: Token): boolean =>
      token.kind === kind &&
      token.path?.length === 1 &&
      token.name?.toLowerCase() === name.toLowerCase();
    for (let number = 1; number <= this.doc.lines; number++) {
      const found = this.read(number).tokens.find(isEntry);
      if (found) return this.doc.line(number).from + found.from;
    }
    return undefined;
  }

  private readInBlock(read: BlockReader, number: number, text?: string): KnownLine {
    const { blocks, doc, context } = this;
    const block = number - (number % BLOCK_LINES);
    const from = Math.max(block - MARGIN_LINES, 1);
    let readings = text === undefined ? blocks.get(block) : undefined;
    if (!readings) {
      const lines = [
        ...doc.iterLines(from, Math.min(block + BLOCK_LINES + MARGIN_LINES, doc.lines + 1)),
      ];
      if (text !== undefined) lines[number - from] = text;
      let vertex: string | null = null;
      readings = read(lines, context.names.isVertex, lines.length === doc.lines).map((tokens) => {
        vertex = tokens.find(({ kind }) => kind === 'name')?.name ?? vertex;
        return { tokens, vertex };
      });
      if (text === undefined) blocks.set(block, readings);
    }
    return readings[number - from] ?? { tokens: [], vertex: null };
  }
}

export const setContext = StateEffect.define<Context>();

export const storyLines = StateField.define<StoryLines>({
  create: () => {
    throw new Error('The field needs a context: add it with init.');
  },
  update: (before, { changes, effects, newDoc }) => {
    let firstChange = Infinity;
    changes.iterChangedRanges((from) => (firstChange = Math.min(firstChange, from)));
    let lines = changes.empty ? before : before.edited(newDoc, firstChange);
    for (const effect of effects) if (effect.is(setContext)) lines = lines.within(effect.value);
    return lines;
  },
});

export function linesOf(state: EditorState): StoryLines {
  return state.field(storyLines);
}

export function layoutOf(state: EditorState): FormatEditing['layout'] {
  return EDITING[linesOf(state).context.format].layout;
}
