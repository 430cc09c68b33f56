import { HERE, isOfItem, type Write } from '../../story/rules/access';
import { readsOfTest } from '../../story/rules/meaning';
import { itemOf, NONE, STAY } from '../../story/story';
import type { Relevance } from '../analysis/relevance';
import { COST, type Budget } from '../budget';
import type { RelaxedReachability } from '../relaxation/relaxed-reachability';
import type { Goal } from '../search/goal-memory';
import { EarlyMoves } from './early-moves';
import { Handling } from './handling';
import type { RiskyMove } from './risky-move';
import { ForcedChains, type ForcedChain } from './forced-chains';
import { SafePaths, type Knowledge } from './safe-paths';
import { effectOf, HarmfulChanges, isPutting } from './harmful-changes';
import { isForced, isTurnRule } from '../analysis/rule-index';
import type { IndexedRule, RuleIndex } from '../analysis/rule-index';

/**
 * Finds the moves that may be traps, by proving that every other move is harmless in every state. A
 * move is harmless if the player can undo it, by walking back and earning back what it cost, or if it
 * gives up nothing that another move needs. Either way, a game that could be won before the move can
 * be won after it. This is only for stories with no hero, since a fight can make any move matter.
 * It also takes no account of time, so it proves nothing where a turn rule matters.
 */
export class RiskyMoveFinder {
  private readonly risky: RiskyMove[] = [];
  private readonly index: RuleIndex;
  private readonly harm: HarmfulChanges;
  private readonly chains: ForcedChains;
  private readonly paths: SafePaths;
  private readonly early: EarlyMoves;
  private readonly handling: Handling;

  /** `reachable` must be worked out from the start of the game. */
  constructor(
    private readonly reachable: RelaxedReachability,
    private readonly relevance: Relevance,
    private readonly budget: Budget,
    goal: Goal = () => true,
  ) {
    this.index = reachable.index;
    budget.spend(COST.edge * this.index.all.length);
    this.harm = new HarmfulChanges(this.index, relevance);
    this.chains = new ForcedChains(this.index, relevance, budget);
    this.paths = new SafePaths(this.index, this.harm, this.chains, budget);
    this.early = new EarlyMoves(reachable, relevance, this.harm, this.chains, budget, goal);
    this.handling = new Handling(this.index, relevance, this.harm, this.chains, this.paths, budget);
  }

  find(): readonly RiskyMove[] {
    const { index, reachable, chains } = this;
    for (const at of reachable.places.keys()) {
      if (chains.runsToEnding.has(at) || chains.isPassedThrough(at)) continue;
      for (const rule of index.availableAt(at)) {
        if (!reachable.open.has(rule) || isForced(rule.source)) continue;
        if (isTurnRule(rule.source) || !this.harm.isTried(rule)) continue;
        if (reachable.allows({ at, condition: null, things: rule.things })) this.judge(rule, at);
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
    if ('type' in rule.source && this.handling.canUndo(rule.source, at)) return true;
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
    // A single item that is put down here can be taken, and in hand is as good as wherever it was.
    const canTakeBack = (loss: Write): boolean => {
      const effect = effectOf(rule, loss);
      if (!isPutting(effect) || rule.to !== STAY || !index.isSingle(effect.item)) return false;
      const { item } = effect;
      const wasNear = rule.things.includes(item) || known({ type: 'has', item }) === true;
      const isHere = effect.type === 'leave' || (effect.type === 'put' && effect.vertex === at);
      const isExact = wasNear && this.relevance.holdings.holdersOf(item).length === 0;
      const isLit = index.story.byId[at]?.dark === null;
      return (
        isHere &&
        isLit &&
        this.handling.canTakeBack(item, at) &&
        (isExact || !harm.isHarmfulToCarry(item))
      );
    };
    const forGood = losses.filter((loss) => !canEarn(loss));
    if (forGood.every(canTakeBack)) return true;
    const kept = writes.filter((write) => forGood.includes(write) || !losses.includes(write));
    return chain.to === at && this.early.isBestDoneNow(rule, kept);
  }

  private judgeHandling(at: number): void {
    const move = { rule: null, at, condition: null, to: null, isIntended: false };
    for (const item of this.relevance.items) {
      const things = [item];
      this.budget.spend(COST.glance * this.relevance.holdings.holdersOf(item).length);
      if (!this.handling.isSafeToTake(item, at)) this.add({ ...move, things, item: null });
      if (itemOf(this.index.story, item).isDroppable && !this.handling.canTakeBack(item, at))
        this.add({ ...move, things, item });
    }
  }
}
