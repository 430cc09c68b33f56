// Finds the strings in a story's macros that surely stand for one passage, so that the editor can
// rename it. Unlike the other analyses, this one errs towards finding too few: the editor lists the
// rest for the author to look at.

import { tokenise } from '../syntax/lexer';
import { macroNamed } from '../macros/macros';
import { ScriptParser } from '../syntax/parse-code';
import { callIn, codesIn, literalIn, partsOf, subjectOf } from '../syntax/tree';
import type { Call, MacroCode, HarloweExpression } from '../syntax/tree';

/** Each string that equals the name is replaced by this mark and its position in the file. */
const MARK = '\ue000';
/** These macros give some of their values unchanged. */
const PICKS = /^(?:either|a|array|ds|dataset|shuffled|nth|cond)$/;
/** In the `where` of these macros, `its name` is a passage's. */
const QUERIES = /^(?:history|visited|passages)$/;

const isCall = (part: HarloweExpression | undefined, name: RegExp): part is Call =>
  part?.type === 'call' && name.test(part.name);

function isHistory(part: HarloweExpression | undefined): boolean {
  return part !== undefined && isCall(subjectOf(part), /^history$/);
}

/** Whether an expression gives a passage's name, as `(history:)'s last` and `(passage:)'s name` do. */
function givesName(written: HarloweExpression, isInQuery: boolean): boolean {
  const part = subjectOf(written);
  if (part.type !== 'property') return false;
  const [owner, key] = [subjectOf(part.owner), literalIn(part.key)];
  if (isHistory(owner)) return key !== 'length';
  const isQueried = isInQuery && owner.type === 'variable' && owner.name.startsWith('_');
  return key === 'name' && (isQueried || isCall(owner, /^passage$/));
}

/** The parts of an expression that are taken for names. `isName` says whether the whole is. */
function namesIn(
  part: HarloweExpression,
  isName: boolean,
  isInQuery: boolean,
): readonly HarloweExpression[] {
  if (part.type === 'spread') return isName ? [part.operand] : [];
  if (part.type === 'property') return isName && isCall(part.owner, PICKS) ? [part.owner] : [];
  if (part.type === 'call') {
    const { name, args } = part;
    const how = macroNamed(name)?.leads;
    // A link's only value is also the text that the player reads.
    if (how || /^(?:visited|passage)$/.test(name)) return args.slice(Number(how === 'link'), 2);
    if (name === 'count' && isHistory(args[0])) return args.slice(1);
    return isName && PICKS.test(name) ? args : [];
  }
  if (part.type !== 'binary') return [];
  const { operator, left, right } = part;
  if (/^is(?: not)?$/.test(operator)) {
    return givesName(left, isInQuery) ? [right] : givesName(right, isInQuery) ? [left] : [];
  }
  const [list, entry] = /contain/.test(operator) ? [left, right] : [right, left];
  if (!/contain| in$/.test(operator)) return [];
  if (isHistory(list)) return [entry];
  return isCall(list, PICKS) && givesName(entry, isInQuery) ? [list] : [];
}

/** What is known of a variable, from the macros that use it as only a passage's name would be. */
interface VariableUses {
  uses: number;
  holdsNames: boolean;
  /** The values that the variable is set to or compared with. */
  readonly values: HarloweExpression[];
}

class NameFinder {
  /** The positions of the strings that name the passage, and of those that are only a link's label. */
  readonly names = new Set<number>();
  readonly labels = new Set<number>();
  readonly variables = new Map<string, VariableUses>();

  visit(part: HarloweExpression, isName = false, isInQuery = false): void {
    if (isName) this.note(part, this.names);
    if (isName && part.type === 'variable') this.use(part.name).holdsNames = true;
    if (part.type === 'assign') this.pair(part.target, part.value);
    const isEquality = part.type === 'binary' && /^is(?: not)?$/.test(part.operator);
    if (isEquality && !givesName(part.right, isInQuery)) this.pair(part.left, part.right);
    if (isCall(part, /^link/) && (part.args.length > 1 || !macroNamed(part.name)?.leads))
      this.note(part.args[0], this.labels);
    const names = new Set(namesIn(part, isName, isInQuery));
    for (const inner of partsOf(part))
      this.visit(inner, names.has(inner), isInQuery || isCall(part, QUERIES));
  }

  private note(part: HarloweExpression | undefined, positions: Set<number>): void {
    const text = String(literalIn(part));
    if (text.startsWith(MARK)) positions.add(Number(text.slice(1)));
  }

  private pair(written: HarloweExpression, value: HarloweExpression): void {
    const variable = subjectOf(written);
    const isName = givesName(value, false);
    const choices = isCall(value, PICKS) ? value.args : [value];
    const isPlain = choices.every(({ type }) => type === 'literal');
    if (variable.type !== 'variable' || !(isName || isPlain)) return;
    const known = this.use(variable.name, written === variable);
    known.holdsNames ||= isName;
    known.values.push(value);
  }

  private use(name: string, isWritten = true): VariableUses {
    const known = this.variables.get(name) ?? { uses: 0, holdsNames: false, values: [] };
    this.variables.set(name, known);
    known.uses += Number(isWritten);
    return known;
  }
}

export interface NameUses {
  /** Where each string starts that is surely the passage's name, and how it is written. */
  readonly names: ReadonlyMap<number, string>;
  /** Where each string starts that has the same words, but is only the text of a link. */
  readonly labels: ReadonlySet<number>;
  /** The macro that holds each string, by where the string starts. */
  readonly macros: ReadonlyMap<number, string>;
}

/** `starts` are the positions in `text` at which its passages begin. */
export function nameUses(text: string, starts: readonly number[], name: string): NameUses {
  const [parser, finder] = [new ScriptParser(), new NameFinder()];
  const [written, macros] = [new Map<number, string>(), new Map<number, string>()];
  // The parser keeps no positions, so each use of the name is swapped for its own before parsing.
  function read({ source, from }: MacroCode, start: number): void {
    let [marked, end] = ['', 0];
    for (const token of tokenise(source).filter(({ type }) => type === 'string')) {
      const at = start + from + token.from;
      macros.set(at, source);
      if (token.value !== name) continue;
      written.set(at, token.text);
      marked += `${source.slice(end, token.from)}"${MARK}${at}"`;
      end = token.from + token.text.length;
    }
    const call = callIn(parser.parse(marked + source.slice(end))[0]);
    if (call) finder.visit(call);
  }
  for (const [index, start] of starts.entries()) {
    const script = parser.parse(text.slice(start, starts[index + 1]));
    for (const code of codesIn(script)) read(code, start);
  }

  // A variable is followed only if it is written nowhere else, since it might be shown or cut up.
  const counts = new Map<string, number>();
  for (const [word] of text.matchAll(/[$_][\p{L}\p{N}_]+/gu))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  for (const [variable, { uses, holdsNames, values }] of finder.variables) {
    if (holdsNames && uses === counts.get(variable))
      for (const value of values) finder.visit(value, true);
  }
  const names = new Map([...written].filter(([at]) => finder.names.has(at)));
  return { names, labels: finder.labels, macros };
}
