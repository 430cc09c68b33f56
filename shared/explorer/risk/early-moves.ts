import { isOfItem, mayFall, mayRise, subjectOf, type Write } from '../../story/rules/access';
import { literalsIn } from '../../story/rules/conditions';
import { LARGEST } from '../../story/rules/expression';
import { assuming, evaluateOver, failsWhen, readsOfTest } from '../../story/rules/meaning';
import type { Test } from '../../story/rules/syntax-tree';
import { itemOf, NONE, STAY } from '../../story/story';
import { remembered } from '../../util/text/remembered';
import type { Relevance } from '../analysis/relevance';
import { ANYWHERE, isAlike, type IndexedRule, type RuleIndex } from '../analysis/rule-index';
import { COST, type Budget } from '../budget';
import { SHARE } from '../effort';
import { priceOf } from '../relaxation/costs';
import { guardOf } from '../relaxation/guards';
import type { RelaxedReachability } from '../relaxation/relaxed-reachability';
import type { Goal } from '../search/goal-memory';
import type { ForcedChains } from './forced-chains';
import { effectOf, isPutting, type HarmfulChanges, type Victim } from './harmful-changes';

/**
 * Proves that a move which cannot be undone does no harm by coming early. Take any winning game that
 * goes on from just before the move, and call it the plan. If the plan still works when the rule is
 * run first, and left out where the plan first runs it, then the move has lost nothing.
 *
 * The rule must be one that runs only once, so that it has not run yet. Everything up to the plan's
 * own use of it is then a game without the rule, and lies within `before(rule)`. So it is enough that
 * the rule's writes shut nothing that is open there, and give the same state early as late.
 */
export class EarlyMoves {
  private readonly index: RuleIndex;
  /** What can happen in a game that has not run a rule. Falls back on all that can ever happen. */
  private readonly before = remembered(
    (rule: IndexedRule) =>
      this.budget.attempt(SHARE.beforeMove, () => this.reachable.without(rule)) ?? this.reachable,
  );

  constructor(
    private readonly reachable: RelaxedReachability,
    private readonly relevance: Relevance,
    private readonly harm: HarmfulChanges,
    private readonly chains: ForcedChains,
    private readonly budget: Budget,
    private readonly goal: Goal,
  ) {
    this.index = reachable.index;
  }

  /** `writes` are those of the rule's chain, which must end where it began. */
  isBestDoneNow(rule: IndexedRule, writes: readonly Write[]): boolean {
    // A rule that works anywhere and moves the player may be needed later as a teleport.
    if (rule.at === ANYWHERE && rule.to !== STAY) return false;
    const neighbours = rule.at === ANYWHERE ? this.index.anywhere : this.index.rulesOf(rule.at);
    this.budget.spend(COST.glance * neighbours.length);
    if (!writes.some((write) => this.shuts(rule, write) || this.isGift(rule, write))) return false;
    return writes.every((write) => {
      // Whether a conditional effect runs may depend on when it is tried.
      if (
        write.isConditional &&
        this.relevance[isOfItem(write) ? 'items' : 'variables'].has(write.key)
      )
        return false;
      const victims = this.harm.hurtBy(write).filter((each) => each.rule !== rule);
      if (isOfItem(write)) return this.movesItemSafely(rule, write, writes, victims);
      if (write.part === 'variable' && !this.commutes(write)) return false;
      if (victims.length === 0 || this.isAlwaysAffordable(write, victims)) return true;
      const early = victims.filter((each) => this.comesBefore(each, rule));
      return early.length === 0 || this.isNeededPurchase(rule, write, early);
    });
  }

  /** Whether a write of the rule's chain keeps the rule from ever running again. */
  private shuts(rule: IndexedRule, write: Write): boolean {
    // Only the action's own `remove` reaches an item on the floor. One later in the chain may find none.
    const things = rule.writes.includes(write) ? rule.things : NONE;
    if (
      this.index.limitBy({ at: rule.at, condition: guardOf(this.index, rule), things }, write) === 1
    )
      return true;
    // The rule may instead send the only item that it works on to where no player can go.
    const effect = effectOf(rule, write);
    return (
      effect?.type === 'put' &&
      things.includes(effect.item) &&
      this.index.isSingle(effect.item) &&
      !this.reachable.places.has(effect.vertex) &&
      this.index.writersOf(write).every(([other]) => other === rule) &&
      rule.writes.every(
        (each) =>
          each.part !== 'lying' || each.key !== write.key || effectOf(rule, each) === effect,
      )
    );
  }

  /** Whether a rule gives an item that shuts only this rule, and that only a drop can take away again. */
  private isGift(rule: IndexedRule, write: Write): boolean {
    const { harm, index } = this;
    if (write.part !== 'carried' || write.by?.[0] !== 1) return false;
    return (
      failsWhen(guardOf(index, rule), write, 1) &&
      harm.hurtBy(write).every((each) => each.rule === rule && each.literal) &&
      !harm.watched.has(write.key) &&
      index.writersOf(write).every(([other, made]) => other === rule && !mayFall(made))
    );
  }

  private comesBefore({ rule: other, literal }: Victim, rule: IndexedRule): boolean {
    return !other || !literal || this.before(rule).open.has(other);
  }

  private movesItemSafely(
    rule: IndexedRule,
    write: Write,
    writes: readonly Write[],
    victims: readonly Victim[],
  ): boolean {
    const { harm, index } = this;
    const all = writes.filter((each) => subjectOf(each) === subjectOf(write));
    if (all.every((each) => this.isGift(rule, each))) return true;
    if (victims.length === 0 && !this.relevance.harmfulItems.has(write.key)) return true;
    const others = index.writersOf(write).filter(([other]) => other !== rule);
    const isUsedUp = !all.some(mayRise) && all.some((each) => this.shuts(rule, each));
    const result = this.resultOf(rule, all);
    if (!isUsedUp && (result === null || harm.watched.has(write.key))) return false;
    // The plan may put things into a holder or take them out, before the rule moves it.
    if (itemOf(index.story, write.key).holds) return false;
    // There is only one such item, and the rule leaves it in the same place whenever it runs. Until
    // then the plan can only carry it about, which the new game leaves out, or test that it is there.
    const isServed = ({ literal }: Victim): boolean =>
      !!literal?.[1] &&
      Object.entries(result ?? { type: null }).every(
        ([slot, value]) => literal[0][slot as keyof Test] === value,
      );
    const rivals = others.filter(([, other]) => !isUsedUp || mayRise(other));
    return (
      victims.every((each) => isServed(each) || !this.comesBefore(each, rule)) &&
      rivals.every(([other]) => !this.before(rule).open.has(other))
    );
  }

  /** A test of where some writes leave their item, if they are those of one `put` or `give` of the rule's. */
  private resultOf(rule: IndexedRule, writes: readonly Write[]): Test | null {
    const [effect, ...more] = new Set(writes.map((write) => effectOf(rule, write)));
    if (more.length > 0 || !isPutting(effect) || !this.index.isSingle(effect.item)) return null;
    const { item } = effect;
    if (effect.type === 'fetch') return { type: 'has', item };
    if (effect.type === 'stow') return { type: 'inside', item, holder: effect.holder };
    if (effect.type === 'put') return { type: 'lies', item, vertex: effect.vertex };
    // Even an action that works anywhere has only one "here", if it names scenery that stands there.
    const places = rule.at === ANYWHERE ? [...this.reachable.places.keys()] : [rule.at];
    const [vertex, other] = places.filter((at) => this.reachable.allows({ ...rule, at }));
    return vertex === undefined || other !== undefined ? null : { type: 'lies', item, vertex };
  }

  /** Whether a write to a counter has the same result whether it comes before or after all the others. */
  private commutes(write: Write): boolean {
    const { index, harm } = this;
    const { key, by } = write;
    if (!this.relevance.variables.has(key)) return true;
    const writers = harm.writersOf(write);
    if (!by) return writers.every(([, other]) => isAlike(other, write));
    if (by[0] !== by[1] || writers.some(([, other]) => !other.by)) return false;
    const directions = writers.map(([, other]) => harm.directionsOf(other));
    if (directions.every(({ rises }) => !rises) || directions.every(({ falls }) => !falls))
      return true;
    // A counter stops at its bounds, so the order of a rise and a fall matters if it can get there.
    const [low, high] = index.story.counters[key]?.bounds ?? [-LARGEST, LARGEST];
    const hasFloor = ([rule, other]: (typeof writers)[number]): boolean =>
      !mayFall(other) || (other.by?.[0] === other.by?.[1] && this.priceIn(rule, key) > 0);
    return (
      (high >= LARGEST || this.reachable.fundsIn(key) <= high) &&
      (low <= -LARGEST || writers.every(hasFloor))
    );
  }

  /** What a rule surely pays from a counter, if it cannot run with less. Otherwise 0. */
  private priceIn(rule: IndexedRule, counter: number): number {
    const price = priceOf(this.index, rule);
    return price?.counter === counter ? price.total : 0;
  }

  /** Whether a victim is unhurt so long as the counter can pay that rule's price and keep `reserve`. */
  private isContentWith(reserve: number, payment: Write, { rule, literal }: Victim): boolean {
    if (!rule || !literal) return false;
    const least = reserve + this.priceIn(rule, payment.key);
    const enough = assuming(this.index.spans, payment, [least, Infinity]);
    return evaluateOver(literal[0], enough) === literal[1];
  }

  /**
   * An upper bound on how often a winning game needs to run a rule that spends from a counter. A
   * player could drop a gift and buy it again, but gains nothing if that is all that the rule does.
   */
  private timesNeeded(rule: IndexedRule, payment: Write): number {
    this.budget.spend(COST.edge);
    const chain = rule.to === STAY || rule.at >= 0 ? this.chains.chainOf(rule, rule.at) : null;
    if (chain?.writes.some((write) => this.shuts(rule, write))) return 1;
    const isIdle = (write: Write): boolean =>
      subjectOf(write) === subjectOf(payment) ||
      (write.part === 'visited' && write.key === rule.at) ||
      (write.part === 'variable' && !this.relevance.variables.has(write.key));
    const rest = chain?.to === rule.at ? chain.writes.filter((write) => !isIdle(write)) : [];
    const isPlain = rest.length === 1 && rest.every((write) => this.isGift(rule, write));
    const onlyPays = chain?.writes.every(
      (write) => subjectOf(write) !== subjectOf(payment) || !mayRise(write),
    );
    const isOnce = isPlain && onlyPays && this.harm.isBetterHigh(payment);
    return isOnce ? 1 : this.index.mostTimes(rule);
  }

  /** The purse covers everything: what it starts with pays for every rule as often as that is needed. */
  private isAlwaysAffordable(payment: Write, victims: readonly Victim[]): boolean {
    if (payment.part !== 'variable' || !payment.by || mayRise(payment)) return false;
    let reserve = this.index.story.counters[payment.key]?.start ?? 0;
    for (const [rule, write] of this.index.writersOf(payment)) {
      if (mayFall(write)) reserve += (write.by?.[0] ?? -Infinity) * this.timesNeeded(rule, payment);
    }
    return reserve >= 0 && victims.every((each) => this.isContentWith(reserve, payment, each));
  }

  /**
   * Every winning game makes this purchase, so the plan has its price left when it gets to it. If no
   * money can come in before then, the plan had that much to spare at each earlier payment. If some
   * can, the earlier purchases must be ones that the new game can put off until that moment.
   */
  private isNeededPurchase(rule: IndexedRule, payment: Write, victims: readonly Victim[]): boolean {
    const before = this.before(rule);
    if (payment.part !== 'variable' || !rule.writes.includes(payment)) return false;
    if (this.priceIn(rule, payment.key) === 0 || before.mayReach(this.goal)) return false;
    if (!victims.every((each) => this.isContentWith(0, payment, each))) return false;
    const earlier = this.index.writersOf(payment).filter(([other]) => before.open.has(other));
    if (!earlier.some(([, write]) => mayRise(write))) return true;
    const spenders = new Set(earlier.flatMap(([other, write]) => (mayFall(write) ? other : [])));
    return (
      this.harm.isBetterHigh(payment) &&
      victims.every((each) => each.rule && spenders.has(each.rule)) &&
      [...spenders].every((other) => this.canWaitFor(rule, other, payment))
    );
  }

  /** Whether another purchase can be made just as well at the moment when the plan runs the rule. */
  private canWaitFor(rule: IndexedRule, other: IndexedRule, payment: Write): boolean {
    const { index, harm, chains } = this;
    const isAtHand = other.at === rule.at && other.to === STAY && chains.isObeyed(other, other.at);
    if (!isAtHand || this.priceIn(other, payment.key) === 0) return false;
    // The other purchase tests only what it writes, and nothing earlier can tell that it is late.
    const subjects = new Set(other.writes.map(subjectOf));
    const reads = literalsIn(other.condition).flatMap(([test]) => readsOfTest(test));
    const isUnseen = (write: Write): boolean =>
      harm.readersOf(write).every((each) => each.rule === other || !this.comesBefore(each, rule)) &&
      index.writersOf(write).every(([each]) => each === other || !this.before(rule).open.has(each));
    const isFixed = (write: Write): boolean =>
      !write.isConditional && (isOfItem(write) ? write.by?.[0] === 1 : this.commutes(write));
    const goods = other.writes.filter((write) => subjectOf(write) !== subjectOf(payment));
    return (
      this.timesNeeded(other, payment) === 1 &&
      reads.every((read) => subjects.has(subjectOf(read))) &&
      goods.every((write) => isFixed(write) && isUnseen(write))
    );
  }
}
