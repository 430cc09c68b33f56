import { rowOf, type Move } from '../../engine/game/commands';
import { holds, isAtHand } from '../../engine/game/conditions';
import { accessOfRule, movesOfSort, type StoryRule } from '../../engine/game/move-access';
import type { GameState } from '../../engine/game/state';
import { mayFall, mayRise, subjectOf } from '../../story/rules/access';
import type { Ranges, Read, Write } from '../../story/rules/access';
import { failsWhen } from '../../story/rules/meaning';
import type { Spans } from '../../story/rules/operators';
import type { Condition } from '../../story/rules/syntax-tree';
import { FORCED, isUnique, itemOf, NONE, STAY, vertexOf } from '../../story/story';
import type { Action, Story, TurnRule, Vertex } from '../../story/story';
import { addTo } from '../../util/add-to';
import { weaklyRemembered } from '../../util/weakly-remembered';
import { rangesOf } from './ranges';

/** Stands in place of a vertex for a rule that works at every vertex. */
export const ANYWHERE = -1;

/** Where the player must be, and what must be true, for something to happen. */
export interface Precondition {
  readonly at: number;
  readonly condition: Condition | null;
  /** The items that must be carried or lying here. */
  readonly things: readonly number[];
}

/** Whether a state meets a precondition, wherever the player is. */
export const isAllowedIn = (story: Story, state: GameState, needs: Precondition): boolean =>
  holds(story, state, needs.condition) &&
  needs.things.every((each) => isAtHand(story, state, each));

/** A link, an action, an arrival at a vertex, a monster, a turn rule or a built-in move, in one form. */
export interface IndexedRule extends Precondition {
  readonly source: StoryRule | Move;
  /** An action that is written with several verbs is one rule, and this has an entry for each. */
  readonly actions?: readonly Action[];
  /** A vertex, `STAY`, `EXIT` or `MISSING`. */
  readonly to: number;
  readonly writes: readonly Write[];
}

export type RuleWrite = readonly [rule: IndexedRule, write: Write];

export const isForced = (source: IndexedRule['source']): boolean =>
  'label' in source && source.verb === FORCED;

/** Whether the rule runs by itself after every move, so that the player cannot choose it. */
export const isTurnRule = (source: IndexedRule['source']): source is TurnRule =>
  'to' in source && !('verb' in source);

/** Whether both writes set a counter to one and the same number. */
export function isAlike({ to: a }: Write, { to: b }: Write): boolean {
  return !!a && !!b && a[0] === a[1] && a[0] === b[0] && a[1] === b[1];
}

const hasEffects = ({ effects }: StoryRule): boolean => effects.length > 0;

const hasWriters = (vertex: Readonly<Vertex>): boolean =>
  hasEffects(vertex) ||
  vertex.monsters.length + vertex.actions.length > 0 ||
  vertex.adjacent.some(hasEffects);

/** The story's one index, which the static checks and all of the explorer's analyses share. */
export const ruleIndexOf = weaklyRemembered((story: Story) => new RuleIndex(story));

/**
 * Lists every rule that can change a game, apart from taking, dropping and putting, with what it needs and
 * what it writes. The analyses are sound only if none is missing, so a new kind of rule goes here.
 * A vertex that has only plain links is indexed on first use, so a huge choice story costs little.
 */
export class RuleIndex {
  /** The story's own actions, the built-in moves such as `sweep`, and the turn rules. */
  readonly anywhere: readonly IndexedRule[];
  /** The rule that runs on entering a vertex, for each vertex that has effects. */
  readonly arrivals = new Map<number, IndexedRule>();
  /** Every write that a rule makes, by its `subjectOf`. */
  readonly writers = new Map<string, RuleWrite[]>();
  /** How many of each item are carried, lying about, in holders or walking when a game starts. */
  readonly startingItems = new Map<number, number>();
  readonly ranges: Ranges;
  private readonly byVertex: (readonly IndexedRule[] | undefined)[];
  private readonly sources = new Map<StoryRule | Move, IndexedRule>();
  private everyRule: readonly IndexedRule[] | undefined;
  private readonly limits = new Map<IndexedRule, number>();
  private unsettled: IndexedRule[] = [];

  constructor(readonly story: Story) {
    const active = story.byId.filter(hasWriters);
    const rules = active.flatMap((at) => [at, ...at.adjacent, ...at.actions, ...at.monsters]);
    const effects = [...rules, ...story.actions, ...story.everyTurn].flatMap(
      (rule) => rule.effects,
    );
    this.ranges = rangesOf(story, new Set(effects));
    this.byVertex = story.byId.map(() => undefined);
    for (const vertex of active) {
      if (hasEffects(vertex)) this.arrivals.set(vertex.id, this.addRule(vertex.id, vertex));
      this.rulesOf(vertex.id);
    }
    const builtIns = movesOfSort(story, 'plain').map((source) => {
      const { needs, access } = rowOf(source);
      const { writes } = access(story, source);
      const condition = needs?.(story, source) ?? null;
      const things = 'item' in source && source.item !== null ? [source.item] : NONE;
      return this.add({ source, at: ANYWHERE, condition, things, to: STAY, writes });
    });
    const turnRules = story.everyTurn.map((rule) => this.addRule(ANYWHERE, rule));
    this.anywhere = [...this.addActions(ANYWHERE, story.actions), ...builtIns, ...turnRules];
    const stored = story.items.flatMap(({ contents }) => contents);
    const lying = story.byId.flatMap(({ items }) => items);
    for (const item of [...story.carried, ...story.walkers, ...lying, ...stored])
      this.startingItems.set(item, (this.startingItems.get(item) ?? 0) + 1);
  }

  /** The least and the most that each fact can be in any game. */
  readonly spans: Spans = (fact, key) => (fact === 'variable' ? this.ranges(key) : [0, 1]);

  get all(): readonly IndexedRule[] {
    const ofVertex = ({ id }: Readonly<Vertex>): IndexedRule[] =>
      [this.arrivals.get(id) ?? NONE, this.rulesOf(id)].flat();
    return (this.everyRule ??= [...this.story.byId.flatMap(ofVertex), ...this.anywhere]);
  }

  get bySource(): ReadonlyMap<StoryRule | Move, IndexedRule> {
    // Listing all of the rules indexes the vertices that were left for later.
    this.everyRule ??= this.all;
    return this.sources;
  }

  /** A vertex's own links, monsters and actions. */
  rulesOf(at: number): readonly IndexedRule[] {
    const { adjacent, monsters, actions } = vertexOf(this.story, at);
    return (this.byVertex[at] ??= [
      ...[...adjacent, ...monsters].map((source) => this.addRule(at, source)),
      ...this.addActions(at, actions),
    ]);
  }

  /** Every rule that a player who stands at the vertex might set off. */
  availableAt(at: number): IndexedRule[] {
    return [...this.rulesOf(at), ...this.anywhere];
  }

  writersOf(part: Read | Write): readonly RuleWrite[] {
    return this.writers.get(subjectOf(part)) ?? NONE;
  }

  /** An upper bound on how often a rule can run in one game. */
  mostTimes(rule: IndexedRule): number {
    if (!this.limits.has(rule)) {
      // Rules may supply each other in a circle, so each starts with no limit. Lowering them all
      // until none moves gives the same answer whichever rule was asked about first.
      this.limits.set(rule, Infinity);
      const isOutermost = this.unsettled.push(rule) === 1;
      this.lowerLimit(rule);
      // The circle may lie among this rule's suppliers, so go round again even if it did not move.
      for (let hasMoved = isOutermost; hasMoved;) {
        hasMoved = this.unsettled.filter((each) => this.lowerLimit(each)).length > 0;
      }
      if (isOutermost) this.unsettled = [];
    }
    return this.limits.get(rule) ?? Infinity;
  }

  /** Whether a game never has two of an item, so that `put` always moves the same one. */
  isSingle(item: number): boolean {
    const isMade = this.writersOf({ part: 'carried', key: item }).some(
      ([, write]) => write.part !== 'lying' && write.part !== 'inside' && mayRise(write),
    );
    const count = this.startingItems.get(item) ?? 0;
    return isUnique(itemOf(this.story, item)) || (!isMade && count <= 1);
  }

  /** An upper bound on how many of an item one game can ever have had. */
  supplyOf(item: number): number {
    // A door stays by its links, however often an effect removes it.
    if (item === this.story.potion || itemOf(this.story, item).isDoor) return Infinity;
    let supply = this.startingItems.get(item) ?? 0;
    for (const [rule, write] of this.writersOf({ part: 'carried', key: item })) {
      if (mayRise(write)) supply += this.mostTimes(rule);
    }
    return supply;
  }

  /**
   * How often one of a rule's own writes lets it run. It runs once if it sets a flag that shuts it
   * and that nothing clears, and once for each item if it uses up an item that it needs.
   */
  limitBy({ condition, things }: Precondition, write: Write): number {
    const { part, key, to, isConditional } = write;
    if (isConditional) return Infinity;
    if (part === 'carried' && mayFall(write) && !mayRise(write) && write.by?.[1] !== 0) {
      return things.includes(key) || failsWhen(condition, write, 0) ? this.supplyOf(key) : Infinity;
    }
    if (part !== 'variable' || key < 0 || !to || to[0] !== to[1]) return Infinity;
    const [low, high] = this.ranges(key);
    const isKept = this.writersOf(write).every(([, other]) => isAlike(other, write));
    const isInRange = low <= to[0] && to[0] <= high;
    return isKept && isInRange && failsWhen(condition, write, to[0]) ? 1 : Infinity;
  }

  private lowerLimit(rule: IndexedRule): boolean {
    const limits = rule.writes.map((write) => this.limitBy(rule, write));
    // A monster is beaten only once.
    const limit = 'drops' in rule.source ? 1 : Math.min(...limits);
    const isLower = limit < (this.limits.get(rule) ?? Infinity);
    this.limits.set(rule, limit);
    return isLower;
  }

  private addActions(at: number, actions: readonly Action[]): IndexedRule[] {
    const byEntry = new Map<number, Action[]>();
    for (const action of actions) addTo(byEntry, action.entry, action);
    return [...byEntry.values()].flatMap((all) => (all[0] ? this.addRule(at, all[0], all) : []));
  }

  private addRule(at: number, source: StoryRule, actions?: readonly Action[]): IndexedRule {
    const isPlain = !hasEffects(source) && !('drops' in source);
    return this.add({
      source,
      actions,
      at,
      condition: 'condition' in source ? source.condition : null,
      things: 'topics' in source ? [source.item ?? [], source.target ?? []].flat() : NONE,
      to: 'to' in source ? source.to : STAY,
      writes: isPlain ? NONE : accessOfRule(source, this.ranges).writes,
    });
  }

  private add(rule: IndexedRule): IndexedRule {
    for (const source of rule.actions ?? [rule.source]) this.sources.set(source, rule);
    for (const write of rule.writes) addTo(this.writers, subjectOf(write), [rule, write] as const);
    return rule;
  }
}
