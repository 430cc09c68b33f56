import { rowOf, type Move } from '../../engine/game/commands';
import { accessOfRule, movesOfSort, type StoryRule } from '../../engine/game/move-access';
import { mayFall, mayRise, subjectOf, type Ranges, type Write } from '../../story/rules/access';
import { evaluateInPart } from '../../story/rules/meaning';
import type { Condition, Test } from '../../story/rules/syntax-tree';
import { FORCED, NONE, STAY, type Action, type Story } from '../../story/story';
import { addTo } from '../../util/add-to';
import { rangesOf } from './ranges';

/** In place of a vertex, for what can be done at any. */
export const ANYWHERE = -1;

/** Where the player must be, and with what, to do something. */
export interface Precondition {
  readonly at: number;
  readonly condition: Condition | null;
  /** The items that must be at hand. */
  readonly things: readonly number[];
}

/** A link, an action, an arrival, a monster or a built-in move, as what it needs and what it changes. */
export interface IndexedRule extends Precondition {
  readonly source: StoryRule | Move;
  /** A vertex, `STAY`, `EXIT` or `MISSING`. */
  readonly to: number;
  readonly writes: readonly Write[];
}

export const isForced = (rule: IndexedRule['source']): boolean =>
  'label' in rule && rule.verb === FORCED;

/** Every way in which a game of the story can change, but for taking and dropping. */
export class RuleIndex {
  readonly all: IndexedRule[] = [];
  /** By vertex: its links, its actions and its monsters. */
  readonly from: (readonly IndexedRule[])[];
  readonly anywhere: readonly IndexedRule[];
  /** By vertex, for those that have effects. */
  readonly arrivals = new Map<number, IndexedRule>();
  /** An action with several verbs is one way. */
  readonly bySource = new Map<StoryRule | Move, IndexedRule>();
  readonly ranges: Ranges;
  private readonly writers = new Map<string, (readonly [IndexedRule, Write])[]>();
  private readonly laidOut = new Map<number, number>();
  private readonly counts = new Map<IndexedRule, number>();

  constructor(readonly story: Story) {
    const rules = story.byId.flatMap((at) => [at, ...at.adjacent, ...at.actions, ...at.monsters]);
    const effects = [...rules, ...story.actions].flatMap((rule) => rule.effects);
    this.ranges = rangesOf(story, new Set(effects));
    this.from = story.byId.map((vertex) => {
      const { id, adjacent, actions, monsters } = vertex;
      if (vertex.effects.length > 0) this.arrivals.set(id, this.addRule(id, vertex));
      const others = [...adjacent, ...monsters].map((rule) => this.addRule(id, rule));
      return [...others, ...this.addActions(id, actions)];
    });
    const builtIns = movesOfSort(story, 'plain').map((rule) => {
      const { needs, access } = rowOf(rule);
      const { writes } = access(story, rule);
      const condition = needs?.(story) ?? null;
      return this.add({ source: rule, at: ANYWHERE, condition, things: NONE, to: STAY, writes });
    });
    this.anywhere = [...this.addActions(ANYWHERE, story.actions), ...builtIns];
    for (const item of [...story.carried, ...story.byId.flatMap(({ items }) => items)]) {
      this.laidOut.set(item, (this.laidOut.get(item) ?? 0) + 1);
    }
  }

  writersOf(subject: string): readonly (readonly [IndexedRule, Write])[] {
    return this.writers.get(subject) ?? NONE;
  }

  /** How often it can happen in one game, at most. */
  mostTimes(way: IndexedRule): number {
    let most = this.counts.get(way);
    if (most !== undefined) return most;
    // A way that supplies itself, however indirectly, meets this.
    this.counts.set(way, Infinity);
    const limits = way.writes.map((write) => this.limitBy(way, write));
    most = 'drops' in way.source ? 1 : Math.min(...limits);
    this.counts.set(way, most);
    return most;
  }

  /** How many of an item there can ever have been. */
  supplyOf(item: number): number {
    if (item === this.story.potion) return Infinity;
    let supply = this.laidOut.get(item) ?? 0;
    for (const [way, write] of this.writersOf(subjectOf({ part: 'carried', key: item }))) {
      if (mayRise(write)) supply += this.mostTimes(way);
    }
    return supply;
  }

  /** How often a write lets its way happen: it may set a flag that nothing clears, or use up what is needed. */
  limitBy({ condition, things }: IndexedRule, write: Write): number {
    const { part, key, to } = write;
    const isShutBy = (value: number): boolean =>
      condition !== null &&
      evaluateInPart(condition, (fact, each) => (fact === part && each === key ? value : null)) ===
        false;
    if (part === 'carried' && mayFall(write) && !mayRise(write) && write.by?.[1] !== 0) {
      return things.includes(key) || isShutBy(0) ? this.supplyOf(key) : Infinity;
    }
    if (part !== 'variable' || key < 0 || !to || to[0] !== to[1]) return Infinity;
    const [low, high] = this.ranges(key);
    const isKept = this.writersOf(subjectOf(write)).every(([, other]) => isAlike(other, write));
    return isKept && low <= to[0] && to[0] <= high && isShutBy(to[0]) ? 1 : Infinity;
  }

  private addActions(at: number, actions: readonly Action[]): IndexedRule[] {
    const byEntry = new Map<number, IndexedRule>();
    for (const action of actions) {
      const way = byEntry.get(action.entry) ?? this.addRule(at, action);
      byEntry.set(action.entry, way);
      this.bySource.set(action, way);
    }
    return [...byEntry.values()];
  }

  private addRule(at: number, rule: StoryRule): IndexedRule {
    const isPlain = rule.effects.length === 0 && !('drops' in rule);
    return this.add({
      source: rule,
      at,
      condition: 'condition' in rule ? rule.condition : null,
      things: 'entry' in rule ? [rule.item ?? [], rule.target ?? []].flat() : NONE,
      to: 'to' in rule ? rule.to : STAY,
      writes: isPlain ? NONE : accessOfRule(rule, this.ranges).writes,
    });
  }

  private add(way: IndexedRule): IndexedRule {
    this.all.push(way);
    this.bySource.set(way.source, way);
    for (const write of way.writes) addTo(this.writers, subjectOf(write), [way, write] as const);
    return way;
  }
}

/** Whether both set a counter to one and the same number. */
export function isAlike({ to: a }: Write, { to: b }: Write): boolean {
  return !!a && !!b && a[0] === a[1] && a[0] === b[0] && a[1] === b[1];
}

/** The tests that must have a certain value whenever the condition holds. */
export function demandsOf(condition: Condition | null, value = true): [Test, boolean][] {
  if (condition === null) return [];
  if (condition.type === 'not') return demandsOf(condition.part, !value);
  if (!('parts' in condition)) return [[condition, value]];
  const needsAll = (condition.type === 'and') === value;
  return needsAll ? condition.parts.flatMap((part) => demandsOf(part, value)) : [];
}
