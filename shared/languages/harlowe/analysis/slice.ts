import { macroNamed } from '../macros/macros';
import { callIn, typeKeyOf, type MacroCode, type HarloweExpression } from '../syntax/tree';
import { partsRun, pushTo, type Flows } from './flows';
import { ANY_IT, isIt } from './it';
import type { PageSearches } from './page-searches';
import { printedBy, type Printing } from './printing';
import { codeAt, type CodeUse } from './code-uses';
import { usesIn, type Use } from './uses';

/** The macros that only pick, repeat or style the hook after them, or print a value. */
const HARMLESS = /^(if|unless|elseif|else|hidden|for|loop|textstyle|collapse|print|alert|force.*)$/;

/** Every macro steers, but for those that are known only to work out values or to show them. */
function steers(part: HarloweExpression): boolean {
  if (part.type !== 'call') return part.type === 'unknown';
  const macro = macroNamed(part.name);
  if (!macro || macro.asks) return true;
  if (macro.isCosmetic || macro.kind === 'value' || macro.kind === 'assignment') return false;
  return !HARMLESS.test(part.name);
}

const WORDS_FOR_THE_PAST = { visits: /visit/i, turns: /\bturns?\b/i, history: /history|visited/i };

/** The parts of a game's past that some code could read, by its words alone. */
export function pastNamedIn(source: string): string[] {
  return Object.entries(WORDS_FOR_THE_PAST).flatMap(([name, word]) =>
    word.test(source) ? name : [],
  );
}

const MOST_LISTED = 200_000;

const isAssignment = (code: MacroCode): boolean =>
  macroNamed(callIn(code)?.name ?? '')?.kind === 'assignment';

/**
 * Finds the code that can bear on where the player goes, and what it asks of variables. Code is left
 * out only if it is shown to be harmless: it makes no link, prints nothing that is read as markup or
 * searched for, decides on no hook that does, and sets no variable that such code reads.
 */
export class Slice {
  /** By spot, for those that matter. */
  readonly uses = new Map<CodeUse, readonly Use[]>();
  /** The spots that may print a link or a macro. */
  readonly printers: ReadonlySet<CodeUse>;
  /** Whether so many places may print so many variables that each is taken to be read everywhere. */
  readsAll = false;
  private listed = 0;
  private readonly variables = new Set<string>();
  private readonly pending: CodeUse[] = [];
  private readonly marked = new Set<CodeUse>();
  private readonly byCode = new Map<MacroCode, CodeUse>();
  private readonly byPassage = new Map<number, CodeUse[]>();

  constructor(
    spots: readonly CodeUse[],
    private readonly flows: Flows,
    private readonly printing: Printing,
    private readonly searches: PageSearches,
    private readonly unrun: ReadonlyMap<string, string>,
  ) {
    for (const spot of spots) {
      if (spot.node.type === 'code') this.byCode.set(spot.node, spot);
      pushTo(this.byPassage, spot.passage, spot);
    }
    this.printers = new Set([...printing.printers].flatMap((code) => this.byCode.get(code) ?? []));
    for (const spot of spots) if (!this.isHarmless(spot)) this.mark(spot);
    const [first] = spots;
    if (printing.makesCode && first) this.use(first, this.readByMadeCode());
    for (let spot; (spot = this.pending.pop());) this.follow(spot);
  }

  /** Whether it does nothing in itself. It may yet set a variable, or guard a hook, that matters. */
  private isHarmless(spot: CodeUse): boolean {
    const { node, passage } = spot;
    const { wordy, hooks } = this.searches;
    if (node.type === 'link') return false;
    if (node.type === 'hook')
      return !wordy.has(passage) && (node.name === null || hooks?.has(node.name) === false);
    if (this.unrun.has(node.source)) return false;
    if (this.printers.has(spot) || partsRun(node.expression).some(steers)) return false;
    return !wordy.has(passage) || isAssignment(node);
  }

  /** A macro that is made in play may read any variable, and any part of the past that a string names. */
  private readByMadeCode(): Use[] {
    const { codeTexts, quoted } = this.printing;
    const written = [...this.flows.writes.keys()].filter((name) => name === ANY_IT || !isIt(name));
    return [...written, ...quoted, ...pastNamedIn(codeTexts)].map((name) => ({
      name,
      how: 'exactly',
    }));
  }

  private mark(spot: CodeUse | null | undefined): void {
    if (!spot || this.marked.has(spot)) return;
    this.marked.add(spot);
    this.pending.push(spot);
  }

  private follow(spot: CodeUse): void {
    this.mark(spot.hook);
    for (const changer of spot.changers) this.mark(changer);
    const code = codeAt(spot);
    if (!code || typeof code.expression === 'string') return;
    code.matters = true;
    // Whether a variable with a type can be set depends on that type, and on the whole of its value.
    for (const { variable } of this.flows.writesBy(code)) {
      const names = this.flows.writes.has(typeKeyOf(variable))
        ? [variable, typeKeyOf(variable)]
        : [];
      this.use(
        spot,
        names.map((name) => ({ name, how: 'exactly' })),
      );
    }
    const isPrinter = this.printers.has(spot);
    const printed = isPrinter || this.searches.wordy.has(spot.passage) ? printedBy(code) : [];
    const how = isPrinter || this.searches.canMatchNumbers ? 'exactly' : 'as prose';
    const [only] = printed;
    if (only?.type === 'variable' && (only === code.expression || callIn(code)?.name === 'print'))
      this.use(spot, [{ name: only.name, how }]);
    else this.use(spot, [...usesIn(code.expression), ...printed.flatMap(usesIn)]);
    if (printed.length === 0 || this.readsAll) return;
    const { quoted, maySpellVariable } = this.printing;
    const spelt = printed.some(maySpellVariable) ? [...this.flows.writes.keys()] : [];
    const names = [...quoted, ...spelt.filter((name) => !isIt(name))];
    this.readsAll = (this.listed += names.length) > MOST_LISTED;
    this.use(spot, this.readsAll ? this.readByMadeCode() : names.map((name) => ({ name, how })));
  }

  private use(spot: CodeUse, uses: readonly Use[]): void {
    this.uses.set(spot, (this.uses.get(spot) ?? []).concat(uses));
    // Which rolls matter decides which dice they are rolled with, and saved games depend on that.
    // So the whole passage of such an `it` is marked, though only its comparisons are needed.
    if (uses.some(({ name }) => isIt(name))) {
      for (const each of this.byPassage.get(spot.passage) ?? []) this.mark(each);
      this.byPassage.delete(spot.passage);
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
