import { GameFacts } from '../../engine/game/conditions';
import { itemsAt, type GameState } from '../../engine/game/state';
import { mayFall, mayRise, subjectOf, type Range, type Write } from '../../story/rules/access';
import { ANY_NUMBER, within } from '../../story/rules/expression';
import { accessOf, evaluateOver } from '../../story/rules/meaning';
import type { Spans } from '../../story/rules/operators';
import type { Condition } from '../../story/rules/syntax-tree';
import { endsPlay, EXIT, itemOf, NONE, STAY, vertexOf } from '../../story/story';
import { addTo } from '../../util/add-to';
import { COST, type Budget } from '../budget';
import { costsOf, type Cost } from './costs';
import {
  ANYWHERE,
  type Precondition,
  type IndexedRule,
  type RuleIndex,
} from '../analysis/rule-index';

const EITHER: Range = [0, 1];

/** What may become of a counter: it is set within `base`, and then moved by no more than `drift`. */
interface Growth {
  readonly base: Range;
  readonly drift: Range;
}

export interface RelaxationOptions {
  /** Whether the state is the one before the first vertex is entered. */
  readonly isOpening?: boolean;
  /** Ways that are known never to be open. */
  readonly shut?: ReadonlySet<IndexedRule>;
  /** Called as each way opens, before it has changed anything. */
  readonly onOpen?: (way: IndexedRule, horizon: RelaxedReachability) => void;
}

/**
 * All that could come of a state if nothing were ever lost: the player is everywhere that they have
 * been, and each fact keeps every value that it has had. What lies beyond it, no game can reach.
 */
export class RelaxedReachability {
  /** The vertices and endings within it, each with the way that first leads there. */
  readonly places = new Map<number, IndexedRule | null>();
  readonly endings = new Map<number, IndexedRule | null>();
  /** The ways that open, each with its turn. */
  readonly open = new Map<IndexedRule, number>();
  /** By subject, the open ways that change it, in their turns. */
  readonly changers = new Map<string, (readonly [IndexedRule, Write])[]>();
  readonly now: GameFacts;
  private readonly queue = new Set<IndexedRule>();
  private readonly waiting = new Map<string, IndexedRule[]>();
  private readonly hasWaited = new Set<IndexedRule>();
  private readonly growths = new Map<number, Growth>();
  private readonly gained = new Set<number>();
  private readonly lost = new Set<number>();
  /** Items that a rule may have put anywhere, and those that lie at some place within reach. */
  private readonly loose = new Set<number>();
  private readonly seen = new Set<number>();
  private lying: ReadonlySet<number> | undefined;
  private maySweep = false;

  constructor(
    readonly ways: RuleIndex,
    private readonly budget: Budget,
    readonly state: GameState,
    private readonly options: RelaxationOptions = {},
  ) {
    this.now = new GameFacts(ways.story, state);
    if (options.isOpening) this.enter(state.at, null);
    else this.standAt(state.at, null);
    for (const way of ways.anywhere) this.queue.add(way);
    // The queue grows while it is gone through.
    for (const way of this.queue) {
      this.queue.delete(way);
      if (!this.open.has(way) && !options.shut?.has(way)) this.tryWay(way);
    }
  }

  readonly spans: Spans = (fact, key, vertex) => {
    const { story } = this.ways;
    if (fact === 'variable') return this.rangeOf(key);
    if (fact === 'lying') return [0, Number(this.mayLie(key, vertex ?? ANYWHERE))];
    if (fact === 'at') return [0, Number(this.places.has(key))];
    const now = this.now.get(fact, key);
    if (fact === 'carried') {
      if (key === story.potion) return EITHER;
      const isKept = now === 1 && !this.lost.has(key) && !itemOf(story, key).isDroppable;
      return [Number(isKept), Number(now === 1 || this.gained.has(key))];
    }
    const mayCome = this.places.has(key) && (fact !== 'swept' || this.maySweep);
    return [now, Number(now === 1 || mayCome)];
  };

  allows({ at, condition, things }: Precondition): boolean {
    if (at !== ANYWHERE && !this.places.has(at)) return false;
    if (!things.every((item) => this.mayHold(item) || this.mayLie(item, at))) return false;
    return (
      !condition || (evaluateOver(condition, this.spans) !== false && !this.unaffordable(condition))
    );
  }

  /** A bill for the condition that is more than all that can be earned, with that amount. */
  unaffordable(condition: Condition): (Cost & { readonly means: number }) | undefined {
    return this.billsFor(condition)
      .map((bill) => {
        const { base, drift } = this.growthOf(bill.counter);
        return { ...bill, means: base[1] + drift[1] };
      })
      .find(({ total, means }) => total > means);
  }

  billsFor(condition: Condition): readonly Cost[] {
    return costsOf(this.ways, condition, this.now, this.isLying);
  }

  private readonly isLying = (item: number): boolean => {
    const { story } = this.ways;
    this.lying ??= new Set(story.byId.flatMap(({ id }) => itemsAt(story, this.state, id)));
    return this.lying.has(item);
  };

  private mayHold(item: number): boolean {
    return this.spans('carried', item)[1] === 1;
  }

  private mayLie(item: number, at: number): boolean {
    const { story } = this.ways;
    if (this.loose.has(item)) return true;
    if (at === ANYWHERE) return this.seen.has(item);
    if (itemsAt(story, this.state, at).includes(item)) return true;
    return this.places.has(at) && itemOf(story, item).isDroppable && this.mayHold(item);
  }

  private rangeOf(variable: number): Range {
    if (variable < 0) return ANY_NUMBER;
    const { base, drift } = this.growthOf(variable);
    const bounds = this.ways.story.counters[variable]?.bounds;
    return [within(base[0] + drift[0], bounds), within(base[1] + drift[1], bounds)];
  }

  private growthOf(variable: number): Growth {
    const value = this.now.get('variable', variable);
    return this.growths.get(variable) ?? { base: [value, value], drift: [0, 0] };
  }

  private tryWay(way: IndexedRule): void {
    const { condition, things, to } = way;
    const tests = condition && 'parts' in condition ? condition.parts.length : Number(!!condition);
    this.budget.spend(COST.edge * (1 + 2 * (tests + things.length + way.writes.length)));
    if (!this.allows(way)) {
      this.wait(way);
      return;
    }
    this.options.onOpen?.(way, this);
    this.open.set(way, this.open.size);
    for (const write of way.writes) this.apply(way, write);
    if (to >= 0) this.enter(to, way);
    if (to !== EXIT || this.endings.has(way.at)) return;
    this.endings.set(way.at, way);
  }

  private wait(way: IndexedRule): void {
    if (this.hasWaited.has(way)) return;
    this.hasWaited.add(way);
    const { reads } = accessOf({ condition: way.condition });
    for (const { counter: key } of way.condition ? this.billsFor(way.condition) : NONE) {
      addTo(this.waiting, subjectOf({ part: 'variable', key }), way);
    }
    for (const read of [
      ...reads,
      ...way.things.map((key) => ({ part: 'at-hand', key }) as const),
    ]) {
      addTo(this.waiting, subjectOf(read), way);
      // All else that is asked of a vertex waits on getting there.
      const vertex = 'vertex' in read ? read.vertex : undefined;
      const isOfVertex = ['at', 'visited', 'swept', 'beaten'].includes(read.part);
      if (vertex !== undefined || isOfVertex) addTo(this.waiting, `at ${vertex ?? read.key}`, way);
      if (read.part === 'swept') addTo(this.waiting, 'swept', way);
    }
  }

  private wake(subject: string): void {
    for (const way of this.waiting.get(subject) ?? NONE) this.queue.add(way);
  }

  private enter(at: number, by: IndexedRule | null): void {
    const arrival = this.ways.arrivals.get(at);
    if (arrival) this.queue.add(arrival);
    this.standAt(at, by);
  }

  private standAt(at: number, by: IndexedRule | null): void {
    if (this.places.has(at)) return;
    const { story, from } = this.ways;
    const vertex = vertexOf(story, at);
    this.places.set(at, by);
    this.wake(`at ${at}`);
    if (vertex.playsAgain) this.endings.set(at, by);
    if (endsPlay(vertex)) {
      this.endings.set(at, by);
      if (vertex.monsters.length === 0) return;
    }
    for (const way of from[at] ?? NONE) this.queue.add(way);
    const condition = vertex.dark && ({ type: 'not', part: vertex.dark } as const);
    for (const item of new Set(itemsAt(story, this.state, at))) {
      this.seen.add(item);
      this.wake(subjectOf({ part: 'at-hand', key: item }));
      if (itemOf(story, item).isFixed) continue;
      const writes = [{ part: 'carried', key: item, by: [1, 1] } as const];
      this.queue.add({
        source: { type: 'take', item },
        at,
        condition,
        things: NONE,
        to: STAY,
        writes,
      });
    }
  }

  private apply(way: IndexedRule, write: Write): void {
    const { part, key } = write;
    if (part === 'variable' && key >= 0) this.grow(way, write);
    else if (part === 'swept') this.maySweep = true;
    else if (part === 'carried') {
      if (mayRise(write)) this.gained.add(key);
      if (mayFall(write)) this.lost.add(key);
    } else if (part === 'lying' || (part === 'at-hand' && mayRise(write))) {
      this.loose.add(key);
      if (!itemOf(this.ways.story, key).isFixed) this.gained.add(key);
    } else return;
    const subject = part === 'swept' ? part : subjectOf(write);
    addTo(this.changers, subject, [way, write] as const);
    this.wake(subject);
  }

  private grow(way: IndexedRule, { key, to, by = ANY_NUMBER }: Write): void {
    const { base, drift } = this.growthOf(key);
    if (to) {
      const bounds = this.ways.story.counters[key]?.bounds;
      const ends = [...base, within(to[0], bounds), within(to[1], bounds)];
      this.growths.set(key, { base: [Math.min(...ends), Math.max(...ends)], drift });
      return;
    }
    const times = this.ways.mostTimes(way);
    const [down, up] = [by[0] < 0 ? by[0] * times : 0, by[1] > 0 ? by[1] * times : 0];
    this.growths.set(key, { base, drift: [drift[0] + down, drift[1] + up] });
  }
}
