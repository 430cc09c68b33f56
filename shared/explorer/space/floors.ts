import { NO_SLOTS, slot, withSlot, type Slots } from '../../util/slots';
import { itemOf, NONE, vertexOf } from '../../story/story';
import { COST } from '../budget';
import { read, spotOf, write, type Pile } from './layout';
import type { Model } from './model';
import { Numbering } from './numbering';

/** An item that lies where the story did not put it. */
type Stray = readonly [spot: number, item: number];
type Lists = Slots<readonly number[]>;

/**
 * Packs which items lie where, on floors and in holders. Items gone from their first place take a few bits each. Those left
 * anywhere else are rare, so each distinct list of them is numbered, and the state holds that number.
 */
export class Floors {
  private readonly strays: Numbering<readonly Stray[]>;

  constructor(private readonly model: Model) {
    this.strays = new Numbering<readonly Stray[]>(
      NONE,
      (strays) => strays.join(' '),
      ({ length }) => model.budget.spend(COST.entry * (2 + length / 2)),
    );
  }

  /** The relevant things at a vertex or inside something there, whether or not a lid hides them. */
  thingsAt(words: Int32Array, at: number): readonly number[] {
    const { story, relevance } = this.model;
    const lying = this.keptAt(words, at);
    if (story.holders.length + relevance.uses.size === 0) return lying;
    const { items, doors = NONE } = vertexOf(story, at);
    const walkers = story.walkers.filter((each) => itemOf(story, each).walk?.route.includes(at));
    const standing = [...doors, ...walkers].filter((each) => relevance.things.has(each));
    return this.withContents(words, [...lying, ...this.sceneryIn(items), ...standing]);
  }

  /** Some things, and the relevant ones inside them at any depth. */
  withContents(words: Int32Array, things: readonly number[]): number[] {
    const { story, budget } = this.model;
    const found = new Set(things);
    // The loop also visits the things that it adds.
    for (const thing of found) {
      const { holds, contents } = itemOf(story, thing);
      budget.spend(COST.glance);
      if (holds === null) continue;
      for (const item of this.keptAt(words, spotOf(story, thing))) found.add(item);
      for (const item of this.sceneryIn(contents)) found.add(item);
    }
    return [...found];
  }

  /** The items that are directly at a spot, of those that a state keeps. */
  keptAt(words: Int32Array, at: number): readonly number[] {
    const { layout, budget } = this.model;
    const piles = layout.piles.get(at);
    const strays = this.straysIn(words);
    if (!piles && strays.length === 0) return NONE;
    budget.spend(COST.glance * (strays.length + (piles?.size ?? 0)));
    const lying: number[] = [];
    for (const pile of piles?.values() ?? NONE)
      if (read(words, pile) < pile.size) lying.push(pile.item);
    for (const [spot, item] of strays) if (spot === at && !lying.includes(item)) lying.push(item);
    return lying;
  }

  pack(words: Int32Array, at: number, lying: readonly number[]): void {
    const { layout, budget } = this.model;
    const spare = new Map<number, number>();
    const kept = lying.filter((item) => this.isKept(item));
    for (const item of kept) spare.set(item, (spare.get(item) ?? 0) + 1);
    for (const pile of layout.piles.get(at)?.values() ?? NONE) {
      if (!this.isKept(pile.item)) continue;
      const count = spare.get(pile.item) ?? 0;
      write(words, pile, Math.max(0, pile.size - count));
      spare.set(pile.item, count - pile.size);
    }
    const strays = this.straysIn(words).filter(([spot]) => spot !== at);
    for (const [item, count] of spare) {
      for (let n = 0; n < count; n++) strays.push([at, item]);
    }
    budget.spend(COST.edge * (lying.length + strays.length));
    strays.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    write(words, layout.strays, this.strays.numberOf(strays));
  }

  /** Gives a game's `floors` and `contents`. `disturbed` lists the piles from which something is gone. */
  unpack(words: Int32Array, disturbed: readonly Pile[]): [Lists, Lists] {
    const { story, budget } = this.model;
    const tables: [Slots<number[]>, Slots<number[]>] = [NO_SLOTS, NO_SLOTS];
    const listAt = (spot: number): number[] => {
      budget.spend(COST.glance);
      const holder = spot - spotOf(story, 0);
      const [table, key] = holder < 0 ? ([0, spot] as const) : ([1, holder] as const);
      const known = slot(tables[table], key);
      if (known) return known;
      const list = [...(holder < 0 ? vertexOf(story, key).items : itemOf(story, key).contents)];
      tables[table] = withSlot(tables[table], key, list);
      budget.spend(COST.edge + COST.glance * list.length);
      return list;
    };
    for (const pile of disturbed) {
      const list = listAt(pile.key);
      for (let n = read(words, pile); n > 0; n--) list.splice(list.indexOf(pile.item), 1);
    }
    for (const [spot, item] of this.straysIn(words)) listAt(spot).push(item);
    return tables;
  }

  /** Scenery that matters takes no room in a state, since it stays where the story put it. */
  private sceneryIn(items: readonly number[]): number[] {
    const { things, items: kept } = this.model.relevance;
    return items.filter((item) => things.has(item) && !kept.has(item));
  }

  private isKept(item: number): boolean {
    const { layout, story, diceMode } = this.model;
    return item === story.potion ? diceMode !== 'unharmed' : layout.carried.has(item);
  }

  private straysIn(words: Int32Array): readonly Stray[] {
    return this.strays.get(read(words, this.model.layout.strays));
  }
}
