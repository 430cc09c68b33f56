import { hasOwnLabel, macroNamed } from '../macros/macros';
import {
  callIn,
  isComparison,
  literalIn,
  partsOf,
  type TrialAnswers,
  type MacroCode,
  type HarloweExpression,
} from '../syntax/tree';
import { partsRun, pushTo, variablesIn, type Flows } from './flows';
import type { PageSearches } from './page-searches';
import { printedBy, type Printing } from './printing';
import { isAssignment, type Slice } from './slice';
import { codeAt } from './statements';

// The explorer cannot type every possible answer to a question. This finds the texts that the story
// compares an answer with. If it only tests the whole answer for equality with fixed texts, then
// those and one other cover every case. After any other use, `areEnough` is false, and no ending is
// ruled out.

const RESPELLS = /^(lowercase|uppercase|upperfirst|trimmed|str|string|text)$/;
const MOST_SOURCES = 50;
const MOST_TEXTS = 200;

const isQuestion = (part: HarloweExpression): boolean =>
  part.type === 'call' && Boolean(macroNamed(part.name)?.asks);

/** The part of a macro that only joins texts and shows them, as in `(link: "I am " + $name)`. */
function shownIn(code: MacroCode): HarloweExpression[] {
  const call = callIn(code);
  const [shown = ''] = call && hasOwnLabel(call) ? call.args : [code.expression];
  const onlyJoins = (part: HarloweExpression): boolean =>
    part.type === 'call'
      ? /^(print|prompt)$/.test(part.name) || RESPELLS.test(part.name)
      : /^(literal|variable)$/.test(part.type) || (part.type === 'binary' && part.operator === '+');
  return typeof shown === 'object' && partsRun(shown).every(onlyJoins) ? [shown] : [];
}

/** A spelling that a story is unlikely to name, such as "yeS". */
const oddlySpelt = (text: string): string =>
  text.toLowerCase().replace(/\p{L}(?=\P{L}*$)/u, (letter) => letter.toUpperCase());

/** Gathers what one question's answer is compared with. */
class Comparer {
  readonly texts = new Set<string>();
  readonly variables = new Set<string>();
  areEnough = true;
  isRespelt = false;

  /** `holders` are the variables that may hold the answer, or something made of it. */
  constructor(
    private readonly flows: Flows,
    private readonly asker: MacroCode,
    private readonly holders: ReadonlySet<string>,
    private readonly shown: ReadonlySet<HarloweExpression>,
  ) {}

  private holds(expression: HarloweExpression, code: MacroCode): boolean {
    const asks = code === this.asker && partsRun(expression).some(isQuestion);
    return asks || variablesIn(expression).some((name) => this.holders.has(name));
  }

  /** Whether an expression is the whole answer, apart from changes to its capitals and spaces. */
  private isWhole(expression: HarloweExpression): boolean {
    if (expression.type === 'it') return expression.of !== undefined && this.isWhole(expression.of);
    if (expression.type === 'variable' || isQuestion(expression)) return true;
    if (expression.type !== 'call' || !RESPELLS.test(expression.name)) return false;
    if (expression.args.length !== 1) return false;
    this.isRespelt = true;
    return expression.args.every((arg) => this.isWhole(arg));
  }

  /** Whether an expression can only be a literal that is written in the story. */
  private isLiteralText(expression: HarloweExpression): boolean {
    const sources = this.flows.upstreamOf(expression, MOST_SOURCES);
    return (
      sources.length < MOST_SOURCES &&
      sources.every(({ type }) => type === 'literal' || type === 'variable')
    );
  }

  visit(expression: HarloweExpression | string, code: MacroCode): void {
    if (typeof expression === 'string') return;
    if (this.shown.has(expression) || !this.holds(expression, code)) return;
    if (isComparison(expression)) {
      const { operator, left, right } = expression;
      const [own, other] = this.holds(left, code) ? [left, right] : [right, left];
      const isListed =
        other.type === 'call' &&
        /^(a|array|ds|dataset)$/.test(other.name) &&
        own === (operator.endsWith(' in') ? left : right);
      const values = isListed ? other.args : [other];
      const isPlain =
        (isListed || operator === 'is' || operator === 'is not') &&
        values.every((value) => this.isLiteralText(value));
      if (!this.isWhole(own) || !isPlain) this.areEnough = false;
      this.addTextsOf(other);
    } else if (expression.type === 'assign') {
      const { target, value } = expression;
      if (target.type === 'variable' && this.isWhole(value)) return;
      this.areEnough = false;
      this.visit(value, code);
    } else if (isQuestion(expression)) {
      // Only an input box that is bound to a whole variable hands its answer to nothing else.
      this.areEnough &&=
        expression === code.expression &&
        partsOf(expression).every((arg) => arg.type !== 'bind' || arg.operand.type === 'variable');
    } else if (expression.type === 'variable' || expression.type === 'it') this.areEnough = false;
    else for (const part of partsOf(expression)) this.visit(part, code);
  }

  private addTextsOf(other: HarloweExpression): void {
    for (const name of variablesIn(other)) if (!this.holders.has(name)) this.variables.add(name);
    const sources = this.flows.upstreamOf(other, MOST_SOURCES);
    for (const part of sources.flatMap((each) => partsRun(each))) {
      const value = literalIn(part);
      if (typeof value === 'string') this.texts.add(value);
      else if (typeof value === 'number')
        for (const near of [value, value - 1, value + 1]) this.texts.add(String(near));
    }
  }
}

/** The texts to try, given the words that macros look for where the answer is printed, if it is. */
function answersFrom(comparer: Comparer, sought?: readonly string[] | null): TrialAnswers {
  // A printed answer may hold any sought word. It may also be empty, and then cannot be clicked.
  const printed = sought === undefined ? [] : ['', ...(sought ?? [])];
  const isSearched = sought !== undefined && sought?.length !== 0;
  const spellings = [...comparer.texts, ...printed].flatMap((text) =>
    comparer.isRespelt ? [text, text.toLowerCase(), text.toUpperCase(), oddlySpelt(text)] : text,
  );
  const all = [...new Set(spellings)];
  const areEnough = comparer.areEnough && !isSearched && all.length <= MOST_TEXTS;
  const variables = [...comparer.variables];
  return { texts: all.slice(0, MOST_TEXTS), variables, areEnough, isSearched };
}

/** Gives each question the texts that the story compares its answer with. */
export function findAnswers(
  flows: Flows,
  slice: Slice,
  printing: Printing,
  { textSearched, wordsSoughtAt }: PageSearches,
): void {
  const readers = new Map<string, MacroCode[]>();
  const askers: MacroCode[] = [];
  const shown = new Set<HarloweExpression>();
  /** The searched passages in which each variable or input box is shown. */
  const searched = new Map<string | MacroCode, number[]>();
  for (const [statement, uses] of slice.uses) {
    const code = codeAt(statement);
    if (!code) continue;
    const names = new Set(uses.map((use) => use.name));
    for (const name of names) pushTo(readers, name, code);
    if (!slice.printers.has(statement)) for (const part of shownIn(code)) shown.add(part);
    if (partsRun(code.expression).some(isQuestion)) askers.push(code);
    if (!textSearched.has(statement.passage) || isAssignment(code)) continue;
    for (const each of [code, ...(printedBy(code).length > 0 ? names : [])])
      pushTo(searched, each, statement.passage);
  }
  const known = new Map<string, TrialAnswers>();
  for (const asker of askers) {
    const given = flows.writesBy(asker).filter(({ value }) => partsRun(value).some(isQuestion));
    const key = `${asker.source} ${String(searched.get(asker))}`;
    let answers = known.get(key);
    if (!answers) {
      const holders = flows.downstreamOf(given.map(({ variable }) => variable));
      const comparer = new Comparer(flows, asker, holders, shown);
      const codes = new Set([...holders].flatMap((name) => readers.get(name) ?? []));
      // If the answer is stored and nothing in the slice reads it, any answer will do.
      if (codes.size > 0 || given.length === 0)
        for (const code of codes.add(asker)) comparer.visit(code.expression, code);
      const isQuoted = printing.quoted.some((name) => holders.has(name));
      if (slice.readsAll || (isQuoted && printing.makesCode)) comparer.areEnough = false;
      const places = [asker, ...holders].flatMap((each) => searched.get(each) ?? []);
      answers = answersFrom(comparer, places.length > 0 ? wordsSoughtAt(places) : undefined);
      known.set(key, answers);
    }
    asker.answers = answers;
  }
}
