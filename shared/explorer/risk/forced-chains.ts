import type { Write } from '../../story/rules/access';
import { RESERVED_VERBS, ANY_VERB, EXIT, FORCED, MISSING, NONE, STAY } from '../../story/story';
import { endsPlay, itemOf, vertexOf } from '../../story/story';
import { addTo } from '../../util/add-to';
import type { Relevance } from '../analysis/relevance';
import { COST, type Budget } from '../budget';
import { isForced, type IndexedRule, type RuleIndex } from '../analysis/rule-index';

/** Where a way leaves the player once there is a choice again, and all that it changes. */
export interface ForcedChain {
  /** A vertex, `EXIT` or `MISSING`. */
  readonly to: number;
  readonly writes: readonly Write[];
}

const LONGEST_CHAIN = 20;

/** Where ways surely lead, in a story with no hero. */
export class ForcedChains {
  /** The vertices from which the game only runs on to an ending. */
  readonly lastStretch = new Set<number>();
  /** Whether a page with one link may leave the player nothing else to do, and nothing to chance. */
  private readonly hasCorridors: boolean;

  constructor(
    private readonly ways: RuleIndex,
    private readonly relevance: Relevance,
    private readonly budget: Budget,
  ) {
    const { story } = ways;
    const mayDrop = [...relevance.items].some((item) => itemOf(story, item).isDroppable);
    const mayAct = story.actions.length > 0 || relevance.swept.size > 0;
    this.hasCorridors = !mayDrop && !mayAct && !relevance.hasDice && relevance.placed.size === 0;
    this.findLastStretch();
  }

  /** `null` where that depends on the state. */
  journeyOf(way: IndexedRule, from: number): ForcedChain | null {
    const whole = this.hasCorridors ? this.follow(way, from, true) : null;
    return whole && whole.to !== MISSING ? whole : this.follow(way, from, false);
  }

  /** Where the player next stands, if that is sure. */
  firstStopOf(way: IndexedRule, from: number): number | null {
    return this.follow(way, from, false)?.to ?? null;
  }

  /** Whether the player can do nothing at a vertex but go on. */
  isPassedThrough(at: number): boolean {
    const way = this.onlyWayFrom(at, this.hasCorridors);
    return !!way && !way.condition && (this.journeyOf(way, at)?.to ?? -1) >= 0;
  }

  private onlyWayFrom(at: number, mayWalk: boolean): IndexedRule | undefined {
    const { story, from } = this.ways;
    const ways = from[at] ?? NONE;
    const forced = ways.find(({ source: rule }) => isForced(rule));
    const [only] = ways;
    if (forced || !mayWalk || !only || ways.length > 1) return forced;
    const hasThings = vertexOf(story, at).items.some((item) => this.relevance.items.has(item));
    return !hasThings && !only.condition && this.isObeyed(only, at) ? only : undefined;
  }

  private follow(way: IndexedRule, from: number, mayWalk: boolean): ForcedChain | null {
    const { story, arrivals } = this.ways;
    const writes = [...way.writes];
    if (way.to === STAY) return { to: from, writes };
    let { to } = way;
    for (let hops = 0; hops < LONGEST_CHAIN; hops++) {
      if (to < 0) return { to, writes };
      writes.push({ part: 'visited', key: to }, ...(arrivals.get(to)?.writes ?? NONE));
      if (endsPlay(vertexOf(story, to))) return { to: EXIT, writes };
      const onward = this.onlyWayFrom(to, mayWalk);
      if (!onward) return { to, writes };
      if (onward.condition) return null;
      writes.push(...onward.writes);
      ({ to } = onward);
    }
    return null;
  }

  /** Whether a player can set it off whenever its condition holds. */
  isObeyed({ source: rule, things }: IndexedRule, at: number): boolean {
    const { story } = this.ways;
    const { contested, verbs } = this.relevance;
    if ('type' in rule || !('verb' in rule)) return false;
    const { verb } = rule;
    if (verb === null) return true;
    if (verb === FORCED || verb === ANY_VERB) return false;
    const { adjacent, actions } = vertexOf(story, at);
    if (!('entry' in rule)) {
      return !contested.has(at) && adjacent.find((link) => link.verb === verb) === rule;
    }
    const isPlain = things.length + rule.topics.length === 0 && !RESERVED_VERBS.has(verb);
    const isAlone = [...actions, ...story.actions].every(
      (each) => each === rule || each.verb !== verb,
    );
    return isPlain && isAlone && !story.uses.passageVerbs.has(verb) && !verbs.isUntypable(verb);
  }

  private findLastStretch(): void {
    const { story, from, anywhere } = this.ways;
    const sources = new Map<number, number[]>();
    const stretch = this.lastStretch;
    const leaps = anywhere.filter(({ to }) => to >= 0);
    const left = story.byId.map((vertex) => {
      const { id } = vertex;
      if (endsPlay(vertex)) {
        stretch.add(id);
        return 0;
      }
      const onward = [...(from[id] ?? NONE), ...leaps].filter(({ to }) => to !== STAY);
      this.budget.spend(COST.glance * onward.length);
      const isSure = (way: IndexedRule): boolean =>
        !way.condition && (this.isObeyed(way, id) || isForced(way.source));
      if (!onward.some(isSure) || onward.some(({ to }) => to === MISSING)) return Infinity;
      const inner = onward.filter(({ to }) => to >= 0);
      for (const { to } of inner) addTo(sources, to, id);
      if (inner.length === 0) stretch.add(id);
      return inner.length;
    });
    // The set grows while it is gone through.
    for (const at of stretch) {
      for (const source of sources.get(at) ?? NONE) {
        left[source] = (left[source] ?? 0) - 1;
        if (left[source] === 0) stretch.add(source);
      }
    }
  }
}
