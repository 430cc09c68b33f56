import { mayRise, subjectOf, type Write } from '../../story/rules/access';
import { foldCondition, requiredLiterals, type Literal } from '../../story/rules/conditions';
import { accessOf, evaluateOver, readsOfTest } from '../../story/rules/meaning';
import type { Spans } from '../../story/rules/operators';
import type { Condition, Test } from '../../story/rules/syntax-tree';
import { endsPlay, EXIT, NONE, vertexOf } from '../../story/story';
import { addTo } from '../../util/add-to';
import { COST, type Budget } from '../budget';
import type { Cost } from '../relaxation/costs';
import { ANYWHERE, type IndexedRule, type RuleIndex } from '../analysis/rule-index';
import type { Goal } from '../search/goal-memory';
import type { ReachableFacts } from './reachable-facts';

/** A way that never opens. Any `one` of its needs would do, or they can be met only `apart`. */
export interface Lock {
  readonly kind: 'one' | 'apart';
  readonly way: IndexedRule;
  readonly needs: readonly Literal[];
  readonly spans: Spans;
  /** The lock on the way that would meet its first need, if that is within reach. */
  readonly deeper: Lock | null;
}

/** What keeps every game from an aim. */
export type Obstacle =
  | Lock
  | {
      readonly kind: 'bill';
      readonly way: IndexedRule;
      readonly bill: Cost & { readonly most: number };
    }
  | { readonly kind: 'monster'; readonly at: number }
  | { readonly kind: 'no-road' };

const DEEPEST = 8;

/** Whether it may set a flag or bring an item. A counter that is added up is short as a whole. */
export const mayGive = (write: Write): boolean =>
  write.part === 'variable' ? !!write.to?.[1] : mayRise(write);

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

export class ObstacleFinder {
  /** For each vertex within reach, the place whose facts stand for it, which is another if it is only passed through. */
  private readonly reach: Map<number, number>;
  private readonly shut: IndexedRule[] = [];
  /** What may change on the way through those, so that the facts that stand for them cannot be trusted. */
  private readonly unsure = new Set<string>();
  private readonly guarded = new Set<number>();

  constructor(
    private readonly ways: RuleIndex,
    private readonly sight: ReachableFacts,
    private readonly budget: Budget,
  ) {
    const { story } = ways;
    this.reach = new Map(sight.places.map((at) => [at, at]));
    // The map grows while it is gone through.
    for (const [at, like] of this.reach) {
      const vertex = vertexOf(story, at);
      const hasMonsters = vertex.monsters.length > 0;
      if (hasMonsters && sight.spansAt(like)('beaten', at)[1] === 0) this.guarded.add(at);
      if (endsPlay(vertex) && !hasMonsters) continue;
      for (const way of ways.availableAt(at)) {
        budget.spend(COST.glance);
        const leadsThrough = this.reach.get(way.to) !== way.to;
        const writes = [
          ...(at !== like || leadsThrough ? way.writes : NONE),
          ...((leadsThrough && ways.arrivals.get(way.to)?.writes) || NONE),
        ];
        for (const write of writes) this.unsure.add(subjectOf(write));
        if (way.to !== EXIT && (way.to < 0 || this.reach.has(way.to))) continue;
        if (this.guarded.has(at) || !sight.allowsAt(like, way)) this.shut.push(way);
        else if (way.to >= 0) this.reach.set(way.to, like);
      }
    }
  }

  /** The one nearest to the aim. `null` if nothing plain is to blame. */
  find(aim: Goal): Obstacle | null {
    const isGoal = (at: number): boolean => {
      const vertex = vertexOf(this.ways.story, at);
      return aim(at) && (vertex.playsAgain ?? endsPlay(vertex));
    };
    const guard = [...this.guarded].find(isGoal);
    if (guard !== undefined) return { kind: 'monster', at: guard };
    // Where forced passages seem to lead all the way, a shut link would be blamed for nothing.
    if ([...this.reach.keys()].some(isGoal)) return null;
    const distances = this.distancesTo(aim);
    let [nearest, least]: [IndexedRule | null, number] = [null, Infinity];
    for (const way of this.shut) {
      const isLast = way.to === EXIT && aim(way.at);
      const distance = isLast ? -1 : this.reach.has(way.to) ? Infinity : distances.get(way.to);
      if (distance !== undefined && distance < least) [nearest, least] = [way, distance];
    }
    if (!nearest)
      return [...this.reach.keys()].some((at) => distances.has(at)) ? null : { kind: 'no-road' };
    if (this.guarded.has(nearest.at)) return { kind: 'monster', at: nearest.at };
    return this.obstacleOn(nearest);
  }

  /** Why a way within reach never opens. */
  obstacleOn(way: IndexedRule): Obstacle | null {
    const lock = this.lockOn(way, []);
    const bill =
      lock?.kind !== 'one' && way.condition && this.sight.horizon?.unaffordable(way.condition);
    return bill ? { kind: 'bill', way, bill } : lock;
  }

  private lockOn(way: IndexedRule, above: readonly IndexedRule[]): Lock | null {
    const like = way.at === ANYWHERE ? this.sight.places[0] : this.reach.get(way.at);
    if (like === undefined || this.sight.allowsAt(like, way)) return null;
    const { reads } = accessOf({ condition: way.condition });
    const isPassedThrough = way.at !== like && way.at !== ANYWHERE;
    if (isPassedThrough && reads.some((read) => this.unsure.has(subjectOf(read)))) return null;
    const spans = this.sight.spansAt(like);
    const missing = way.things.find(
      (item) => !this.sight.allowsAt(like, { at: way.at, condition: null, things: [item] }),
    );
    const needs: readonly Literal[] =
      missing !== undefined
        ? [[{ type: 'has', item: missing }, true]]
        : way.condition
          ? blamedIn(way.condition, spans)
          : NONE;
    const [first] = needs;
    if (first)
      return { kind: 'one', way, needs, spans, deeper: this.lockBehind(first, [...above, way]) };
    const demands = requiredLiterals(way.condition);
    return demands.length > 1 ? { kind: 'apart', way, needs: demands, spans, deeper: null } : null;
  }

  private lockBehind([test, value]: Literal, above: readonly IndexedRule[]): Lock | null {
    const [read] = readsOfTest(test);
    if (!read || !value || above.length > DEEPEST) return null;
    const writers = this.ways.writersOf(read);
    const helpers = writers.filter(([, write]) => mayGive(write));
    const [only] = helpers.length === 1 ? helpers : NONE;
    return only && !above.includes(only[0]) ? this.lockOn(only[0], above) : null;
  }

  private distancesTo(aim: Goal): Map<number, number> {
    const { all, story } = this.ways;
    this.budget.spend(COST.glance * all.length);
    const sources = new Map<number, number[]>();
    for (const { at, to } of all) if (to >= 0) addTo(sources, to, at);
    const distances = new Map<number, number>(
      story.byId.flatMap(({ id }) => (aim(id) ? [[id, 0] as const] : [])),
    );
    // The map grows while it is gone through.
    for (const [at, distance] of distances) {
      for (const source of sources.get(at) ?? NONE) {
        if (!distances.has(source)) distances.set(source, distance + 1);
      }
    }
    return distances;
  }
}
