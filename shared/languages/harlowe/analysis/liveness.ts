import { findPassage, type PassageNames } from '../../twine/names';
import type { Essentials, ValueBounds } from '../program';
import { macroNamed } from '../macros/macros';
import { callIn, literalIn, type HarloweExpression } from '../syntax/tree';
import { pushTo } from './flows';
import type { PageSearches } from './page-searches';
import type { Slice } from './slice';
import type { Statement } from './statements';
import type { Use } from './variable-uses';
import type { StaticLink } from './static-links';

/** A story's passages, and the ways between them. */
export interface LinkedPassages {
  readonly count: number;
  readonly names: PassageNames;
  readonly statements: readonly Statement[];
  readonly ways: readonly StaticLink[];
  /** Startup, headers and footers. */
  readonly framing: ReadonlySet<number>;
  /** Those that may be run while the player is in another. */
  readonly shared: ReadonlySet<number>;
  readonly searches: PageSearches;
  /** Whether macros are made in play, so that any value may be read anywhere. */
  readonly makesCode: boolean;
  readonly hasActiveValues: boolean;
}

/** A set of this many is quick. Any more share its last place, and so are live together. */
const MOST_BITS = 1024;
const LAST_BIT = 1n << BigInt(MOST_BITS);
const EVERYTHING = -1n;

function boundsOf(name: string, uses: readonly Use[], index: number): ValueBounds {
  const has = (how: Use['how']): boolean => uses.some((use) => use.how === how);
  const values = uses.flatMap((use) => (use.how === 'against' ? (use.value ?? []) : []));
  const isProse = !has('exactly') && !has('against') && !has('what it contains');
  const isExact = has('exactly') || has('to change it');
  return {
    name,
    bit: index < MOST_BITS ? 1n << BigInt(index) : LAST_BIT,
    // A number that never turns back cannot return from beyond all that it is compared with.
    low:
      isExact || has('to raise it') || name === 'turns'
        ? -Infinity
        : values.reduce((a, b) => Math.min(a, b), 0) - 1,
    high: isExact || has('to lower it') ? Infinity : values.reduce((a, b) => Math.max(a, b), 0) + 1,
    isSet: !isExact && !has('as prose'),
    isProse,
  };
}

/** Whether working out a value can never be an error, which would leave its variable as it was. */
function cannotFail(value: HarloweExpression): boolean {
  if (value.type !== 'call') return value.type === 'literal';
  const { name, args } = value;
  const areTwo = (type: string): boolean =>
    args.length === 2 && args.every((arg) => typeof literalIn(arg) === type);
  if (name === 'random') return areTwo('number');
  if (name === 'prompt') return areTwo('string');
  const isList = name === 'a' || name === 'array' || (name === 'either' && args.length > 0);
  return isList && args.every(cannotFail);
}

/** The variables that a spot surely sets, whatever they or any others held. */
function killsOf(statement: Statement): string[] {
  const call = callIn(statement.node);
  if (call?.name !== 'set' || statement.guard !== null || statement.isDeferred) return [];
  const names = call.args.flatMap((arg) =>
    arg.type === 'assign' &&
    arg.word === 'to' &&
    arg.target.type === 'variable' &&
    cannotFail(arg.value)
      ? arg.target.name
      : [],
  );
  const isSure = names.length === call.args.length && names.every((name) => /^[$_]/.test(name));
  return isSure ? names : [];
}

interface PassageEdge {
  readonly from: number;
  readonly how: StaticLink['how'];
  /** What has not surely been set anew by then. */
  readonly spared: bigint;
  /** What taking the way itself sets anew. */
  readonly renewed: bigint;
}

/** Spreads what is live back along the ways, until nothing changes. */
function spread(
  liveIn: bigint[],
  live: bigint[],
  into: ReadonlyMap<number, readonly PassageEdge[]>,
): void {
  const pending = new Set([...liveIn.keys()].reverse());
  for (const to of pending) {
    pending.delete(to);
    for (const { from, how, spared, renewed } of into.get(to) ?? []) {
      const [wasIn = 0n, was = 0n] = [liveIn[from], live[from]];
      const needed = (liveIn[to] ?? 0n) & ~renewed;
      // A part may not have been shown yet, so what it keeps live may still be the value from before.
      const kept = needed | (how === 'part' ? (live[to] ?? 0n) : 0n);
      liveIn[from] = wasIn | (kept & spared);
      live[from] = was | kept;
      if (liveIn[from] !== wasIn || live[from] !== was) pending.add(from);
    }
  }
}

export function livenessOf(plan: LinkedPassages, slice: Slice): Essentials {
  const { count, names, statements, ways, framing, shared, searches, makesCode } = plan;
  const nameAt = ({ passage }: Statement, name: string): string => {
    if (name === 'visits') return shared.has(passage) ? name : `#${passage}`;
    return name.startsWith('#') ? `#${findPassage(names, name.slice(1)) ?? -1}` : name;
  };
  const byName = new Map<string, Use[]>();
  for (const [statement, uses] of slice.uses)
    for (const use of uses) pushTo(byName, nameAt(statement, use.name), use);
  const outlines = new Map(
    [...byName].map(([name, uses], index) => [name, boundsOf(name, uses, index)]),
  );
  const bitOf = (name: string): bigint => outlines.get(name)?.bit ?? 0n;
  const crowded = outlines.size > MOST_BITS ? LAST_BIT : 0n;
  // Going to another passage makes the last entry of the history a new one.
  const lastBit = bitOf('last') & ~crowded;

  const [liveIn, live, killed] = [0, 1, 2].map(() => new Array<bigint>(count).fill(0n)) as [
    bigint[],
    bigint[],
    bigint[],
  ];
  const killedBefore = new Map<Statement, bigint>();
  for (const statement of statements) {
    const { passage } = statement;
    const [read, before = 0n] = [
      (slice.uses.get(statement) ?? []).reduce(
        (all, { name }) => all | bitOf(nameAt(statement, name)),
        0n,
      ),
      killed[passage],
    ];
    // Printed text may lead anywhere.
    const isPrinter = slice.printers.has(statement);
    const needed = isPrinter ? read | ~lastBit : read;
    liveIn[passage] = (liveIn[passage] ?? 0n) | (needed & ~before);
    // A link's label, a timer's test and a control's variable are read again after a click.
    const macro = macroNamed(callIn(statement.node)?.name ?? '');
    const isReadLater = macro?.steers && !(macro.kind === 'command' && macro.leads);
    if (statement.isDeferred || isPrinter || isReadLater)
      live[passage] = (live[passage] ?? 0n) | needed;
    if (before !== 0n) killedBefore.set(statement, before);
    // A fixed value is read only to test its type, and a misfit stops the whole macro.
    const kills = read === 0n ? killsOf(statement) : [];
    killed[passage] = kills.reduce((all, name) => all | (bitOf(name) & ~crowded), before);
  }

  const into = new Map<number, PassageEdge[]>();
  for (const { statement, to, how } of ways) {
    const from = statement.passage;
    const spared = ~((how === 'link' ? killed[from] : killedBefore.get(statement)) ?? 0n);
    const renewed = how === 'part' ? 0n : lastBit;
    if (to !== null) pushTo(into, findPassage(names, to) ?? -1, { from, how, spared, renewed });
    else {
      liveIn[from] = (liveIn[from] ?? 0n) | (spared & ~renewed);
      live[from] = (live[from] ?? 0n) | ~renewed;
    }
  }
  spread(liveIn, live, into);

  const everywhere = [...framing].reduce(
    (all, frame) => all | ((liveIn[frame] ?? 0n) & ~lastBit) | (live[frame] ?? 0n),
    makesCode || slice.readsAll ? EVERYTHING : 0n,
  );
  const widened = (sets: bigint[]): bigint[] => sets.map((set) => set | everywhere);
  const { textSearched, hooks, canMatchNumbers } = searches;
  return {
    outlines: [...outlines.values()],
    liveIn: widened(liveIn),
    live: widened(live),
    textSearched,
    hooks,
    canMatchNumbers,
    hasPrinters: slice.printers.size > 0,
    hasActiveValues: plan.hasActiveValues,
  };
}
