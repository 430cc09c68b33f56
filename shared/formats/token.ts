import { findMarkers, type ProseState } from '../story/markers';
import { cleanName, cleanText } from '../util/text/clean';

/**
 * A `name` token defines a vertex, and an `anchor` a place inside one, such as a stitch in ink. A `link`
 * token refers to a vertex, from a choice, a map or a condition.
 */
export type TokenKind =
  | 'name'
  | 'link'
  | 'anchor'
  | 'item'
  | 'variable'
  | 'verb'
  | 'field'
  | 'keyword'
  | 'marker'
  | 'heading'
  | 'comment'
  | 'punctuation'
  | 'text';

export interface Token {
  readonly kind: TokenKind;
  readonly from: number;
  readonly to: number;
  /** The name in the token, as the loader would read it. Absent while the syntax is unfinished. */
  readonly name?: string;
  /** The full name of an anchor, or of the one that a link means if the story has it. */
  readonly anchor?: string;
  /** Adds the quotes or escapes that a name needs in this position. */
  readonly spell?: (name: string) => string;
  /** Words that may stand here in place of a name. */
  readonly otherWords?: readonly string[];
  /** A vertex that cannot be named here. */
  readonly notOffered?: string;
  /** For completion in a rule: the keywords allowed here, and those that could follow an item. */
  readonly keywords?: readonly string[];
  readonly afterItem?: readonly string[];
  /** In Twee, the name letter for letter and with any spaces round it, as Twine takes it. */
  readonly exact?: string;
  /** Whether Harlowe parses the token's text as markup, as it does the target of a link. */
  readonly isMarkup?: boolean;
  /** If the name is also the label, as in `[[To]]`, the separator to put before a new target. */
  readonly afterLabel?: string;
  /** Whether the token is a `{name}` in a text, which shows the value of a declared counter. */
  readonly isShown?: boolean;
  /** In JSON, the keys that lead to the token. */
  readonly path?: readonly string[];
}

export type IsVertex = (name: string) => boolean;

/** What a JSON string holds. */
export type Quoted = 'prose' | 'rule' | 'name';

export interface LineReading {
  /** The tokens in order, with offsets from the start of the line. */
  readonly tokens: readonly Token[];
  readonly next: LineReader;
  /** The kind of string that the line ends in the middle of, in a format that has strings. */
  readonly endsIn?: Quoted;
}

/**
 * Reads one line and gives the reader of the next. A reader never changes, so an editor can keep one
 * for each line and start again from the line that was edited.
 */
export interface LineReader {
  /** The vertex that the previous line belongs to. */
  readonly vertex: string | null;
  readonly read: (line: string, isVertex: IsVertex) => LineReading;
}

/**
 * Tokenises many lines at once, for formats in which a line's meaning depends on the lines below it.
 * Unless `isWhole`, the lines are an excerpt, and the first and last of them may be misread.
 */
export type BlockReader = (
  lines: readonly string[],
  isVertex: IsVertex,
  isWhole: boolean,
) => Token[][];

export type SpanReader = LineReader | BlockReader;

export function nameOf(written: string): string {
  return cleanName(cleanText(written));
}

/** A token for part of a line without the spaces round it, or none if that part is blank. */
export function span(
  kind: TokenKind,
  line: string,
  start = 0,
  end = line.length,
  more?: Partial<Token>,
): Token[] {
  const text = line.slice(start, end);
  const from = start + text.length - text.trimStart().length;
  const to = start + text.trimEnd().length;
  return from < to ? [{ kind, from, to, ...more }] : [];
}

/** Like `span`, for a token whose text is a name. */
export function namedSpan(kind: TokenKind, line: string, start = 0, end = line.length): Token[] {
  return span(kind, line, start, end, { name: nameOf(line.slice(start, end)) });
}

/** Tokens for the letters that label choices, such as `a)`, found in the same way as in play. */
export function markersIn(text: string, state?: ProseState): Token[] {
  const markers = findMarkers(text, state);
  return markers.map(({ start, end }) => ({ kind: 'marker', from: start, to: end }));
}

/** The tokens of a whole text, with offsets from its start. */
export function tokensOf(text: string, first: SpanReader, isVertex: IsVertex): Token[] {
  const lines = text.split('\n');
  const block = typeof first === 'function' ? first(lines, isVertex, true) : [];
  let [reader, end] = [first, 0];
  return lines.flatMap((line, at) => {
    let tokens: readonly Token[] = block[at] ?? [];
    if (typeof reader !== 'function') ({ tokens, next: reader } = reader.read(line, isVertex));
    const start = end;
    end += line.length + 1;
    return tokens.map((token) => shifted(token, start));
  });
}

export function shifted(token: Token, by: number): Token {
  return { ...token, from: token.from + by, to: token.to + by };
}
