import { standInsAt } from '../../engine/game/move-access';
import { HERE, isOfItem, type Write } from '../../story/rules/access';
import { LARGEST } from '../../story/rules/expression';
import { readsOfTest } from '../../story/rules/meaning';
import { FORCED, itemOf, NONE, STAY, vertexOf } from '../../story/story';
import type { Relevance } from '../analysis/relevance';
import { COST, type Budget } from '../budget';
import type { RelaxedReachability } from '../relaxation/relaxed-reachability';
import { ForcedChains, type ForcedChain } from './forced-chains';
import { SafePaths, type Knowledge } from './safe-paths';
import { HarmfulChanges } from './harmful-changes';
import { ANYWHERE, isAlike, isForced } from '../analysis/rule-index';
import type { IndexedRule, Precondition, RuleIndex } from '../analysis/rule-index';

/** A move that may be a trap. Its `at` is always a vertex, never `ANYWHERE`. */
export interface RiskyMove extends Precondition {
  /** The rule that the move sets off, or `null` for taking or dropping. */
  readonly rule: IndexedRule | null;
  /** Where the move leads, if that is sure. */
  readonly to: number | null;
  /** The item that must have been dropped for the move to do harm, or `null` if it may do harm anyway. */
  readonly item: number | null;
  readonly isIntended: boolean;
}

/**
 * Finds the moves that may be traps, by proving that every other move is harmless in every state. A
 * move is harmless if the player can undo it, by walking back and earning back what it cost, or if it
 * gives up nothing that another move needs. Either way, a game that could be won before the move can
 * be won after it. This is only for stories with no hero, since a fight can make any move matter.
 */
export class RiskyMoveFinder {
  private readonly risky: RiskyMove[] = [];
  private readonly index: RuleIndex;
  private readonly harm: HarmfulChanges;
  private readonly chains: ForcedChains;
  private readonly paths: SafePaths;

  /** `reachable` must be worked out from the start of the game. */
  constructor(
    private readonly reachable: RelaxedReachability,
    private readonly relevance: Relevance,
    private readonly budget: Budget,
  ) {
    this.index = reachable.index;
    budget.spend(COST.edge * this.index.all.length);
    this.harm = new HarmfulChanges(this.index, relevance);
    this.chains = new ForcedChains(this.index, relevance, budget);
    this.paths = new SafePaths(this.index, this.harm, this.chains, budget);
  }

  find(): readonly RiskyMove[] {
    const { index, reachable, chains } = this;
    for (const at of reachable.places.keys()) {
      if (chains.runsToEnding.has(at) || chains.isPassedThrough(at)) continue;
      for (const rule of index.availableAt(at)) {
        if (reachable.open.has(rule) && !isForced(rule.source)) this.judge(rule, at);
      }
      this.judgeHandling(at);
    }
    return this.risky;
  }

  private add(move: RiskyMove): void {
    this.budget.spend(COST.entry);
    this.risky.push(move);
  }

  private judge(rule: IndexedRule, at: number): void {
    const { chains } = this;
    this.budget.spend(COST.edge);
    const chain = chains.chainOf(rule, at);
    if (chains.runsToEnding.has(chain?.to ?? rule.to) || (chain && chain.to < 0)) return;
    const isIntended = 'isIntended' in rule.source;
    const add = (item: number | null): void => {
      const things = item === null ? rule.things : [...rule.things, item];
      const to = chains.firstStopOf(rule, at);
      this.add({ rule, at, condition: rule.condition, things, to, item, isIntended });
    };
    // First assume that nothing was dropped. Then try without each item that the proof relied on.
    const relied = new Set<number>();
    if (!chain || !this.isHarmless(rule, at, chain, (item) => !!relied.add(item))) add(null);
    else {
      for (const item of relied) {
        if (!this.isHarmless(rule, at, chain, (other) => other !== item)) add(item);
      }
    }
  }

  /** `isKept` says whether an item that the player must have carried here is still in hand. */
  private isHarmless(
    rule: IndexedRule,
    at: number,
    chain: ForcedChain,
    isKept: (item: number) => boolean,
  ): boolean {
    const { paths, harm, index } = this;
    const writes = chain.writes.map((write) =>
      write.part === 'swept' && write.key === HERE ? { ...write, key: at } : write,
    );
    const losses = writes.filter((write) => !harm.isGain(write));
    const isInHand = (item: number): boolean =>
      !itemOf(index.story, item).isDroppable || isKept(item);
    const known: Knowledge = (test) => {
      const demanded = paths.demandedBy(rule, test);
      if (demanded !== null && (losses.length === 0 || harm.isLasting(test, demanded)))
        return demanded;
      const given = paths.givenAt(at, test);
      const items = given === null ? NONE : readsOfTest(test).filter(isOfItem);
      return items.every(({ key }) => isInHand(key)) ? given : null;
    };
    // Coming back by another path would change where `run` leads.
    const mayLeave = !this.relevance.contested.has(at);
    const leadsTo = (from: number, to: number): boolean =>
      paths.reaches(from, known, (each) => each === to);
    const comesBack = (from: number): boolean => {
      if (leadsTo(from, at)) return true;
      const items = paths.itemsToRetrace(at);
      return !!items && leadsTo(from, index.story.start) && [...items].every(isInHand);
    };
    if (rule.to !== STAY && !(mayLeave && comesBack(chain.to))) return false;

    // A lost amount can be earned back if a safe rule that the player can get to and from adds to it.
    const canEarn = (loss: Write): boolean => {
      if (loss.part !== 'variable' || !harm.isBetterHigh(loss) || !mayLeave) return false;
      const earns = ({ part, key, by }: Write): boolean =>
        part === loss.part && key === loss.key && !!by && by[0] > 0;
      const isJob = ({ to, writes: made }: ForcedChain): boolean =>
        made.some(earns) && comesBack(to);
      const mayRise = index.writersOf(loss).some(([, write]) => earns(write));
      return mayRise && paths.reaches(at, known, (each) => paths.safeFrom(each, known).some(isJob));
    };
    const forGood = losses.filter((loss) => !canEarn(loss));
    if (forGood.length === 0) return true;
    const others = writes.filter((write) => !losses.includes(write));
    return chain.to === at && this.isBestDoneNow(rule, forGood, others);
  }

  /**
   * Whether a winning game could as well run the rule now and leave it out later. That is so if it can
   * run only once, its losses shut nothing else, and its gains last until they would have come.
   */
  private isBestDoneNow(rule: IndexedRule, losses: Write[], gains: Write[]): boolean {
    const { index, harm, relevance } = this;
    // A rule that works anywhere and moves the player may be needed later as a teleport.
    if (rule.at === ANYWHERE && rule.to !== STAY) return false;
    // Only the action's own `remove` reaches an item on the floor. One later in the chain may find none.
    const later = { ...rule, things: NONE };
    const shutting = losses.filter(
      (loss) => index.limitBy(rule.writes.includes(loss) ? rule : later, loss) === 1,
    );
    const isUsedUp = (item: number): boolean =>
      !relevance.placed.has(item) && shutting.some((loss) => isOfItem(loss) && loss.key === item);
    const isOwn = (loss: Write): boolean =>
      harm.hurtBy(loss).every((other) => other === rule) &&
      (isOfItem(loss) ? isUsedUp(loss.key) : this.lasts(loss));
    return shutting.length > 0 && losses.every(isOwn) && gains.every((gain) => this.lasts(gain));
  }

  /** Whether a write has the same result whether it comes before or after all other writes. */
  private lasts(write: Write): boolean {
    const { index, harm, relevance } = this;
    const { part, key, by } = write;
    // Losing a harmful item early is no help to a player who has yet to get it.
    if (isOfItem(write)) return !relevance.harmfulItems.has(key);
    if (part !== 'variable' || !relevance.variables.has(key)) return true;
    const others = index.writersOf(write).map(([, other]) => other);
    if (!by) return others.every((other) => isAlike(other, write));
    if (by[0] !== by[1] || others.some((other) => !other.by)) return false;
    const directions = others.map((other) => harm.directionsOf(other));
    const isOneWay =
      directions.every(({ rises }) => !rises) || directions.every(({ falls }) => !falls);
    // A counter stops at its bounds, so the order of a rise and a fall matters there.
    return isOneWay || !index.story.counters[key]?.bounds.some((end) => Math.abs(end) < LARGEST);
  }

  /** Taking is undone by dropping, and dropping by taking, unless a forced passage, darkness or an action prevents it. */
  private judgeHandling(at: number): void {
    const { story } = this.index;
    const { items, harmfulItems, placed } = this.relevance;
    const { adjacent, dark, items: lying } = vertexOf(story, at);
    const isForcedOn = adjacent.some(({ verb }) => verb === FORCED);
    const hasStandIns = ['take', 'drop', '*'].some((verb) => story.uses.actionVerbs.has(verb));
    const isTakenOver = (type: 'take' | 'drop', item: number): boolean =>
      hasStandIns && standInsAt(story, at, { type, item }).length > 0;
    for (const item of items) {
      this.budget.spend(COST.glance * (hasStandIns ? 1 + story.actions.length : 1));
      const { isFixed, isDroppable } = itemOf(story, item);
      const things = [item];
      const move = { rule: null, at, condition: null, things, to: null, isIntended: false };
      const mayTake =
        !isFixed && harmfulItems.has(item) && (placed.has(item) || lying.includes(item));
      if (mayTake && (isForcedOn || !isDroppable || isTakenOver('drop', item))) {
        this.add({ ...move, item: null });
      }
      if (isDroppable && (isForcedOn || isFixed || dark !== null || isTakenOver('take', item))) {
        this.add({ ...move, item });
      }
    }
  }
}
