import { LIMITS } from '../../limits';
import { failure, type Failure } from '../../story/diagnostics';
import { occurrences } from '../../text/occurrences';
import { excessOf } from '../capacity';
import type { SourceText } from '../decode';

/** A top-level key and the span of text that holds it with its value. */
export interface Entry {
  readonly key: string;
  readonly line: number;
  readonly start: number;
  end: number;
  /** The spans of strings in it that run over several lines. */
  wrapped?: [start: number, end: number][];
}

export interface Scan {
  /** In file order and with duplicates, both of which `JSON.parse` loses. */
  readonly entries: readonly Entry[];
  readonly repeatedFields: readonly { readonly key: string; readonly line: number }[];
  /** The text without comments, trailing commas and line breaks inside strings. */
  readonly strict: string;
  readonly hasComments: boolean;
}

/** `$schema`, `$story`, `$items` and `$map` are not vertices. */
const MOST_ENTRIES = LIMITS.vertices + 4;

function endOfString(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return text.length;
}

function endOfComment(text: string, opening: number): number {
  const isBlock = text[opening + 1] === '*';
  const close = text.indexOf(isBlock ? '*/' : '\n', opening + 2);
  if (close < 0) return text.length;
  return isBlock ? close + 2 : close;
}

function unquote(literal: string): string {
  if (!/[\\\n\t]/.test(literal)) return literal.slice(1, -1);
  try {
    return JSON.parse(mendString(literal)) as string;
  } catch {
    return literal; // The whole file is about to be refused for this escape.
  }
}

function mendString(literal: string): string {
  const paragraphs = literal.split(/\n[ \t]*\n/).map((paragraph) =>
    paragraph
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
      .join(' '),
  );
  return paragraphs.join('\\n\\n').replaceAll('\t', '\\t');
}

/** Finds a sign at or after a place that only moves forward, searching each stretch once. */
function finderOf(sign: string, text: string): (from: number) => number {
  let next = -1;
  return (from) => {
    if (next < from) next = (text.indexOf(sign, from) + 1 || Infinity) - 1;
    return next;
  };
}

/** One quick pass over what `JSON.parse` would hide or refuse. It does not check the syntax. */
export function scanJson({ file, text }: SourceText): Scan | Failure {
  const entries: Entry[] = [];
  const repeatedFields: { key: string; line: number }[] = [];
  const edits: [start: number, end: number, replacement: string][] = [];
  const keysByDepth: (Set<string> | undefined)[] = [];
  let [line, depth, comma, stringStart, stringEnd] = [1, 0, -1, 0, 0];
  let [hasComments, awaitsKey] = [false, false];
  const [nextBreak, nextTab] = [finderOf('\n', text), finderOf('\t', text)];
  // Commas and brackets count the values. Whatever else is kept in memory here counts as one too.
  let [values, valuesBeforeEntry] = [0, 0];
  const count = (more: number): Failure | null => {
    values += more;
    const here = { file, line };
    return (
      excessOf('JSON values', values, here) ??
      excessOf('JSON values under one name', values - valuesBeforeEntry, here)
    );
  };
  let excess: Failure | null = null;

  for (let at = 0; at < text.length && !excess; at++) {
    const character = text[at];
    if (character === ' ' || character === '\t') continue;
    if (character === '\n') {
      line++;
      continue;
    }
    if (character === '/' && (text[at + 1] === '/' || text[at + 1] === '*')) {
      const end = endOfComment(text, at);
      // A comment that is never closed is left in, to be refused.
      const isClosed = text[at + 1] === '/' || text.endsWith('*/', end);
      hasComments = true;
      if (isClosed) edits.push([at, end, ' ']);
      excess = count(1);
      line += occurrences('\n', text.slice(at, end));
      at = end - 1;
      continue;
    }

    if (character === '"') {
      stringStart = at;
      stringEnd = endOfString(text, at);
      if (Math.min(nextBreak(at), nextTab(at)) < stringEnd) {
        const literal = text.slice(at, stringEnd);
        const breaks = occurrences('\n', literal);
        excess = count(1 + breaks);
        if (excess) break;
        line += breaks;
        edits.push([at, stringEnd, mendString(literal)]);
        const entry = depth > 1 ? entries.at(-1) : undefined;
        if (entry) (entry.wrapped ??= []).push([at, stringEnd]);
      }
      at = stringEnd - 1;
    } else if (character === ':') {
      if (!awaitsKey) excess = count(1);
      awaitsKey = false;
      const key = unquote(text.slice(stringStart, stringEnd));
      // Spent, or a run of stray colons would read the same long string over and over.
      stringEnd = stringStart;
      if (depth === 1) {
        valuesBeforeEntry = values;
        entries.push({ key, line, start: stringStart, end: text.length });
        if (entries.length > MOST_ENTRIES) return failure('too-many-vertices', { file, line });
      } else {
        const keys = (keysByDepth[depth] ??= new Set());
        if (keys.has(key)) repeatedFields.push({ key, line });
        keys.add(key);
      }
    } else if (character === '{' || character === '[') {
      if (++depth > LIMITS.nesting) return failure('too-deep', { file, line });
      keysByDepth[depth] = undefined;
    } else if (character === '}' || character === ']') {
      if (comma >= 0) edits.push([comma, comma + 1, '']);
      const entry = --depth === 1 ? entries.at(-1) : undefined;
      if (entry) entry.end = at + 1;
    }
    comma = character === ',' ? at : -1;
    if (comma >= 0 || character === '{' || character === '[') {
      awaitsKey = true;
      excess = count(1);
    }
  }
  if (excess) return excess;
  return { entries, repeatedFields, strict: applyEdits(text, edits), hasComments };
}

function applyEdits(text: string, edits: [number, number, string][]): string {
  let done = 0;
  const pieces = edits
    .sort(([a], [b]) => a - b)
    .map(([start, end, replacement]) => {
      const piece = text.slice(done, start) + replacement;
      done = end;
      return piece;
    });
  return pieces.join('') + text.slice(done);
}
