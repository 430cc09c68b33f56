import { mayRise, subjectOf, type Read } from '../../story/rules/access';
import { foldCondition, requiredLiterals, type Literal } from '../../story/rules/conditions';
import { accessOf, evaluateOver, readsOfTest } from '../../story/rules/meaning';
import type { Spans } from '../../story/rules/operators';
import type { Condition, Test } from '../../story/rules/syntax-tree';
import { endsPlay, EXIT, NONE, vertexOf } from '../../story/story';
import { addTo } from '../../util/add-to';
import { COST, type Budget } from '../budget';
import type { Cost } from '../relaxation/costs';
import { endingOf } from '../analysis/deadlines';
import {
  ANYWHERE,
  isTurnRule,
  type IndexedRule,
  type RuleIndex,
  type RuleWrite,
} from '../analysis/rule-index';
import type { Goal } from '../search/goal-memory';
import type { ReachableFacts } from './reachable-facts';

/**
 * A rule that never opens. If its kind is `one`, any one of its needs would open it, but none can be
 * met. If it is `apart`, it has to have them all, and they are never met at the same time.
 */
export interface Lock {
  readonly kind: 'one' | 'apart';
  readonly rule: IndexedRule;
  readonly needs: readonly Literal[];
  readonly spans: Spans;
  /** The lock on the only rule that could meet the first need, if that rule is within reach. */
  readonly deeper: Lock | null;
}

/** What keeps every game from a goal. */
export type Obstacle =
  | Lock
  | (Cost & { readonly kind: 'cost'; readonly rule: IndexedRule; readonly most: number })
  | { readonly kind: 'monster'; readonly at: number }
  | { readonly kind: 'no-path' };

/** How many locks behind locks an explanation follows. */
const DEEPEST = 8;

/**
 * The rules that may set a flag or give an item, or else may clear a thing's state, as by unlocking it.
 * No one rule is blamed for a sum that falls short.
 */
export function rulesThatMake(index: RuleIndex, fact: Read, isOn: boolean): IndexedRule[] {
  const isState = fact.part === 'variable' && index.story.counters[fact.key]?.keeps !== undefined;
  const helps = ([, write]: RuleWrite): boolean => {
    if (!isOn) return isState && write.to?.[0] === 0;
    return write.part === 'variable' ? !!write.to?.[1] : mayRise(write);
  };
  return index.writersOf(fact).flatMap((each) => (helps(each) ? each[0] : []));
}

/** The literals to blame for a condition that never holds: one, or one for each alternative. */
function blamedIn(condition: Condition, spans: Spans): Literal[] {
  // `null` means that a part may hold.
  const ofTest = (test: Test, wanted: boolean): Literal[] | null =>
    evaluateOver(test, spans) === !wanted ? [[test, wanted]] : null;
  const blamed = foldCondition(condition, ofTest, (parts, needsAll) => {
    if (needsAll) return parts.find((part) => part?.length) ?? parts.find(Boolean) ?? null;
    return parts.every((part) => part !== null) ? parts.flat() : null;
  });
  return blamed ?? [];
}

/**
 * Finds what to blame when a goal is already proved to be out of reach: the shut rule that is nearest
 * to the goal. It only chooses the explanation, and has no say in the answer.
 */
export class ObstacleFinder {
  /**
   * Each vertex within reach, with the vertex whose facts are used for it. That is itself, unless the
   * player only passes through it by a forced passage, so that no state stands there.
   */
  private readonly reach: Map<number, number>;
  private readonly shut: IndexedRule[] = [];
  /** The subjects that may change while the player passes through, so that borrowed facts may be wrong. */
  private readonly unsure = new Set<string>();
  /** The vertices whose monsters are never beaten. */
  private readonly guarded = new Set<number>();

  constructor(
    private readonly index: RuleIndex,
    private readonly facts: ReachableFacts,
    private readonly budget: Budget,
  ) {
    const { story } = index;
    this.reach = new Map(facts.places.map((at) => [at, at]));
    // The loop also visits the vertices that it adds.
    for (const [at, proxy] of this.reach) {
      const vertex = vertexOf(story, at);
      const hasMonsters = vertex.monsters.length > 0;
      if (hasMonsters && facts.spansAt(proxy)('beaten', at)[1] === 0) this.guarded.add(at);
      if (endsPlay(vertex) && !hasMonsters) continue;
      for (const rule of index.availableAt(at)) {
        budget.spend(COST.glance);
        const leadsThrough = this.reach.get(rule.to) !== rule.to;
        const writes = [
          ...(at !== proxy || leadsThrough ? rule.writes : NONE),
          ...((leadsThrough && index.arrivals.get(rule.to)?.writes) || NONE),
        ];
        for (const write of writes) this.unsure.add(subjectOf(write));
        if (rule.to !== EXIT && (rule.to < 0 || this.reach.has(rule.to))) continue;
        if (this.guarded.has(at) || !facts.allowsAt(proxy, rule)) this.shut.push(rule);
        else if (rule.to >= 0) this.reach.set(rule.to, proxy);
      }
    }
  }

  /** The obstacle nearest to the goal, or `null` if nothing plain is to blame. */
  find(goal: Goal): Obstacle | null {
    const isGoal = (at: number): boolean => {
      const vertex = vertexOf(this.index.story, at);
      return goal(at) && (vertex.playsAgain ?? endsPlay(vertex));
    };
    const guard = [...this.guarded].find(isGoal);
    if (guard !== undefined) return { kind: 'monster', at: guard };
    // If forced passages seem to lead right to the goal, it would be wrong to blame a shut link.
    if ([...this.reach.keys()].some(isGoal)) return null;
    const distances = this.distancesTo(goal);
    let [nearest, least]: [IndexedRule | null, number] = [null, Infinity];
    for (const rule of this.shut) {
      const isLast = rule.to === EXIT && goal(rule.at);
      const distance = isLast ? -1 : this.reach.has(rule.to) ? Infinity : distances.get(rule.to);
      if (distance !== undefined && distance < least) [nearest, least] = [rule, distance];
    }
    if (!nearest)
      return [...this.reach.keys()].some((at) => distances.has(at)) ? null : { kind: 'no-path' };
    if (this.guarded.has(nearest.at)) return { kind: 'monster', at: nearest.at };
    return this.obstacleOn(nearest);
  }

  /** Why a rule within reach never opens. */
  obstacleOn(rule: IndexedRule): Obstacle | null {
    const lock = this.lockOn(rule, []);
    const cost =
      lock?.kind !== 'one' && rule.condition && this.facts.relaxed?.unaffordable(rule.condition);
    return cost ? { kind: 'cost', rule, ...cost } : lock;
  }

  private lockOn(rule: IndexedRule, above: readonly IndexedRule[]): Lock | null {
    // A built-in move, such as unlocking a door, is judged where it is needed.
    const at = 'type' in rule.source ? (above.at(-1)?.at ?? ANYWHERE) : rule.at;
    const proxy = at === ANYWHERE ? ANYWHERE : this.reach.get(at);
    if (proxy === undefined || this.facts.allowsAt(proxy, rule)) return null;
    const { reads } = accessOf({ condition: rule.condition });
    if (this.mayRunUnseen(rule, reads)) return null;
    const isPassedThrough = rule.at !== proxy && rule.at !== ANYWHERE;
    if (isPassedThrough && reads.some((read) => this.unsure.has(subjectOf(read)))) return null;
    const spans = this.facts.spansAt(proxy);
    const missing = rule.things.find(
      (item) => !this.facts.allowsAt(proxy, { at: rule.at, condition: null, things: [item] }),
    );
    const blamed = missing === undefined && rule.condition ? blamedIn(rule.condition, spans) : NONE;
    const needs: readonly Literal[] =
      missing === undefined ? blamed : [[{ type: 'has', item: missing }, true]];
    const [first] = needs;
    if (first)
      return { kind: 'one', rule, needs, spans, deeper: this.lockBehind(first, [...above, rule]) };
    const required = requiredLiterals(rule.condition);
    return required.length > 1
      ? { kind: 'apart', rule, needs: required, spans, deeper: null }
      : null;
  }

  /** A search sees only the states between moves. A turn rule may hold in the middle of one, and leave no sign. */
  private mayRunUnseen({ source, to }: IndexedRule, reads: readonly Read[]): boolean {
    const { index, facts } = this;
    if (facts.relaxed || !isTurnRule(source)) return false;
    if (to >= 0 && endingOf(index.story, source) === undefined) return true;
    return reads.some((read) => index.writersOf(read).some(([rule]) => isTurnRule(rule.source)));
  }

  private lockBehind([test, value]: Literal, above: readonly IndexedRule[]): Lock | null {
    const [read] = readsOfTest(test);
    if (!read || above.length > DEEPEST) return null;
    const isOn = test.type === 'is' ? test.amount > 0 === value : value;
    const helpers = rulesThatMake(this.index, read, isOn);
    const [only] = helpers.length === 1 ? helpers : NONE;
    return only && !above.includes(only) ? this.lockOn(only, above) : null;
  }

  private distancesTo(goal: Goal): Map<number, number> {
    const { all, story } = this.index;
    this.budget.spend(COST.glance * all.length);
    const sources = new Map<number, number[]>();
    for (const { at, to } of all) if (to >= 0) addTo(sources, to, at);
    const distances = new Map<number, number>(
      story.byId.flatMap(({ id }) => (goal(id) ? [[id, 0] as const] : [])),
    );
    // This is a breadth-first search: the loop also visits the vertices that it adds.
    for (const [at, distance] of distances) {
      for (const source of sources.get(at) ?? NONE) {
        if (!distances.has(source)) distances.set(source, distance + 1);
      }
    }
    return distances;
  }
}
