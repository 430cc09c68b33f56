import { StateEffect, StateField, type EditorState, type Text } from '@codemirror/state';
import type { Editing } from '../../../shared/formats/format';
import type { FormatId } from '../../../shared/formats/formats';
import { EDITING, firstReader } from '../../../shared/formats/editing';
import { shifted } from '../../../shared/formats/token';
import type { LineReader, LineReading, Token } from '../../../shared/formats/token';
import type { Part } from '../../../shared/formats/texts';
import type { Names } from './names';

export interface Context {
  readonly format: FormatId;
  readonly part: Part;
  readonly names: Names;
}

/**
 * A document's syntax, read only as far down as anyone asks. An edit forgets only what lies below
 * it, so a keystroke costs a screenful of lines in any size of story.
 */
export class StoryLines {
  constructor(
    readonly context: Context,
    private readonly doc: Text,
    /** The reader of each line, from the first. */
    private readonly readers: LineReader[] = [firstReader(context.format, context.part)],
  ) {}

  edited(doc: Text, firstChange: number): StoryLines {
    return new StoryLines(this.context, doc, this.readers.slice(0, doc.lineAt(firstChange).number));
  }

  within(context: Context): StoryLines {
    const { format, names } = this.context;
    // Only in a rooms file does one line's meaning hang on the names of the others.
    const isSame =
      context.format === format && (format !== 'rooms' || context.names.hasVerticesOf(names));
    return new StoryLines(context, this.doc, isSame ? this.readers : undefined);
  }

  /** Reads a line, or some other text as if it stood on that line. */
  read(number: number, text = this.doc.line(number).text): LineReading {
    const { readers, doc, context } = this;
    const { isVertex } = context.names;
    let reader = readers[Math.min(number, readers.length) - 1] as LineReader;
    if (readers.length < number) {
      for (const line of doc.iterLines(readers.length, number)) {
        reader = reader.read(line, isVertex).next;
        readers.push(reader);
      }
    }
    return reader.read(text, isVertex);
  }

  /** The vertex's name or the link that touches a position, placed in the document. */
  mentionAt(position: number): Token | undefined {
    const line = this.doc.lineAt(position);
    const at = position - line.from;
    const found = this.read(line.number).tokens.find(
      ({ kind, name, from, to }) =>
        (kind === 'name' || kind === 'link') && name && from <= at && at <= to,
    );
    return found && shifted(found, line.from);
  }

  /** The vertex whose text holds a position. One line of JSON may hold many. */
  vertexAt(position: number): string | null {
    const line = this.doc.lineAt(position);
    const { tokens, next } = this.read(line.number);
    const names = tokens.filter(({ kind }) => kind === 'name');
    const begun = names.filter(({ from }) => line.from + from <= position);
    return (begun.at(-1) ?? names[0])?.name ?? next.vertex;
  }

  /** Where a vertex is defined. The outline's line is tried first, but may be out of date. */
  definitionOf(name: string): number | undefined {
    const known = this.context.names.vertex(name);
    const wanted = known?.name ?? name;
    const onLine = (number: number): number | undefined => {
      const { tokens } = this.read(number);
      const found = tokens.find((token) => token.kind === 'name' && token.name === wanted);
      return found && this.doc.line(number).from + found.from;
    };
    const likely = Math.min(known?.line ?? 1, this.doc.lines);
    let found = onLine(likely);
    for (let line = this.doc.lines; found === undefined && line > 0; line--) found = onLine(line);
    return found ?? (known && this.doc.line(likely).from);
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

export function layoutOf(state: EditorState): Editing['layout'] {
  return EDITING[linesOf(state).context.format].layout;
}
