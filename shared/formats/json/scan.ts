import { visit, type JSONPath, type JSONVisitor } from 'jsonc-parser';
import { LIMITS } from '../../util/limits';
import { failure, type Failure } from '../../story/diagnostics';
import type { StoryDraft } from '../../story/draft';
import { occurrences } from '../../util/text/occurrences';
import { excessOf } from '../capacity';
import type { SourceText } from '../decode';
import { linesOf } from '../reader';
import { nameOf } from '../token';
import { unescapeJson } from '../../util/text/json-strings';
import { lexemeAt } from './lexer';

/** A top-level key, and where its value starts in the strict text. */
export interface TopLevelKey {
  readonly key: string;
  readonly line: number;
  readonly start: number;
}

interface Scan {
  /** The top-level keys in file order and with duplicates, both of which `JSON.parse` loses. */
  readonly entries: readonly TopLevelKey[];
  readonly repeatedFields: readonly Omit<TopLevelKey, 'start'>[];
  /** The text without comments, trailing commas or wrapped strings. Line numbers are unchanged. */
  readonly strict: string;
  readonly hasComments: boolean;
}

/** `$schema`, `$story`, `$items`, `$counters`, `$map` and `$layout` are not vertices. */
const MOST_ENTRIES = LIMITS.vertices + 6;

/** Joins the lines of a string that was wrapped, which strict JSON does not allow. */
export function mendString(literal: string): string {
  const paragraphs = literal
    .split(/\n[ \t]*\n/)
    .map((paragraph) => Array.from(linesOf(paragraph), ({ text }) => text).join(' '));
  return paragraphs.join('\\n\\n').replaceAll('\t', '\\t');
}

/** Finds what `JSON.parse` would hide and rewrites what it would refuse, but checks no syntax. */
export function scanJson({ file, text }: SourceText): Scan | Failure {
  const entries: TopLevelKey[] = [];
  const repeatedFields: Omit<TopLevelKey, 'start'>[] = [];
  const keysByDepth: (Set<string> | undefined)[] = [];
  // `pieces` is the strict form of the text up to offset `done`, and is `growth` characters longer.
  const pieces: string[] = [];
  let [done, growth] = [0, 0];
  let [line, depth, hasComments, awaitsKey] = [1, 0, false, false];
  let [previous, previousPiece] = ['', 0];
  // Values are counted by their commas and brackets. Anything else that takes memory counts as one too.
  let [values, valuesBeforeEntry] = [0, 0];
  const count = (more: number): Failure | null =>
    excessOf('JSON values', (values += more), { file, line }) ??
    excessOf('JSON values under one name', values - valuesBeforeEntry, { file, line });
  const edit = (at: number, old: string, insert: string): void => {
    const breaks = occurrences('\n', old);
    pieces.push(text.slice(done, at) + insert + '\n'.repeat(breaks));
    done = at + old.length;
    growth += insert.length + breaks - old.length;
    line += breaks;
  };
  let excess: Failure | null = null;

  for (let at = 0, lexeme; at < text.length && !excess; at += lexeme.length) {
    lexeme = lexemeAt(text, at);
    const sign = lexeme[0];
    if (sign === '\n') line++;
    if (sign === '\n' || sign === ' ' || sign === '\t') continue;
    if (sign === '/' && lexeme !== '/') {
      hasComments = true;
      excess = count(1);
      // A comment that is never closed is left in, to be refused.
      if (lexeme[1] === '/' || lexeme.endsWith('*/')) edit(at, lexeme, ' ');
      continue;
    }

    let mended = lexeme;
    if (sign === '"' && (lexeme.includes('\n') || lexeme.includes('\t'))) {
      excess = count(1 + occurrences('\n', lexeme));
      if (!excess) edit(at, lexeme, (mended = mendString(lexeme)));
    } else if (sign === ':') {
      if (!awaitsKey) excess = count(1);
      awaitsKey = false;
      const key = unescapeJson(previous.slice(1, -1));
      if (depth === 1) {
        valuesBeforeEntry = values;
        entries.push({ key, line, start: at + 1 + growth });
        if (entries.length > MOST_ENTRIES) return failure('too-many-vertices', { file, line });
      } else {
        const keys = (keysByDepth[depth] ??= new Set());
        if (keys.has(key)) repeatedFields.push({ key, line });
        keys.add(key);
      }
    } else if (sign === '}' || sign === ']') {
      depth--;
      if (previous === ',') {
        // Removes a trailing comma. The empty edit ends the current piece, so the comma is last in its
        // piece.
        edit(at, '', '');
        pieces[previousPiece] = pieces[previousPiece]?.replace(/,(?=\s*$)/, ' ') ?? '';
      }
    } else if (sign === ',' || sign === '{' || sign === '[') {
      if (sign !== ',') keysByDepth[++depth] = undefined;
      if (depth > LIMITS.nesting) return failure('too-deep', { file, line });
      awaitsKey = true;
      excess = count(1);
    }
    previous = mended;
    previousPiece = pieces.length;
  }
  if (excess) return excess;
  return { entries, repeatedFields, strict: pieces.join('') + text.slice(done), hasComments };
}

/** How many lines below its top-level key a field or list entry starts, and the positions inside it. */
interface JsonPosition {
  readonly down: number;
  parts?: Map<unknown, JsonPosition>;
}

/** Finds the positions in the value that the text starts with. Of two equal keys, the last wins. */
function placesIn(text: string): JsonPosition {
  const open: JsonPosition[] = [{ down: 0 }];
  const note = (path: JSONPath, down: number): void => {
    const [outer, place] = [open[path.length - 1], { down }];
    if (outer) (outer.parts ??= new Map()).set(path.at(-1), place);
    open[path.length] = place;
  };
  const onValue: JSONVisitor['onArrayBegin'] = (_offset, _length, down, _column, pathOf) => {
    const path = pathOf();
    if (typeof path.at(-1) === 'number') note(path, down);
  };
  visit(text, {
    onObjectProperty: (key, _offset, _length, down, _column, pathOf) =>
      note([...pathOf(), key], down),
    onObjectBegin: onValue,
    onArrayBegin: onValue,
    onLiteralValue: (_value, ...place) => void onValue(...place),
  });
  return open[0] ?? { down: 0 };
}

/** Positions cost more than parsing does, so they are found only when a diagnostic needs one. */
export function jsonLocator(file: string, { entries, strict }: Scan): StoryDraft['locate'] {
  let byName: Map<string, TopLevelKey> | undefined;
  let last: { entry: TopLevelKey; top: JsonPosition } | undefined;
  return ([first, ...rest]) => {
    byName ??= new Map(entries.map((entry) => [nameOf(entry.key), entry]));
    const name = String(first);
    const entry = byName.get(name);
    const vertex = name.startsWith('$') ? null : name;
    if (!entry || rest.length === 0) return { file, line: entry?.line, vertex };
    if (last?.entry !== entry) last = { entry, top: placesIn(strict.slice(entry.start)) };
    // If the text lacks the end of the path, the line of the deepest part that it has is used.
    let [place, down]: [JsonPosition | undefined, number] = [last.top, 0];
    for (const step of rest) {
      place = place?.parts?.get(step);
      down = place?.down ?? down;
    }
    return { file, line: entry.line + down, vertex };
  };
}
