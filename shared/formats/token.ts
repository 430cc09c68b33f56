import { cleanName, cleanText } from '../text/clean';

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
  /** Whether the player reads it too, as in Twee's `[[To]]`. */
  readonly isLabel?: boolean;
  /** In JSON, the keys that lead to it. */
  readonly path?: readonly string[];
}

export type IsVertex = (name: string) => boolean;

export interface LineReading {
  /** In order of position, which counts from the start of the line. */
  readonly tokens: readonly Token[];
  readonly next: LineReader;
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

export function nameOf(written: string): string {
  return cleanName(cleanText(written));
}

/** A token for part of a line without the spaces round it, or none if that part is blank. */
export function span(kind: TokenKind, line: string, start = 0, end = line.length): Token[] {
  const text = line.slice(start, end);
  const from = start + text.length - text.trimStart().length;
  const to = start + text.trimEnd().length;
  return from < to ? [{ kind, from, to }] : [];
}

/** Likewise, for a token that names what it says. */
export function namedSpan(kind: TokenKind, line: string, start = 0, end = line.length): Token[] {
  const name = nameOf(line.slice(start, end));
  return span(kind, line, start, end).map((token) => ({ ...token, name }));
}

/** The letters that label choices: `a)` and `(a)`. */
export function markersIn(line: string, start = 0, end = line.length): Token[] {
  const found = line.slice(start, end).matchAll(/(?<![^\s"])\(?[a-z]\)/gi);
  return Array.from(found, ({ 0: marker, index }) => ({
    kind: 'marker',
    from: start + index,
    to: start + index + marker.length,
  }));
}

/** The tokens of a whole text, with positions that count from its start. */
export function tokensOf(text: string, first: LineReader, isVertex: IsVertex): Token[] {
  const all: Token[] = [];
  let [reader, start] = [first, 0];
  for (const line of text.split('\n')) {
    const { tokens, next } = reader.read(line, isVertex);
    for (const token of tokens) all.push(shifted(token, start));
    reader = next;
    start += line.length + 1;
  }
  return all;
}

export function shifted(token: Token, by: number): Token {
  return { ...token, from: token.from + by, to: token.to + by };
}
