import { isOfItem, type Write } from '../../story/rules/access';
import { evaluateBy } from '../../story/rules/meaning';
import { operatorOf } from '../../story/rules/operators';
import { forEachTest, type Test } from '../../story/rules/syntax-tree';
import { FORCED, NONE, vertexOf } from '../../story/story';
import type { Relevance } from '../analysis/relevance';
import { COST, type Budget } from '../budget';
import type { ForcedChain, ForcedChains } from './forced-chains';
import type { HarmfulChanges } from './harmful-changes';
import {
  ANYWHERE,
  demandsOf,
  isForced,
  type IndexedRule,
  type RuleIndex,
} from '../analysis/rule-index';

/** What is sure about a test, if anything. */
export type Knowledge = (test: Test) => boolean | null;

interface Retracing {
  readonly from: number;
  readonly items: ReadonlySet<number>;
  /** The vertices that may have been reached by a road that is not free, or not open for good. */
  readonly cutOff: ReadonlySet<number>;
}

const keys = new WeakMap<Test, string>();

/** The same for tests that are written alike. */
function keyOf(test: Test): string {
  const key = keys.get(test) ?? JSON.stringify(test);
  keys.set(test, key);
  return key;
}

/** Where the player can surely go at no cost, in a story with no hero. */
export class SafePaths {
  private readonly free = new Map<number, (readonly [IndexedRule, ForcedChain])[]>();
  /** By value, then by test: the vertices that can be reached without it, or `null` if it does not last. */
  private readonly outside = [0, 1].map(() => new Map<string, Set<number> | null>());
  private retracing: Retracing | undefined;
  private readonly demands = new Map<IndexedRule, Map<string, boolean>>();

  constructor(
    private readonly ways: RuleIndex,
    private readonly relevance: Relevance,
    private readonly stakes: HarmfulChanges,
    private readonly journeys: ForcedChains,
    private readonly budget: Budget,
  ) {}

  isGain(write: Write): boolean {
    const isBurden = write.part === 'carried' && this.relevance.burdens.has(write.key);
    return (
      this.stakes.hurtBy(write).length === 0 && !(isBurden && this.stakes.swingOf(write).rises)
    );
  }

  /** The ways from a vertex that are open given what is known, and that only help. */
  freeFrom(at: number, known: Knowledge): ForcedChain[] {
    let free = this.free.get(at);
    if (!free) {
      const { from, anywhere } = this.ways;
      free = [...(from[at] ?? NONE), ...anywhere].flatMap((way) => {
        const journey = this.freeJourneyOf(way, at);
        return journey ? [[way, journey] as const] : [];
      });
      this.free.set(at, free);
    }
    this.budget.spend(COST.edge * (1 + free.length));
    return free
      .filter(([{ condition }]) => !condition || evaluateBy(condition, known) === true)
      .map(([, journey]) => journey);
  }

  /** Goes out along free ways until a vertex passes the test. */
  reaches(from: number, known: Knowledge, isWanted: (at: number) => boolean): boolean {
    if (isWanted(from)) return true;
    const met = new Set([from]);
    for (const at of met) {
      for (const { to } of this.freeFrom(at, known)) {
        if (!met.has(to) && isWanted(to)) return true;
        met.add(to);
      }
    }
    return false;
  }

  /**
   * The way back to a vertex by the road that first led there, if every such road is free and stays
   * open: where it begins, and the items that it may ask for.
   */
  retraceTo(at: number): { readonly from: number; readonly items: ReadonlySet<number> } | null {
    const { from, items, cutOff } = (this.retracing ??= this.findRetracing());
    return cutOff.has(at) ? null : { from, items };
  }

  private findRetracing(): Retracing {
    const { story, all, from, anywhere } = this.ways;
    const items = new Set<number>();
    const cutOff = new Set<number>();
    if (vertexOf(story, story.start).adjacent.some(({ verb }) => verb === FORCED))
      cutOff.add(story.start);
    for (const way of all.filter(({ to, source: rule }) => to >= 0 && !isForced(rule))) {
      let staysOpen = way.at !== ANYWHERE && this.freeJourneyOf(way, way.at) !== null;
      forEachTest(way.condition, (test, isNegated) => {
        staysOpen &&= this.stakes.isLasting(test, !isNegated);
        for (const { key } of operatorOf(test).reads(test).filter(isOfItem)) items.add(key);
      });
      if (!staysOpen && !this.journeys.lastStretch.has(way.to)) cutOff.add(way.to);
    }
    // The set grows while it is gone through.
    for (const at of cutOff) {
      for (const { to } of [...(from[at] ?? NONE), ...anywhere]) if (to >= 0) cutOff.add(to);
    }
    return { from: story.start, items, cutOff };
  }

  private freeJourneyOf(way: IndexedRule, at: number): ForcedChain | null {
    this.budget.spend(COST.edge);
    const journey = this.journeys.isObeyed(way, at) ? this.journeys.journeyOf(way, at) : null;
    return journey && journey.to >= 0 && journey.writes.every((each) => this.isGain(each))
      ? journey
      : null;
  }

  /** What a test must be at a vertex, since every way there demands it and no rule undoes it. */
  givenAt(at: number, test: Test): boolean | null {
    return [true, false].find((value) => this.outsideOf(test, value)?.has(at) === false) ?? null;
  }

  /** What a test must be straight after a way, since the way demands it. */
  demandedBy(way: IndexedRule, test: Test): boolean | null {
    const demanded = this.demandsOf(way).get(keyOf(test)) ?? null;
    if (demanded === null) return null;
    return operatorOf(test)
      .reads(test)
      .some(({ part }) => part === 'at')
      ? null
      : demanded;
  }

  private demandsOf(way: IndexedRule): Map<string, boolean> {
    const demands =
      this.demands.get(way) ??
      new Map(demandsOf(way.condition).map(([test, value]) => [keyOf(test), value]));
    this.demands.set(way, demands);
    return demands;
  }

  private outsideOf(test: Test, value: boolean): Set<number> | null {
    const { story, from, anywhere } = this.ways;
    const [key, known] = [keyOf(test), this.outside[Number(value)]];
    const cached = known?.get(key);
    if (cached !== undefined) return cached;
    const met = this.stakes.isLasting(test, value) ? new Set([ANYWHERE, story.start]) : null;
    known?.set(key, met);
    if (!met) return null;
    for (const at of met) {
      const onward = from[at] ?? anywhere;
      this.budget.spend(COST.edge + COST.glance * onward.length);
      for (const way of onward) {
        if (way.to >= 0 && !(way.condition && this.demandsOf(way).get(key) === value))
          met.add(way.to);
      }
    }
    return met;
  }
}
