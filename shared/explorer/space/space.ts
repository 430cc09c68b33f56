import type { GameState } from '../../engine/game/state';
import { itemOf, NONE } from '../../story/story';
import { COST } from '../budget';
import { StateCodec, STATUSES } from './codec';
import { IntList } from './int-list';
import { read, write, type Gauge } from './layout';
import { NO_STEP, type Model } from './model';
import { RowTable } from './row-table';
import { dropping, groupOfMove, OTHER_MOVES, taking, Transitions, using } from './transitions';
import type { OnTransition } from './transitions';

/**
 * Which items may be put down: none; hindering ones where they block a move, where they are tested,
 * or anywhere; or every relevant one. No goal needs more than `anywhere`. All but the first let an
 * item be left where a rule looks for it.
 */
export type Drops = 'none' | 'blocking' | 'tested' | 'anywhere' | 'everything';

export type OnEdge = (step: number, to: number) => void;

const ENDED = STATUSES.indexOf('ended');

/** The graph of a model's states, each a number, built as far as it is looked at. */
export class Space {
  /** Scratch for whichever search is running: the last search that met each state. */
  readonly stamps = new IntList();
  searches = 0;
  readonly codec: StateCodec;
  private readonly transitions: Transitions;
  private readonly table: RowTable;
  /** For each expanded state, where its edges start, plus one. A run of edges begins with its end. */
  private readonly starts = new IntList();
  private readonly edges = new IntList();
  /** For each state, the last expansion that led to it, so that no edge is kept twice. */
  private readonly ledTo = new IntList();
  private expansions = 0;
  private expanding = 0;
  private readonly hasItems: boolean;
  /** The relevant holders that the player may carry. */
  private readonly bags: readonly number[];
  /** The things with a state to change that the player may carry. */
  private readonly portables: readonly number[];
  private readonly cutOff: readonly Gauge[];
  private readonly words: Int32Array;
  private readonly finished: Int32Array;
  private readonly trimmed: Int32Array;
  /** The bits that say where the player is and was, and how the dice lie. */
  private readonly travel: Int32Array;

  constructor(readonly model: Model) {
    const { width, variables, carried, at, previous, random } = model.layout;
    this.hasItems = model.story.items.length > 0;
    this.bags = model.story.holders.filter((holder) => carried.has(holder));
    this.portables = [...model.relevance.uses.keys()].filter((item) => carried.has(item));
    this.codec = new StateCodec(model);
    this.transitions = new Transitions(model, this.codec);
    this.table = new RowTable(width);
    this.words = new Int32Array(width);
    this.finished = new Int32Array(width);
    this.trimmed = new Int32Array(width);
    this.travel = new Int32Array(width);
    for (const field of [at, previous, random]) write(this.travel, field, -1);
    const gauges = [...variables.values(), ...carried.values()];
    this.cutOff = gauges.filter((gauge) => this.codec.boundsOf(gauge).slack > 0);
  }

  get size(): number {
    return this.table.size;
  }

  /** Whether some counter is cut off, so that the graph has edges which are no player's move. */
  get drifts(): boolean {
    return this.cutOff.length > 0;
  }

  idOf(state: GameState): number {
    return this.intern(this.codec.pack(state));
  }

  /** Whether a game goes on as one of these states does, which must not be a finished one. */
  playsLike(id: number, state: GameState): boolean {
    return this.codec.scripts?.areAlike(this.stateOf(id), state) ?? this.idOf(state) === id;
  }

  /** Call before taking a search that found nothing for a proof. It gives up if that is none. */
  requireEveryRoll(): void {
    if (this.model.hasUntriedRolls) this.model.budget.giveUp();
  }

  /** A state that plays as this one does. It must not be a finished one. */
  stateOf(id: number): GameState {
    return this.codec.unpack(this.table.read(id, this.words));
  }

  /** A copy of a state's packed words. */
  wordsOf(id: number): Int32Array {
    return this.table.read(id, this.words).slice();
  }

  placeOf(id: number): number {
    return this.table.cell(id, 0) & this.model.layout.at.mask;
  }

  isPlaying(id: number): boolean {
    return this.statusIn(this.table.cell(id, 0)) === 0;
  }

  /** The ending that the game has reached, or -1. Play goes on from one that offers to play again. */
  endingOf(id: number): number {
    const [status, at] = [this.statusIn(this.table.cell(id, 0)), this.placeOf(id)];
    return status === ENDED || (status === 0 && this.model.story.byId[at]?.playsAgain) ? at : -1;
  }

  /** A number shared by the states at one place with the same items left lying about. */
  placeAndDropsOf(id: number): number {
    const { layout, story } = this.model;
    const strays = read(this.table.read(id, this.words), layout.strays);
    return strays * story.byId.length + this.placeOf(id);
  }

  /** Whether nothing but walking and rolling dice can lie between two states. */
  differOnlyInPlace(a: number, b: number): boolean {
    const { table, travel } = this;
    return travel.every(
      (mask, word) => ((table.cell(a, word) ^ table.cell(b, word)) & ~mask) === 0,
    );
  }

  /** Visits the other states that one move other than a drop leads to: once each, unless turns matter. */
  forEachEdge(id: number, visit: OnEdge): void {
    const { edges } = this;
    const start = this.starts.get(id) || this.expand(id);
    const end = edges.get(start - 1);
    this.model.budget.spend((COST.glance * (end - start + 2)) / 2);
    for (let at = start; at < end; at += 2) visit(edges.get(at), edges.get(at + 1));
  }

  /** Visits the states that one drop leads to. Putting a thing in or on another counts as one. */
  forEachDrop(id: number, drops: Drops, visit: OnEdge): void {
    if (drops === 'none' || !this.hasItems || !this.isPlaying(id)) return;
    for (const item of this.droppable(this.table.read(id, this.words), drops)) {
      this.drop(id, item, visit);
    }
  }

  carriedIn(id: number): readonly number[] {
    return this.droppable(this.table.read(id, this.words), 'everything');
  }

  drop(id: number, item: number, visit: OnEdge): void {
    const found: [number, number][] = [];
    this.transitions.forEach(this.table.read(id, this.words), dropping(item), (step, words) => {
      this.model.budget.spend(COST.edge * 2);
      found.push([step, this.intern(words)]);
    });
    for (const [step, to] of found) visit(step, to);
  }

  /** Where one step leads, or -1 if it cannot be made. It adds no other state to the graph. */
  follow(id: number, step: number): number {
    if (!this.isPlaying(id)) return -1;
    const group = groupOfMove(this.model.steps.get(step).move);
    this.model.budget.spend(COST.edge);
    let to = -1;
    this.transitions.forEach(this.table.read(id, this.words), group, (made, words) => {
      if (made === step) to = this.intern(words);
    });
    return to;
  }

  private droppable(words: Int32Array, drops: Drops): readonly number[] {
    const { layout, relevance, budget } = this.model;
    const at = read(words, layout.at);
    const sought = this.soughtAt(words, at);
    let items: readonly number[];
    if (drops === 'blocking') items = this.transitions.blockersIn(words);
    else if (drops === 'tested')
      items = [...this.transitions.footprintAt(at, OTHER_MOVES).hindering];
    else items = [...(drops === 'everything' ? relevance.items : relevance.hindering)];
    if (sought) items = [...new Set([...items, ...sought])];
    else if (drops === 'blocking') return items;
    budget.spend(COST.glance * items.length);
    const packed = this.packedIn(words);
    return items.filter((item) => this.isInHand(words, item) || packed.includes(item));
  }

  /** The items that a rule looks for at a vertex, or in a holder that may be in reach there. */
  private soughtAt(words: Int32Array, at: number): Iterable<number> | undefined {
    const { sought, soughtIn } = this.model.relevance;
    if (soughtIn.size === 0) return sought.get(at);
    const bags = this.bags.filter((bag) => this.isInHand(words, bag));
    const holders = [...this.codec.floors.thingsAt(words, at), ...bags, ...this.packedIn(words)];
    const sets = [sought.get(at), ...holders.map((holder) => soughtIn.get(holder))];
    return sets.flatMap((items) => [...(items ?? NONE)]);
  }

  private statusIn(firstWord: number): number {
    const { shift, mask } = this.model.layout.status;
    return (firstWord >>> shift) & mask;
  }

  private intern(packed: Int32Array): number {
    const { budget, layout } = this.model;
    let words = packed;
    const first = packed[0] ?? 0;
    if (this.statusIn(first) !== 0) {
      // Once a game is over, all that matters is where and how.
      words = this.finished;
      words[0] = first & (layout.at.mask | (layout.status.mask << layout.status.shift));
    } else if (layout.fleeting.length > 0) {
      (words = this.trimmed).set(packed);
      const at = read(words, layout.at);
      for (const [gauge, live] of layout.fleeting) if (!live.has(at)) write(words, gauge, 0);
    }
    const known = this.table.find(words);
    if (known >= 0) return known;
    budget.spend(COST.state + COST.word * words.length);
    budget.states++;
    return this.table.add(words);
  }

  /** Adds an edge from the state that is being expanded. It is made once, since this is the inner loop. */
  private readonly addEdge: OnTransition = (step, words) => {
    const { edges, ledTo, model, expansions } = this;
    model.budget.spend(COST.edge + (COST.glance * words.length) / 4);
    const to = this.intern(words);
    // A move marked as an intended trap must not hide an unmarked move to the same state.
    const mark = model.steps.get(step).isIntended ? -expansions : expansions;
    if (to === this.expanding) return;
    // A spent counter may be to blame for one of two moves to a state, and not for the other.
    if (ledTo.get(to) === mark && !model.relevance.isTimed) return;
    ledTo.set(to, mark);
    edges.push(step);
    edges.push(to);
  };

  private expand(id: number): number {
    const { edges, addEdge: add } = this;
    this.expanding = id;
    this.expansions++;
    edges.push(0);
    const start = edges.length;
    if (this.isPlaying(id)) {
      const words = this.table.read(id, this.words);
      this.transitions.forEach(words, OTHER_MOVES, add);
      if (this.hasItems) this.handle(words, this.placeOf(id));
      for (const gauge of this.cutOff) this.loosen(words, gauge, add);
    }
    edges.set(start - 1, edges.length);
    this.starts.set(id, start);
    return start;
  }

  /** Adds the moves that take or use a thing that may be in reach. */
  private handle(words: Int32Array, at: number): void {
    const { transitions, addEdge, model } = this;
    const { story, relevance, isGenerous } = model;
    const here = this.codec.floors.thingsAt(words, at);
    const packed = this.packedIn(words);
    for (const item of packed.length > 0 ? new Set([...here, ...packed]) : here) {
      // A potion on the floor is picked up by arriving.
      const isLoose = item !== story.potion || relevance.holdings.isStowed(item);
      if (isLoose && !itemOf(story, item).isFixed)
        transitions.forEach(words, taking(item), addEdge);
    }
    if (relevance.uses.size > 0) {
      const inHand = this.portables.filter((item) => this.isInHand(words, item));
      for (const item of [...here, ...packed, ...inHand])
        if (relevance.uses.has(item)) transitions.forEach(words, using(item), addEdge);
    }
    if (!isGenerous) return;
    // Arrangements stand in only for the drops of floating items from the hand.
    for (const item of relevance.hindering) {
      if (packed.includes(item) || (!relevance.floating.has(item) && this.isInHand(words, item)))
        transitions.forEach(words, dropping(item), addEdge);
    }
  }

  private isInHand(words: Int32Array, item: number): boolean {
    const gauge = this.model.layout.carried.get(item);
    return gauge !== undefined && read(words, gauge) !== 0;
  }

  /** The relevant things inside what the player carries, whether or not a lid hides them. */
  private packedIn(words: Int32Array): readonly number[] {
    if (this.bags.length === 0) return NONE;
    const bags = this.bags.filter((bag) => this.isInHand(words, bag));
    return this.codec.floors.withContents(words, bags).slice(bags.length);
  }

  /** A number just back from its bound may have been far beyond it, so it can drift out again. */
  private loosen(words: Int32Array, gauge: Gauge, add: OnTransition): void {
    const { low, high, slack } = this.codec.boundsOf(gauge);
    const value = this.codec.readGauge(words, gauge);
    const drift = Number(value >= high - slack) - Number(value <= low + slack);
    if (drift === 0) return;
    const drifted = words.slice();
    this.codec.writeGauge(drifted, gauge, value + drift);
    add(NO_STEP, drifted);
  }
}
