import { macroNamed } from '../macros/macros';
import {
  callIn,
  macroNameOf,
  typeKeyOf,
  type MacroCode,
  type HarloweExpression,
} from '../syntax/tree';
import { partsRun, pushTo, type Flows } from './flows';
import { ANY_IT, isIt } from './it';
import type { PageSearches } from './page-searches';
import { printedBy, type Printing } from './printing';
import { codeAt, type Statement } from './statements';
import { exactly, usesIn, type Use } from './variable-uses';

// A backward program slice: the code that can affect where the player goes. It starts from every
// link, jump and question, and adds the conditions round them and the assignments that they read.
// Code is left out only if it is shown to be harmless: it makes no link, prints nothing that is
// parsed as markup or searched, guards no hook that does, and sets no variable that such code reads.

/** The macros that only pick, repeat or style the hook after them, or print a value. */
const HARMLESS = /^(if|unless|elseif|else|hidden|for|loop|textstyle|collapse|print|alert|force.*)$/;

/** Whether a macro can itself change where play goes. Any can, unless it is known not to. */
function steers(part: HarloweExpression): boolean {
  if (part.type !== 'call') return part.type === 'unknown';
  const macro = macroNamed(part.name);
  if (!macro || macro.asks) return true;
  if (macro.isCosmetic || macro.kind === 'value' || macro.kind === 'assignment') return false;
  return !HARMLESS.test(part.name);
}

const WORDS_FOR_THE_PAST = { visits: /visit/i, turns: /\bturns?\b/i, history: /history|visited/i };

/** Which of `visits`, `turns` and `history` some source text could read, judging by its words alone. */
export function pastNamedIn(source: string): string[] {
  return Object.entries(WORDS_FOR_THE_PAST).flatMap(([name, word]) =>
    word.test(source) ? name : [],
  );
}

/** Past this many reads of variables that are named in strings, `readsAll` is set in their place. */
const MOST_LISTED = 200_000;

export const isAssignment = (code: MacroCode): boolean =>
  macroNamed(macroNameOf(code))?.kind === 'assignment';

/** Building a slice sets `matters` on each macro in it. */
export class Slice {
  /** The reads of variables, for each statement in the slice. */
  readonly uses = new Map<Statement, readonly Use[]>();
  /** The statements that may print a link or a macro. */
  readonly printers: ReadonlySet<Statement>;
  /** Whether so many places may print so many variables that each is taken to be read everywhere. */
  readsAll = false;
  private listed = 0;
  private readonly variables = new Set<string>();
  private readonly pending: Statement[] = [];
  private readonly marked = new Set<Statement>();
  private readonly byCode = new Map<MacroCode, Statement>();
  private readonly byPassage = new Map<number, Statement[]>();

  constructor(
    statements: readonly Statement[],
    private readonly flows: Flows,
    private readonly printing: Printing,
    private readonly searches: PageSearches,
    private readonly unsupported: ReadonlyMap<string, string>,
  ) {
    for (const statement of statements) {
      if (statement.node.type === 'code') this.byCode.set(statement.node, statement);
      pushTo(this.byPassage, statement.passage, statement);
    }
    this.printers = new Set([...printing.printers].flatMap((code) => this.byCode.get(code) ?? []));
    for (const statement of statements) if (!this.isHarmless(statement)) this.mark(statement);
    const [first] = statements;
    if (printing.makesCode && first) this.use(first, this.readByMadeCode());
    for (let statement; (statement = this.pending.pop());) this.follow(statement);
  }

  /** Whether a statement can affect play only as an assignment or as a guard of another. */
  private isHarmless(statement: Statement): boolean {
    const { node, passage } = statement;
    const { textSearched, hooks } = this.searches;
    if (node.type === 'link') return false;
    if (node.type === 'hook')
      return !textSearched.has(passage) && (node.name === null || hooks?.has(node.name) === false);
    if (this.unsupported.has(node.source)) return false;
    if (this.printers.has(statement) || partsRun(node.expression).some(steers)) return false;
    return !textSearched.has(passage) || isAssignment(node);
  }

  /** A macro that is made in play may read any variable, and any part of the past that a string names. */
  private readByMadeCode(): Use[] {
    const { codeTexts, quoted } = this.printing;
    const written = [...this.flows.writes.keys()].filter((name) => name === ANY_IT || !isIt(name));
    return [...written, ...quoted, ...pastNamedIn(codeTexts)].map(exactly);
  }

  private mark(statement: Statement | null | undefined): void {
    if (!statement || this.marked.has(statement)) return;
    this.marked.add(statement);
    this.pending.push(statement);
  }

  private follow(statement: Statement): void {
    this.mark(statement.hook);
    for (const changer of statement.changers) this.mark(changer);
    const code = codeAt(statement);
    if (!code || typeof code.expression === 'string') return;
    code.matters = true;
    // Whether a variable with a type can be set depends on that type, and on the whole of its value.
    for (const { variable } of this.flows.writesBy(code)) {
      const type = typeKeyOf(variable);
      if (this.flows.writes.has(type)) this.use(statement, [variable, type].map(exactly));
    }
    const isPrinter = this.printers.has(statement);
    const printed =
      isPrinter || this.searches.textSearched.has(statement.passage) ? printedBy(code) : [];
    const how = isPrinter || this.searches.canMatchNumbers ? 'exactly' : 'as prose';
    const [only] = printed;
    if (only?.type === 'variable' && (only === code.expression || callIn(code)?.name === 'print'))
      this.use(statement, [{ name: only.name, how }]);
    else this.use(statement, [...usesIn(code.expression), ...printed.flatMap(usesIn)]);
    if (printed.length === 0 || this.readsAll) return;
    const { quoted, maySpellVariable } = this.printing;
    const spelt = printed.some(maySpellVariable) ? [...this.flows.writes.keys()] : [];
    const names = [...quoted, ...spelt.filter((name) => !isIt(name))];
    this.readsAll = (this.listed += names.length) > MOST_LISTED;
    const uses = this.readsAll ? this.readByMadeCode() : names.map((name): Use => ({ name, how }));
    this.use(statement, uses);
  }

  private use(statement: Statement, uses: readonly Use[]): void {
    this.uses.set(statement, (this.uses.get(statement) ?? []).concat(uses));
    // The whole passage of such an `it` joins the slice, though only its comparisons are needed. Do
    // not narrow this: `matters` picks the generator for each roll, so saved games depend on it.
    if (uses.some(({ name }) => isIt(name))) {
      for (const each of this.byPassage.get(statement.passage) ?? []) this.mark(each);
      this.byPassage.delete(statement.passage);
    }
    for (const { name } of uses) {
      if (this.variables.has(name)) continue;
      this.variables.add(name);
      for (const { code, value } of this.flows.writes.get(name) ?? []) {
        const writer = this.byCode.get(code);
        this.mark(writer);
        // `it` takes the whole of a value, however little the comparison itself asks of that.
        if (writer && isIt(name)) this.use(writer, usesIn(value));
      }
    }
  }
}
