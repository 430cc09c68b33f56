import { FixedFacts } from '../../engine/game/conditions';
import { contentsOf, withContents, type GameState } from '../../engine/game/state';
import { isOfItem, mayFall, mayRise, subjectOf } from '../../story/rules/access';
import type { Range, Read, Write } from '../../story/rules/access';
import { countParts } from '../../story/rules/conditions';
import { ANY_NUMBER, within } from '../../story/rules/expression';
import { accessOf, evaluateOver } from '../../story/rules/meaning';
import type { Spans } from '../../story/rules/operators';
import type { Condition } from '../../story/rules/syntax-tree';
import { endsPlay, EXIT, itemOf, NONE, vertexOf } from '../../story/story';
import { addTo } from '../../util/add-to';
import { COST, type Budget } from '../budget';
import { costsOf, type Cost } from './costs';
import { conditionOf, reaching, reachingAfter, thingsAt } from './reaching';
import { ANYWHERE } from '../analysis/rule-index';
import type { IndexedRule, Precondition, RuleIndex, RuleWrite } from '../analysis/rule-index';

const EITHER: Range = [0, 1];

/** What may become of a counter: it is set within `base`, and then moved by no more than `drift`. */
interface Growth {
  readonly base: Range;
  readonly drift: Range;
}

export interface RelaxationOptions {
  /** Whether the state is the one before the first vertex is entered. */
  readonly isOpening?: boolean;
  /** Rules that a full search has shown never to open. */
  readonly shut?: ReadonlySet<IndexedRule>;
  /** Called as each rule opens, before it has changed anything. */
  readonly onOpen?: (rule: IndexedRule, reachable: RelaxedReachability) => void;
}

/**
 * Everything that could come of a state if nothing were ever lost, which planners call the delete
 * relaxation. The player is in every place that they have reached, all at once, and each fact keeps
 * every value that it has had. Any rule that a real game can run can also run here, so a place or
 * an ending that is not reached here is proved to be out of reach. The reverse does not hold.
 */
export class RelaxedReachability {
  /** The vertices and the endings that are reached, each with the rule that first leads there. */
  readonly places = new Map<number, IndexedRule | null>();
  readonly endings = new Map<number, IndexedRule | null>();
  /** The rules that can run, numbered in the order in which they opened. */
  readonly open = new Map<IndexedRule, number>();
  /** For each subject, the open rules that change it, in the same order. */
  readonly changers = new Map<string, RuleWrite[]>();
  /** For each item, the vertices where it comes within reach, each with the rule that first brings it. */
  private readonly reaches = new Map<number, Map<number, IndexedRule | null>>();
  /** The facts of the state that it starts from. */
  readonly now: FixedFacts;
  private readonly queue = new Set<IndexedRule>();
  /** For each subject, the shut rules to try again when it changes. */
  private readonly waiting = new Map<string, IndexedRule[]>();
  private readonly hasWaited = new Set<IndexedRule>();
  private readonly growths = new Map<number, Growth>();
  private readonly gained = new Set<number>();
  private readonly lost = new Set<number>();
  /** The items that a rule may have put anywhere, alone or inside something else. */
  private readonly loose = new Set<number>();
  private maySweep = false;

  constructor(
    readonly index: RuleIndex,
    private readonly budget: Budget,
    readonly state: GameState,
    private readonly options: RelaxationOptions = {},
  ) {
    this.now = new FixedFacts(index.story, state);
    for (const item of state.carried) this.reach(item, ANYWHERE, null);
    if (options.isOpening) this.enter(state.at, null);
    else this.standAt(state.at, null);
    for (const rule of index.anywhere) this.queue.add(rule);
    // The loop also visits the rules that it adds to the queue.
    for (const rule of this.queue) {
      this.queue.delete(rule);
      if (!this.open.has(rule) && !options.shut?.has(rule)) this.tryRule(rule);
    }
  }

  /** The least and the most that each fact can ever be. */
  readonly spans: Spans = (fact, key, vertex) => {
    const { story } = this.index;
    if (fact === 'variable') return this.rangeOf(key);
    if (fact === 'lying') return [0, Number(this.mayLie(key, vertex ?? ANYWHERE))];
    if (fact === 'inside') {
      const isMovable = this.loose.has(key) || this.mayHold(key);
      return [0, Number(isMovable || this.now.get(fact, key, vertex) === 1)];
    }
    if (fact === 'at') return [0, Number(this.places.has(key))];
    const now = this.now.get(fact, key);
    if (fact === 'carried') {
      if (key === story.potion) return EITHER;
      const isStuck = !this.lost.has(key) && !itemOf(story, key).isDroppable;
      const isKept = now === 1 && isStuck && this.state.carried.includes(key);
      return [Number(isKept), Number(now === 1 || this.gained.has(key))];
    }
    const mayCome = this.places.has(key) && (fact !== 'swept' || this.maySweep);
    return [now, Number(now === 1 || mayCome)];
  };

  allows({ at, condition, things }: Precondition): boolean {
    if (at !== ANYWHERE && !this.places.has(at)) return false;
    if (!things.every((item) => this.mayHold(item) || this.reachOf(item, at) !== undefined))
      return false;
    if (!condition) return true;
    return evaluateOver(condition, this.spans) !== false && !this.unaffordable(condition);
  }

  /** The rule that brings an item within reach at a vertex, or `undefined` if none does. */
  reachOf(item: number, at: number): IndexedRule | null | undefined {
    const rules = this.reaches.get(item);
    return at === ANYWHERE
      ? rules?.values().next().value
      : (rules?.get(at) ?? rules?.get(ANYWHERE));
  }

  /** A cost of meeting the condition that is more than the `most` that can ever be earned. */
  unaffordable(condition: Condition): (Cost & { readonly most: number }) | undefined {
    for (const cost of costsOf(this, condition)) {
      const most = this.fundsIn(cost.counter);
      if (cost.total > most) return { ...cost, most };
    }
    return undefined;
  }

  /** What a counter holds now, and all that can ever be added to it. */
  fundsIn(counter: number): number {
    const { base, drift } = this.growthOf(counter);
    return base[1] + drift[1];
  }

  /** What can come of the same state in games that never run one rule. */
  without(rule: IndexedRule): RelaxedReachability {
    const { index, budget, state, options } = this;
    const shut = new Set([rule, ...(options.shut ?? NONE)]);
    return new RelaxedReachability(index, budget, state, { isOpening: options.isOpening, shut });
  }

  mayReach(goal: (ending: number) => boolean): boolean {
    return [...this.endings.keys()].some(goal);
  }

  private mayHold(item: number): boolean {
    return this.spans('carried', item)[1] === 1;
  }

  private mayLie(item: number, at: number): boolean {
    const { story } = this.index;
    if (this.loose.has(item)) return true;
    if (at === ANYWHERE) return this.reaches.has(item);
    const there = withContents(story, this.state, thingsAt(story, this.state, at), contentsOf);
    if (there.includes(item)) return true;
    // A holder can take a thing where the player cannot go, or leave one that cannot be dropped.
    const mayLeave = this.places.has(at) && itemOf(story, item).isDroppable;
    return (mayLeave || story.holders.length > 0) && this.mayHold(item);
  }

  private rangeOf(variable: number): Range {
    if (variable < 0) return ANY_NUMBER;
    const { base, drift } = this.growthOf(variable);
    const bounds = this.index.story.counters[variable]?.bounds;
    return [within(base[0] + drift[0], bounds), within(base[1] + drift[1], bounds)];
  }

  private growthOf(variable: number): Growth {
    const value = this.now.get('variable', variable);
    return this.growths.get(variable) ?? { base: [value, value], drift: [0, 0] };
  }

  private tryRule(rule: IndexedRule): void {
    const { things, to } = rule;
    const condition = conditionOf(this.index, rule);
    const tests = countParts(condition);
    this.budget.spend(COST.edge * (1 + 2 * (tests + things.length + rule.writes.length)));
    if (!this.allows({ at: rule.at, condition, things })) {
      this.wait(rule, condition);
      return;
    }
    this.options.onOpen?.(rule, this);
    this.open.set(rule, this.open.size);
    for (const write of rule.writes) this.apply(rule, write);
    if (to >= 0) this.enter(to, rule);
    if (to === EXIT && !this.endings.has(rule.at)) this.endings.set(rule.at, rule);
  }

  private wait(rule: IndexedRule, condition: Condition | null): void {
    if (this.hasWaited.has(rule)) return;
    this.hasWaited.add(rule);
    const { things } = rule;
    const reads: Read[] = [
      ...costsOf(this, condition).map(({ counter: key }) => ({ part: 'variable', key }) as const),
      ...accessOf({ condition }).reads,
      ...things.map((key) => ({ part: 'at-hand', key }) as const),
    ];
    for (const read of reads) {
      addTo(this.waiting, subjectOf(read), rule);
      // A fact about a vertex may change as soon as that vertex is reached.
      const isOfVertex = ['at', 'visited', 'swept', 'beaten'].includes(read.part);
      const vertex = isOfVertex ? read.key : read.vertex;
      if (vertex !== undefined) addTo(this.waiting, `at ${vertex}`, rule);
      if (read.part === 'swept') addTo(this.waiting, 'swept', rule);
    }
  }

  private wake(subject: string): void {
    for (const rule of this.waiting.get(subject) ?? NONE) this.queue.add(rule);
  }

  private enter(at: number, by: IndexedRule | null): void {
    const arrival = this.index.arrivals.get(at);
    if (arrival) this.queue.add(arrival);
    this.standAt(at, by);
  }

  private standAt(at: number, by: IndexedRule | null): void {
    if (this.places.has(at)) return;
    const { story } = this.index;
    const vertex = vertexOf(story, at);
    this.places.set(at, by);
    this.wake(`at ${at}`);
    if (vertex.playsAgain || endsPlay(vertex)) this.endings.set(at, by);
    if (endsPlay(vertex) && vertex.monsters.length === 0) return;
    for (const rule of this.index.rulesOf(at)) this.queue.add(rule);
    for (const item of new Set(thingsAt(story, this.state, at)))
      this.queue.add(reaching(story, item, at));
  }

  /** Notes that an item is within reach at a vertex, or anywhere if it is carried. So may its contents be. */
  private reach(item: number, at: number, by: IndexedRule | null): void {
    const { story } = this.index;
    const rules = this.reaches.get(item) ?? new Map<number, IndexedRule | null>();
    if (rules.has(at)) return;
    this.reaches.set(item, rules.set(at, by));
    for (const inner of new Set(contentsOf(story, this.state, item)))
      this.queue.add(reaching(story, inner, at, { holder: item }));
  }

  private apply(rule: IndexedRule, write: Write): void {
    const { part, key } = write;
    const isTaking = 'type' in rule.source && rule.source.type === 'take';
    if (isTaking) this.reach(key, rule.at, rule);
    if (part === 'variable' && key >= 0) this.grow(rule, write);
    else if (part === 'swept') this.maySweep = true;
    else if (part === 'carried') {
      if (mayFall(write)) this.lost.add(key);
      if (mayRise(write)) {
        this.gained.add(key);
        this.reach(key, ANYWHERE, rule);
      }
    } else if (!isOfItem(write) || !mayRise(write)) return;
    else if (!isTaking) this.move(rule, write);
    const subject = part === 'swept' ? part : subjectOf(write);
    addTo(this.changers, subject, [rule, write] as const);
    this.wake(subject);
  }

  private move(rule: IndexedRule, write: Write): void {
    const { story } = this.index;
    for (const key of withContents(story, this.state, [write.key], contentsOf)) {
      this.loose.add(key);
      this.wake(subjectOf({ part: 'lying', key }));
    }
    const onward = reachingAfter(story, rule, write);
    if (onward) this.queue.add(onward);
  }

  private grow(rule: IndexedRule, { key, to, by = ANY_NUMBER }: Write): void {
    const { base, drift } = this.growthOf(key);
    if (to) {
      const bounds = this.index.story.counters[key]?.bounds;
      const ends = [...base, within(to[0], bounds), within(to[1], bounds)];
      this.growths.set(key, { base: [Math.min(...ends), Math.max(...ends)], drift });
      return;
    }
    const times = this.index.mostTimes(rule);
    const [down, up] = [by[0] < 0 ? by[0] * times : 0, by[1] > 0 ? by[1] * times : 0];
    this.growths.set(key, { base, drift: [drift[0] + down, drift[1] + up] });
  }
}
