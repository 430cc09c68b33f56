import { HERO_DAMAGE, HERO_LEVEL, type Read } from '../../story/rules/access';
import { itemOf, type Story } from '../../story/story';
import type { Holdings } from './holdings';
import { ruleIndexOf, type RuleIndex } from './rule-index';
import { Supplies } from './supplies';

function addToSet(sets: Map<number, Set<number>>, key: number, item: number): void {
  sets.set(key, (sets.get(key) ?? new Set<number>()).add(item));
}

/** What a state must keep for some reads, and the items worth dropping: keeping any other never hurts. */
export class KeptParts {
  readonly variables = new Set<number>();
  /** Every relevant read of a variable, including the hero's variables. */
  readonly variableReads: Read[] = [];
  readonly items = new Set<number>();
  /** The relevant items, with the scenery that a rule reads. Scenery stays put, so a state need not keep it. */
  readonly things = new Set<number>();
  /** The items that a player may be better off without. Carrying any other never shuts a rule. */
  readonly harmfulItems = new Set<number>();
  /** The harmful items that can be dropped. */
  readonly hindering = new Set<number>();
  /** The things that may do harm by being in view, so that a lid over them may help. */
  readonly exposed = new Set<number>();
  /** The items whose place matters, because a rule asks where they lie or puts them somewhere. */
  readonly placed = new Set<number>();
  /** For each vertex, the items that a rule looks for there, as in `lamp at HALL`. */
  readonly sought = new Map<number, Set<number>>();
  /** For each holder, the items that a rule looks for in or on it. */
  readonly soughtIn = new Map<number, Set<number>>();
  readonly visited = new Set<number>();
  readonly swept = new Set<number>();
  readonly supplies: Supplies;
  readonly hasFights: boolean;
  /** Whether a state must keep health exactly, because a rule reads it or only effects change it. */
  readsHealth = false;
  protected readonly index: RuleIndex;
  /** The states of things that some rule may be helped by, each as a counter and its value. */
  protected readonly wanted = new Set<string>();

  constructor(
    protected readonly story: Story,
    readonly holdings: Holdings,
  ) {
    this.index = ruleIndexOf(story);
    this.supplies = new Supplies(story);
    this.hasFights = story.uses.monsterNames.size > 0;
  }

  /** `diverts` says that something else may happen when the rule's condition fails. */
  protected read(reads: readonly Read[], diverts: boolean): void {
    for (const read of reads) {
      const { part, key, onlyHelps, vertex, holder } = read;
      const wants = diverts ? undefined : read.wants;
      if (part === 'at-hand') this.readItem(key, false);
      else if (part === 'carried') this.readItem(key, diverts || !onlyHelps);
      else if (part === 'lying') this.readLying(key, vertex, wants === 1);
      else if (holder !== undefined) this.readInside(key, holder);
      else if (part === 'visited') this.visited.add(key);
      else if (part === 'swept' && this.story.byId[key]?.dirty) this.swept.add(key);
      else if (part === 'variable') this.readVariable(read, wants);
    }
  }

  protected readVariable(read: Read, wants: number | undefined): void {
    const { key } = read;
    if (this.story.counters[key]?.keeps)
      for (const value of wants === undefined ? [0, 1] : [wants])
        this.wanted.add(`${key} ${value}`);
    this.variableReads.push(read);
    if (key >= 0) this.variables.add(key);
    // Where there are fights, the hero's strength is kept in any case.
    else if (key === HERO_DAMAGE) this.readsHealth ||= !this.hasFights;
    else this.readsHealth ||= key !== HERO_LEVEL;
  }

  protected readItem(item: number, hinders: boolean): void {
    if (item === this.story.potion) this.readsHealth = true;
    this.readReach(item);
    if (hinders) this.markHarmful(item);
  }

  /** Reads the holders round an item, and their lids. This is a loop, since things may nest very deeply. */
  protected readReach(item: number): void {
    const pending = [item];
    for (const each of pending) {
      if (this.things.has(each)) continue;
      this.things.add(each);
      if (each !== this.story.potion && !this.isConstant(each)) this.items.add(each);
      for (const read of this.holdings.reachOf(each)) {
        if (read.part === 'variable') this.readVariable(read, read.wants);
        else pending.push(read.key);
      }
    }
  }

  /** `vertex` is left out by an effect, which finds the item anywhere. `onlyHelps` is about its being there. */
  private readLying(item: number, vertex: number | undefined, onlyHelps: boolean): void {
    this.readItem(item, false);
    if (vertex !== undefined && !onlyHelps) this.markExposed(item);
    // A thing goes wherever its holders go.
    for (const each of [item, ...this.holdings.holdersOf(item)]) {
      if (this.isConstant(each)) continue;
      this.markHarmful(each);
      this.placed.add(each);
      if (vertex !== undefined && this.hindering.has(each)) addToSet(this.sought, vertex, each);
    }
  }

  private readInside(item: number, holder: number): void {
    this.readItem(item, !this.isConstant(item));
    if (!this.isConstant(item)) this.placed.add(item);
    if (this.hindering.has(item)) addToSet(this.soughtIn, holder, item);
  }

  protected markExposed(item: number): void {
    const holders = this.holdings.holdersOf(item);
    for (const each of [item, ...holders]) this.exposed.add(each);
    for (const holder of holders) this.wantClosed(holder);
    this.markHarmful(item);
  }

  /** The player can be rid of a thing by dropping what it is in, or by closing that while it is carried. */
  protected markHarmful(item: number): void {
    if (!this.things.has(item)) return;
    const bags = this.holdings.holdersOf(item).filter((each) => this.supplies.items.has(each));
    for (const bag of bags) this.wantClosed(bag);
    for (const each of [item, ...bags].filter((thing) => this.items.has(thing))) {
      this.harmfulItems.add(each);
      const { isFixed, isDroppable } = itemOf(this.story, each);
      if (isDroppable && (!isFixed || this.supplies.items.has(each))) this.hindering.add(each);
    }
  }

  private wantClosed(holder: number): void {
    this.wanted.add(`${this.holdings.lidOf(holder)} 0`);
  }

  /** Whether the item is scenery that stays where the story first put it. */
  private isConstant(item: number): boolean {
    const isStuck = itemOf(this.story, item).isFixed && !this.supplies.items.has(item);
    return isStuck && this.index.writersOf({ part: 'carried', key: item }).length === 0;
  }
}
