import type { Diagnostic as Marked } from '@codemirror/lint';
import type { Line, Text } from '@codemirror/state';
import { clamp } from '../../../shared/util/geometry';
import type { Diagnostic } from '../../../shared/story/diagnostics';
import { quoted } from '../../../shared/util/text/prose';
import type { MissingReference } from '../../../shared/edit/outline';

/** One slip can make thousands of vertices unreachable, and marking them all would hold up typing. */
const MOST_MARKS = 500;

const ENDS_NAME = /^\s*(?:[\]}|,"\\/<]|$)/;
const WORD_PART = /[\p{L}\p{N}_]/u;

/** Where a name stands whole on a line, best where syntax follows it and not more prose. */
function findName(text: string, name: string): number | undefined {
  const places: number[] = [];
  for (let at = text.indexOf(name); at >= 0 && name; at = text.indexOf(name, at + 1)) {
    if (!WORD_PART.test(text.charAt(at - 1) + text.charAt(at + name.length))) places.push(at);
  }
  return places.find((at) => ENDS_NAME.test(text.slice(at + name.length))) ?? places[0];
}

function rangeOn({ from, text }: Line, subject = ''): { from: number; to: number } {
  const at = findName(text, subject);
  if (at !== undefined) return { from: from + at, to: from + at + subject.length };
  return { from: from + Math.max(text.search(/\S/), 0), to: from + text.trimEnd().length };
}

function mostPressing(diagnostics: readonly Diagnostic[], near: number): readonly Diagnostic[] {
  if (diagnostics.length <= MOST_MARKS) return diagnostics;
  const distance = ({ line }: Diagnostic): number => Math.abs((line ?? 1) - near);
  const rank = ({ severity }: Diagnostic): number => Number(severity !== 'error');
  const sorted = [...diagnostics].sort((a, b) => rank(a) - rank(b) || distance(a) - distance(b));
  return sorted.slice(0, MOST_MARKS);
}

export interface Placing {
  readonly doc: Text;
  /** This file's broken links, or `null` in a companion file, where a name is a whole line. */
  readonly missing: readonly MissingReference[] | null;
}

export interface TextRange {
  readonly from: number;
  readonly to: number;
  /** The vertex that would mend the problem by being created. */
  readonly missing?: string;
}

/** Finds the words that a diagnostic is about, since it knows only its line. */
export function placeOf(diagnostic: Diagnostic, { doc, missing }: Placing): TextRange {
  const { code, message } = diagnostic;
  const line = doc.line(clamp(diagnostic.line ?? 1, 1, doc.lines));
  const isNamed = ({ name, line: number }: MissingReference): boolean =>
    number === diagnostic.line && message.includes(quoted(name));
  const absent = missing ? missing.find(isNamed)?.name : line.text.trim();
  const name = code === 'missing-vertex' ? absent : undefined;
  // A message quotes its subject first. A wrong guess only underlines more of the line.
  const [, inQuotes, inBraces] = /"([^"]+)"|\{([^}]+)\}/.exec(message) ?? [];
  return { ...rangeOn(line, name ?? inQuotes?.trim() ?? inBraces), missing: name };
}

interface Marking extends Placing {
  readonly cursor: number;
  readonly create: (name: string) => void;
  /** What would mend the links of a problem, if that is all that it needs. */
  readonly menderOf?: (diagnostic: Diagnostic) => (() => void) | undefined;
}

/** Turns one file's diagnostics into marks on the text. */
export function placeDiagnostics(
  diagnostics: readonly Diagnostic[],
  { cursor, create, menderOf, ...placing }: Marking,
): Marked[] {
  return mostPressing(diagnostics, placing.doc.lineAt(cursor).number).map((diagnostic) => {
    const { severity, message } = diagnostic;
    const { from, to, missing: name } = placeOf(diagnostic, placing);
    const actions = name ? [{ name: `Create ${quoted(name)}`, apply: () => create(name) }] : [];
    const mend = name ? undefined : menderOf?.(diagnostic);
    if (mend) actions.push({ name: 'Mend links', apply: mend });
    return { from, to, severity: severity === 'note' ? 'info' : severity, message, actions };
  });
}
