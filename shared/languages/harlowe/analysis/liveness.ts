import { findPassage } from '../../twine/names';
import type { HarloweLiveness, ValueBounds } from '../program';
import { macroNamed } from '../macros/macros';
import { macroNameOf } from '../syntax/tree';
import { cannotFail, variablesSetIf } from './assignments';
import { pushTo } from './flows';
import type { PageSearches } from './page-searches';
import type { PassageGraph } from './passage-graph';
import type { Printing } from './printing';
import type { Slice } from './slice';
import type { Statement } from './statements';
import type { Use } from './variable-uses';
import type { StaticLink } from './static-links';

// Liveness analysis. A variable is live in a passage if code in the slice may read it before it is
// overwritten. A dead variable cannot change the rest of the game, so the state key leaves it out. A
// link whose target is unknown keeps everything live. Sets of variables are bit masks.

/** Wider masks would be slow. Any further variables share one last bit, and are live together. */
const MOST_BITS = 1024;
const LAST_BIT = 1n << BigInt(MOST_BITS);
const EVERYTHING = -1n;

/** Sums up all the reads of a variable as the detail that the state key must keep of it. */
function boundsOf(name: string, uses: readonly Use[], index: number): ValueBounds {
  const has = (how: Use['how']): boolean => uses.some((use) => use.how === how);
  const values = uses.flatMap((use) => use.value ?? []);
  const isExact = has('exactly') || has('to change it');
  const isRaised = has('to raise it') || name === 'turns';
  return {
    name,
    bit: index < MOST_BITS ? 1n << BigInt(index) : LAST_BIT,
    // A number that is never raised cannot come back from below every constant that it is compared
    // with, so all such values are alike. The same holds above for one that is never lowered.
    low: isExact || isRaised ? -Infinity : values.reduce((a, b) => Math.min(a, b), 0) - 1,
    high: isExact || has('to lower it') ? Infinity : values.reduce((a, b) => Math.max(a, b), 0) + 1,
    isSet: !isExact && !has('as prose'),
    isProse: !has('exactly') && !has('against') && !has('what it contains'),
  };
}

interface PassageEdge {
  readonly from: number;
  readonly how: StaticLink['how'];
  /** The variables that may not have been overwritten when this edge is taken. */
  readonly spared: bigint;
  /** The variables that taking the edge itself overwrites. */
  readonly renewed: bigint;
}

/** Propagates liveness backwards along the edges, until nothing changes. */
function spread(liveIn: bigint[], live: bigint[], into: Map<number, PassageEdge[]>): void {
  const pending = new Set([...liveIn.keys()].reverse());
  for (const to of pending) {
    pending.delete(to);
    for (const { from, how, spared, renewed } of into.get(to) ?? []) {
      const [wasIn = 0n, was = 0n] = [liveIn[from], live[from]];
      const needed = (liveIn[to] ?? 0n) & ~renewed;
      // A displayed passage may not have run yet, so its later reads may see earlier values.
      const kept = needed | (how === 'part' ? (live[to] ?? 0n) : 0n);
      liveIn[from] = wasIn | (kept & spared);
      live[from] = was | kept;
      if (liveIn[from] !== wasIn || live[from] !== was) pending.add(from);
    }
  }
}

export function livenessOf(
  { story, framing, shared }: PassageGraph,
  slice: Slice,
  { makesCode, hasActiveValues }: Printing,
  { textSearched, hooks, canMatchNumbers }: PageSearches,
): HarloweLiveness {
  const { passages, names, statements, ways } = story;
  const nameAt = ({ passage }: Statement, name: string): string => {
    if (name === 'visits') return shared.has(passage) ? name : `#${passage}`;
    return name.startsWith('#') ? `#${findPassage(names, name.slice(1)) ?? -1}` : name;
  };
  const byName = new Map<string, Use[]>();
  for (const [statement, uses] of slice.uses)
    for (const use of uses) pushTo(byName, nameAt(statement, use.name), use);
  const bounds = new Map(
    [...byName].map(([name, uses], index) => [name, boundsOf(name, uses, index)]),
  );
  const bitOf = (name: string): bigint => bounds.get(name)?.bit ?? 0n;
  const crowded = bounds.size > MOST_BITS ? LAST_BIT : 0n;
  // Going to another passage makes the last entry of the history a new one.
  const lastBit = bitOf('last') & ~crowded;

  const emptySets = (): bigint[] => passages.map(() => 0n);
  const [liveIn, live, killed] = [emptySets(), emptySets(), emptySets()];
  const killedBefore = new Map<Statement, bigint>();
  for (const statement of statements) {
    const { passage } = statement;
    const uses = slice.uses.get(statement) ?? [];
    const read = uses.reduce((all, { name }) => all | bitOf(nameAt(statement, name)), 0n);
    const before = killed[passage] ?? 0n;
    // Printed text may hold a link to any passage, so everything is live there.
    const isPrinter = slice.printers.has(statement);
    const needed = isPrinter ? read | ~lastBit : read;
    liveIn[passage] = (liveIn[passage] ?? 0n) | (needed & ~before);
    // A link's label, a timer's test and a control's variable are read again after a click.
    const macro = macroNamed(macroNameOf(statement.node));
    const isReadLater = macro?.steers && !(macro.kind === 'command' && macro.leads);
    if (statement.isDeferred || isPrinter || isReadLater)
      live[passage] = (live[passage] ?? 0n) | needed;
    if (before !== 0n) killedBefore.set(statement, before);
    // A constant `set` reads only a variable's type, and a wrong type would make it fail.
    const surelyRuns = read === 0n && statement.guard === null && !statement.isDeferred;
    const kills = surelyRuns ? variablesSetIf(statement.node, cannotFail) : [];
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
  return {
    variables: [...bounds.values()],
    liveIn: widened(liveIn),
    live: widened(live),
    textSearched,
    hooks,
    canMatchNumbers,
    hasPrinters: slice.printers.size > 0,
    hasActiveValues,
  };
}
