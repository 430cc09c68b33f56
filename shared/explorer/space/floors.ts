import { NO_SLOTS, slot, withSlot, type Slots } from '../../util/slots';
import { itemOf, NONE, vertexOf } from '../../story/story';
import { COST } from '../budget';
import { read, write, type Pile } from './layout';
import type { Model } from './model';
import { Numbering } from './numbering';

/** An item that lies where the story did not put it. */
type Stray = readonly [vertex: number, item: number];

/**
 * Packs which items lie where. Items gone from their first place take a few bits each. Those left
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

  /** The relevant items that can be picked up at a vertex. */
  lyingAt(words: Int32Array, at: number): readonly number[] {
    const { layout, story, budget } = this.model;
    const piles = layout.piles.get(at);
    const strays = this.straysIn(words);
    if (!piles && strays.length === 0) return NONE;
    budget.spend(COST.glance * (strays.length + (piles?.size ?? 0)));
    const lying: number[] = [];
    const add = (item: number): void => {
      const isLoose = item !== story.potion && !itemOf(story, item).isFixed;
      if (isLoose && !lying.includes(item)) lying.push(item);
    };
    for (const pile of piles?.values() ?? NONE) if (read(words, pile) < pile.size) add(pile.item);
    for (const [vertex, item] of strays) if (vertex === at) add(item);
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
    const strays = this.straysIn(words).filter(([vertex]) => vertex !== at);
    for (const [item, count] of spare) {
      for (let n = 0; n < count; n++) strays.push([at, item]);
    }
    budget.spend(COST.edge * (lying.length + strays.length));
    strays.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    write(words, layout.strays, this.strays.numberOf(strays));
  }

  /** `disturbed` lists the piles from which something is gone. */
  unpack(words: Int32Array, disturbed: readonly Pile[]): Slots<readonly number[]> {
    const { story, budget } = this.model;
    let floors: Slots<number[]> = NO_SLOTS;
    const floorAt = (at: number): number[] => {
      budget.spend(COST.glance);
      const known = slot(floors, at);
      if (known) return known;
      const floor = [...vertexOf(story, at).items];
      floors = withSlot(floors, at, floor);
      budget.spend(COST.edge + COST.glance * floor.length);
      return floor;
    };
    for (const pile of disturbed) {
      const floor = floorAt(pile.key);
      for (let n = read(words, pile); n > 0; n--) floor.splice(floor.indexOf(pile.item), 1);
    }
    for (const [vertex, item] of this.straysIn(words)) floorAt(vertex).push(item);
    return floors;
  }

  private isKept(item: number): boolean {
    const { layout, story, diceMode } = this.model;
    return item === story.potion ? diceMode !== 'unharmed' : layout.carried.has(item);
  }

  private straysIn(words: Int32Array): readonly Stray[] {
    return this.strays.get(read(words, this.model.layout.strays));
  }
}
