import { findMarkers, type ProseState } from '../story/markers';
import { cleanName, cleanText } from '../util/text/clean';

/** A vertex is defined by a `name` and used by a `link`, be that a choice, a cell or a condition. */
export type TokenKind =
  | 'name'
  | 'link'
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
  /** What it names, as the story's reader would take it. Unfinished syntax names nothing. */
  readonly name?: string;
  /** How a name is written here, if it takes quotes or escapes. */
  readonly spell?: (name: string) => string;
  /** Words that may stand here in place of a name. */
  readonly otherWords?: readonly string[];
  /** In a rule, the keywords that may stand here, and the one that would follow an item. */
  readonly keywords?: readonly string[];
  readonly afterItem?: string;
  /** In Twee, the name letter for letter and with any spaces round it, as Twine takes it. */
  readonly exact?: string;
  /** Whether Harlowe would read it as markup, as it does the target of a link. */
  readonly isMarkup?: boolean;
  /** If the player reads it too, as in `[[To]]`: the signs that would part a target from it. */
  readonly afterLabel?: string;
  /** Whether it stands in braces in a text, which shows its value if it is a declared counter. */
  readonly isShown?: boolean;
  /** In JSON, the keys that lead to it. */
  readonly path?: readonly string[];
}

export type IsVertex = (name: string) => boolean;

/** What a pair of quotes holds. */
export type Quoted = 'prose' | 'rule' | 'name';

export interface LineReading {
  /** In order of position, which counts from the start of the line. */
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
  /** The vertex that the lines so far have ended in. */
  readonly vertex: string | null;
  readonly read: (line: string, isVertex: IsVertex) => LineReading;
}

/**
 * For a file whose lines are told apart by those below them too: the tokens of each of a run of
 * lines. The run is the whole file, or an excerpt whose first and last lines may be misread.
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

/** Likewise, for a token that names what it says. */
export function namedSpan(kind: TokenKind, line: string, start = 0, end = line.length): Token[] {
  return span(kind, line, start, end, { name: nameOf(line.slice(start, end)) });
}

/** The letters that label choices, as play finds them. */
export function markersIn(text: string, state?: ProseState): Token[] {
  const markers = findMarkers(text, state);
  return markers.map(({ start, end }) => ({ kind: 'marker', from: start, to: end }));
}

/** The tokens of a whole text, with positions that count from its start. */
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
