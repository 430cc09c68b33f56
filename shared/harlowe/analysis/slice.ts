import { NAME } from '../../twine/dialects';
import { macroNamed } from '../macros/macros';
import { callIn, type Code, type Expression } from '../syntax';
import { partsRun, pushTo, textsIn, variablesIn, type Flows } from './flows';
import { codeAt, type Spot } from './spots';
import { usesIn, type Use } from './uses';

const MACRO_IN_TEXT = /\(([\w-]+):/g;
const VARIABLE_IN_TEXT = new RegExp(String.raw`\$${NAME}`, 'gi');
/** Markup that makes a link or a hook that something else can find. */
const LINK_IN_TEXT = /\[\[|\|[\w-]+[>)]\[|\][<(][\w-]+\|/;

export const variablesInText = (text: string): string[] => text.match(VARIABLE_IN_TEXT) ?? [];

/** Whether printing a text would run a macro that does more than style it. */
export function holdsMacro(text: string): boolean {
  return [...text.matchAll(MACRO_IN_TEXT)].some(([, name = '']) => {
    const macro = macroNamed(name.toLowerCase().replaceAll('-', ''));
    return macro !== undefined && !macro.isCosmetic;
  });
}

function steers(part: Expression): boolean {
  if (part.type === 'unknown') return true;
  const macro = part.type === 'call' ? macroNamed(part.name) : null;
  return macro === undefined || Boolean(macro?.steers ?? macro?.asks);
}

const isAssignment = (code: Code): boolean =>
  macroNamed(callIn(code)?.name ?? '')?.kind === 'assignment';

/** What a code prints, if that is all that it does. */
function printedBy(code: Code): Expression | undefined {
  const call = callIn(code);
  if (
    typeof code.expression === 'string' ||
    (call && macroNamed(call.name)?.kind !== 'value' && call.name !== 'print')
  )
    return undefined;
  return call?.name === 'print' ? call.args[0] : code.expression;
}

export function hookTargetsOf(spot: Spot): readonly Expression[] {
  const call = callIn(spot.node);
  const macro = call && macroNamed(call.name);
  if (!call || !macro?.targets) return [];
  return /^(click|mouse)/.test(call.name) ? call.args.slice(0, 1) : call.args;
}

/** Finds the code that can bear on where the player goes, and what it asks of variables. */
export class Slice {
  /** By spot, for those that matter. */
  readonly uses = new Map<Spot, readonly Use[]>();
  /** The spots that may print a link or a macro. */
  readonly printers = new Set<Spot>();
  private readonly variables = new Set<string>();
  private readonly pending: Spot[] = [];
  private readonly marked = new Set<Spot>();
  private readonly byCode = new Map<Code, Spot>();
  private readonly byPassage = new Map<number, Spot[]>();
  private readonly areWhole = new Set<number>();
  /** Variables that text in quotes would print. */
  private readonly quotedVariables: readonly string[];

  /** In the `wordy` passages, all that is printed may be looked for by a macro. */
  constructor(
    private readonly spots: readonly Spot[],
    private readonly flows: Flows,
    private readonly wordy: ReadonlySet<number>,
  ) {
    for (const spot of spots) {
      if (spot.node.type === 'code') this.byCode.set(spot.node, spot);
      pushTo(this.byPassage, spot.passage, spot);
    }
    const texts = [...this.byCode.keys()].flatMap(({ expression }) => textsIn(expression));
    this.quotedVariables = [...new Set(texts.flatMap(variablesInText))];
    this.markRoots(
      texts.some(holdsMacro),
      texts.some((text) => LINK_IN_TEXT.test(text)),
    );
    for (let spot; (spot = this.pending.pop());) this.follow(spot);
  }

  private markRoots(printsMacros: boolean, printsLinks: boolean): void {
    const { spots, flows, wordy } = this;
    const mayLink = (text: string): boolean =>
      LINK_IN_TEXT.test(text) || holdsMacro(text) || (printsLinks && text.includes('$'));
    const isCode = (part: Expression): boolean =>
      part.type === 'literal'
        ? mayLink(String(part.value))
        : part.type === 'call' && Boolean(macroNamed(part.name)?.steers);
    const mayPrintCode = flows.tracer(isCode);
    const targets = spots.flatMap(hookTargetsOf);
    const names = new Set(targets.map((target) => (target.type === 'hooks' ? target.name : null)));
    const isOpen = targets.some(({ type }) => type !== 'hooks' && type !== 'literal');
    for (const spot of spots) {
      const { node, passage } = spot;
      const printed = node.type === 'code' && printedBy(node);
      if (printed && mayPrintCode(printed)) this.printers.add(spot);
      const isRoot =
        node.type === 'code'
          ? this.printers.has(spot) ||
            partsRun(node.expression).some(steers) ||
            (wordy.has(passage) && !isAssignment(node))
          : node.type === 'link' ||
            wordy.has(passage) ||
            (node.name !== null && (isOpen || names.has(node.name)));
      if (isRoot) this.mark(spot);
    }
    // There is no telling what a printed macro reads.
    if (!printsMacros || this.printers.size === 0) return;
    const everything = [...flows.writes.keys(), ...this.quotedVariables].map((name): Use => ({
      name,
      how: 'exactly',
    }));
    const past = [...this.byCode.keys()]
      .flatMap(({ expression }) => textsIn(expression).filter(holdsMacro))
      .join(' ');
    for (const name of ['visits', 'turns'])
      if (past.includes(name)) everything.push({ name, how: 'exactly' });
    if (/\((history|visited):/i.test(past)) everything.push({ name: 'history', how: 'exactly' });
    for (const spot of this.printers) this.use(spot, everything);
  }

  private mark(spot: Spot | null | undefined): void {
    if (!spot || this.marked.has(spot)) return;
    this.marked.add(spot);
    this.pending.push(spot);
  }

  private follow(spot: Spot): void {
    this.mark(spot.hook);
    for (const changer of spot.changers) this.mark(changer);
    const code = codeAt(spot);
    if (!code || typeof code.expression === 'string') return;
    code.matters = true;
    const printed = printedBy(code);
    const isProse =
      printed?.type === 'variable' && this.wordy.has(spot.passage) && !this.printers.has(spot);
    const uses = isProse
      ? [{ name: printed.name, how: 'as prose' } as const]
      : usesIn(code.expression);
    this.use(spot, uses);
    if (printed && (this.printers.has(spot) || this.wordy.has(spot.passage))) {
      const how = this.printers.has(spot) ? 'exactly' : 'as prose';
      this.use(
        spot,
        this.quotedVariables.map((name) => ({ name, how })),
      );
    }
    if (uses.some(({ name }) => name === 'it')) this.markWhole(spot.passage);
  }

  /** An `it` with no subject in its own macro may be anything that the passage has compared. */
  private markWhole(passage: number): void {
    if (this.areWhole.has(passage)) return;
    this.areWhole.add(passage);
    for (const spot of this.byPassage.get(passage) ?? []) {
      this.mark(spot);
      this.use(
        spot,
        variablesIn(codeAt(spot)?.expression ?? '').map((name) => ({ name, how: 'exactly' })),
      );
    }
  }

  private use(spot: Spot, uses: readonly Use[]): void {
    this.uses.set(spot, [...(this.uses.get(spot) ?? []), ...uses]);
    for (const { name } of uses) {
      if (this.variables.has(name)) continue;
      this.variables.add(name);
      for (const { code } of this.flows.writes.get(name) ?? []) this.mark(this.byCode.get(code));
    }
  }
}
