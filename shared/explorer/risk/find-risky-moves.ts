import { standInsAt } from '../../engine/game/move-access';
import { HERE, isOfItem, subjectOf, type Write } from '../../story/rules/access';
import { operatorOf } from '../../story/rules/operators';
import { FORCED, itemOf, NONE, STAY, vertexOf } from '../../story/story';
import type { Relevance } from '../analysis/relevance';
import { COST, type Budget } from '../budget';
import type { RelaxedReachability } from '../relaxation/relaxed-reachability';
import { ForcedChains, type ForcedChain } from './forced-chains';
import { SafePaths, type Knowledge } from './safe-paths';
import { HarmfulChanges } from './harmful-changes';
import {
  ANYWHERE,
  isAlike,
  isForced,
  type Precondition,
  type IndexedRule,
  type RuleIndex,
} from '../analysis/rule-index';

/** A move that may be a trap. Its `at` is a vertex. */
export interface RiskyMove extends Precondition {
  /** `null` for taking or dropping. */
  readonly rule: IndexedRule | null;
  /** Where it leads, if that is sure. */
  readonly to: number | null;
  /** The item that must be dropped for it to do harm, or `null` if it may do so anyway. */
  readonly item: number | null;
  readonly isIntended: boolean;
}

/**
 * Finds the moves that may be traps, in a story with no hero, by ruling out all others. A move is
 * harmless if the player can undo it, or if it gives up nothing that any other move needs.
 */
export class RiskyMoveFinder {
  private readonly hazards: RiskyMove[] = [];
  private readonly ways: RuleIndex;
  private readonly stakes: HarmfulChanges;
  private readonly journeys: ForcedChains;
  private readonly roads: SafePaths;

  /** `opening` is the horizon of the game's start. */
  constructor(
    private readonly opening: RelaxedReachability,
    private readonly relevance: Relevance,
    private readonly budget: Budget,
  ) {
    this.ways = opening.ways;
    budget.spend(COST.edge * this.ways.all.length);
    this.stakes = new HarmfulChanges(this.ways, relevance);
    this.journeys = new ForcedChains(this.ways, relevance, budget);
    this.roads = new SafePaths(this.ways, relevance, this.stakes, this.journeys, budget);
  }

  find(): readonly RiskyMove[] {
    const { ways, opening, journeys } = this;
    for (const at of opening.places.keys()) {
      if (journeys.lastStretch.has(at) || journeys.isPassedThrough(at)) continue;
      for (const way of [...(ways.from[at] ?? NONE), ...ways.anywhere]) {
        if (opening.open.has(way) && !isForced(way.source)) this.judge(way, at);
      }
      this.judgeHandling(at);
    }
    return this.hazards;
  }

  private add(hazard: RiskyMove): void {
    this.budget.spend(COST.entry);
    this.hazards.push(hazard);
  }

  private judge(way: IndexedRule, at: number): void {
    const { journeys } = this;
    this.budget.spend(COST.edge);
    const journey = journeys.journeyOf(way, at);
    if (journeys.lastStretch.has(journey?.to ?? way.to) || (journey && journey.to < 0)) return;
    const isIntended = 'isIntended' in way.source;
    const add = (item: number | null): void => {
      const things = item === null ? way.things : [...way.things, item];
      this.add({
        rule: way,
        at,
        condition: way.condition,
        things,
        to: journeys.firstStopOf(way, at),
        item,
        isIntended,
      });
    };
    const relied = new Set<number>();
    if (!journey || !this.isHarmless(way, at, journey, (item) => !!relied.add(item))) add(null);
    else {
      for (const item of relied) {
        if (!this.isHarmless(way, at, journey, (other) => other !== item)) add(item);
      }
    }
  }

  /** `isKept` says whether an item that the player must have carried here is still in hand. */
  private isHarmless(
    way: IndexedRule,
    at: number,
    journey: ForcedChain,
    isKept: (item: number) => boolean,
  ): boolean {
    const { roads, stakes, ways } = this;
    const writes = journey.writes.map((write) =>
      write.part === 'swept' && write.key === HERE ? { ...write, key: at } : write,
    );
    const losses = writes.filter((write) => !roads.isGain(write));
    const isInHand = (item: number): boolean =>
      !itemOf(ways.story, item).isDroppable || isKept(item);
    const known: Knowledge = (test) => {
      const demanded = roads.demandedBy(way, test);
      if (demanded !== null && (losses.length === 0 || stakes.isLasting(test, demanded)))
        return demanded;
      const given = roads.givenAt(at, test);
      const items = given === null ? NONE : operatorOf(test).reads(test).filter(isOfItem);
      return items.every(({ key }) => isInHand(key)) ? given : null;
    };
    // To come back by another way changes where `run` leads.
    const mayLeave = !this.relevance.contested.has(at);
    const leadsTo = (from: number, to: number): boolean =>
      roads.reaches(from, known, (each) => each === to);
    const comesBack = (from: number): boolean => {
      if (leadsTo(from, at)) return true;
      const road = roads.retraceTo(at);
      return !!road && leadsTo(from, road.from) && [...road.items].every(isInHand);
    };
    if (way.to !== STAY && !(mayLeave && comesBack(journey.to))) return false;

    const canEarn = (loss: Write): boolean => {
      if (loss.part !== 'variable' || !stakes.isBetterHigh(loss) || !mayLeave) return false;
      const earns = ({ part, key, by }: Write): boolean =>
        part === loss.part && key === loss.key && !!by && by[0] > 0;
      const isJob = ({ to, writes: made }: ForcedChain): boolean =>
        made.some(earns) && comesBack(to);
      const mayRise = ways.writersOf(subjectOf(loss)).some(([, write]) => earns(write));
      return mayRise && roads.reaches(at, known, (each) => roads.freeFrom(each, known).some(isJob));
    };
    const forGood = losses.filter((loss) => !canEarn(loss));
    if (forGood.length === 0) return true;
    const others = writes.filter((write) => !losses.includes(write));
    return journey.to === at && this.isBestDoneNow(way, forGood, others);
  }

  /**
   * Whether any winning game could as well begin with the way and leave it out later: it happens
   * only once, its losses close nothing else, and its gains last until they would have come.
   */
  private isBestDoneNow(
    way: IndexedRule,
    losses: readonly Write[],
    gains: readonly Write[],
  ): boolean {
    const { ways, stakes, relevance } = this;
    // Done later and from another place, it would also bring the player here.
    if (way.at === ANYWHERE && way.to !== STAY) return false;
    // Only an action's own `remove` reaches a thing on the floor. A later one may find nothing.
    const shutting = losses.filter(
      (loss) =>
        ways.limitBy(way.writes.includes(loss) ? way : { ...way, things: NONE }, loss) === 1,
    );
    const isUsedUp = (item: number): boolean =>
      !relevance.placed.has(item) && shutting.some((loss) => isOfItem(loss) && loss.key === item);
    const isOwn = (loss: Write): boolean =>
      stakes.hurtBy(loss).every((other) => other === way) &&
      (isOfItem(loss) ? isUsedUp(loss.key) : this.lasts(loss));
    return shutting.length > 0 && losses.every(isOwn) && gains.every((gain) => this.lasts(gain));
  }

  /** Whether a write comes to the same before or after all others. */
  private lasts(write: Write): boolean {
    const { ways, stakes, relevance } = this;
    const { part, key, by } = write;
    // To be rid of a burden is no help to a player who has yet to get it.
    if (isOfItem(write)) return !relevance.burdens.has(key);
    if (part !== 'variable' || !relevance.variables.has(key)) return true;
    const others = ways.writersOf(subjectOf(write)).map(([, other]) => other);
    if (!by) return others.every((other) => isAlike(other, write));
    if (by[0] !== by[1] || others.some((other) => !other.by)) return false;
    const swings = others.map((other) => stakes.swingOf(other));
    const isOneWay = swings.every(({ rises }) => !rises) || swings.every(({ falls }) => !falls);
    // At a bound, a change the other way is lost.
    return (
      isOneWay ||
      !ways.story.counters[key]?.bounds.some((end) => Math.abs(end) < Number.MAX_SAFE_INTEGER)
    );
  }

  /** Taking is undone by dropping, and dropping by taking, unless the vertex gets in the way. */
  private judgeHandling(at: number): void {
    const { story } = this.ways;
    const { items, burdens, placed } = this.relevance;
    const { adjacent, dark, items: lying } = vertexOf(story, at);
    const isRestless = adjacent.some(({ verb }) => verb === FORCED);
    const hasStandIns = ['take', 'drop', '*'].some((verb) => story.uses.actionVerbs.has(verb));
    const isTakenOver = (type: 'take' | 'drop', item: number): boolean =>
      hasStandIns && standInsAt(story, at, { type, item }).length > 0;
    for (const item of items) {
      this.budget.spend(COST.glance * (hasStandIns ? 1 + story.actions.length : 1));
      const { isFixed, isDroppable } = itemOf(story, item);
      const hazard = {
        way: null,
        at,
        condition: null,
        things: [item],
        to: null,
        isIntended: false,
      };
      const mayTake = !isFixed && burdens.has(item) && (placed.has(item) || lying.includes(item));
      if (mayTake && (isRestless || !isDroppable || isTakenOver('drop', item))) {
        this.add({ ...hazard, item: null });
      }
      if (isDroppable && (isRestless || isFixed || dark !== null || isTakenOver('take', item))) {
        this.add({ ...hazard, item });
      }
    }
  }
}
