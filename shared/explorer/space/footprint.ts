import { rowOf, type Move } from '../../engine/game/commands';
import { forEachConsequence, standInsAt } from '../../engine/game/move-access';
import { HERE, isOfItem, type Access, type Read } from '../../story/rules/access';
import { itemOf, NONE, vertexOf } from '../../story/story';
import { COST } from '../budget';
import { spotOf, write, type BitField } from './layout';
import type { Model } from './model';
import { builtInsAt } from './player-moves';

/**
 * The parts of a state that some moves at a vertex can read or change, including the forced passages
 * that they set off. Those moves do the same in all states that agree on these parts. The moves are
 * those in `handling`, which all take, put down or use one item. If that is `null`, they are all other moves.
 */
export class Footprint {
  readonly mask: Int32Array;
  /** The items in the footprint that can hinder a player who carries them. */
  readonly hindering = new Set<number>();
  /** Items that an action can use while they lie on the floor. */
  readonly usable = new Set<number>();
  /** For each item, the vertices at which a rule looks for it. `undefined` means any vertex. */
  readonly watched = new Map<number, Set<number | undefined>>();
  private readonly located = new Set<number>();

  constructor(
    private readonly model: Model,
    private readonly at: number,
    handling: readonly Move[] | null,
  ) {
    const { story, layout, relevance, budget } = model;
    budget.spend(COST.entry * 6 + COST.word * layout.width);
    this.mask = new Int32Array(layout.width);
    for (const field of [layout.at, layout.status, layout.previous, layout.random]) this.add(field);
    for (const field of Object.values(layout.hero ?? {})) this.add(field);

    const { adjacent, actions, monsters } = vertexOf(story, at);
    const rules = handling ? NONE : [...adjacent, ...actions, ...story.actions, ...monsters];
    forEachConsequence(story, at, rules, {
      onRule: (rule) => {
        budget.spend(COST.glance);
        this.addAccess(relevance.counted.get(rule));
      },
      onArrival: (vertex, access) => {
        budget.spend(COST.glance * vertexOf(story, vertex).adjacent.length);
        this.addAccess(access);
      },
    });
    for (const move of handling ?? builtInsAt(model, at)) {
      this.addAccess(rowOf(move).access(story, move));
    }
    // A stray holder must never seem to hold the one that it is in, as it might if that looked unmoved.
    for (const holder of story.holders) {
      for (const inner of itemOf(story, holder).contents.filter(
        (each) => itemOf(story, each).holds,
      ))
        this.add(layout.piles.get(spotOf(story, holder))?.get(inner));
    }
    if (!handling) return;
    for (const action of handling.flatMap((move) => standInsAt(story, at, move))) {
      this.addAccess(relevance.counted.get(action));
    }
    if (handling.every((move) => rowOf(move).sort !== 'plain')) this.usable.clear();
  }

  private add(field: BitField | undefined): void {
    if (field) write(this.mask, field, -1);
  }

  private addAccess(access: Access | undefined): void {
    const { layout, relevance } = this.model;
    const parts: Read[] = access ? [...access.reads, ...access.writes] : [];
    // The loop also visits the holders and lids that it adds.
    for (const each of parts) {
      const { part, key, vertex } = each;
      if (isOfItem(each) && relevance.things.has(key) && !this.located.has(key)) {
        this.addWhereabouts(key);
        parts.push(...relevance.holdings.reachOf(key));
      }
      if (part === 'variable') this.add(layout.variables.get(key));
      else if (part === 'carried' || part === 'inside') this.addCarried(key);
      else if (part === 'at-hand') this.addAtHand(key);
      else if (part === 'lying') this.addLying(key, vertex);
      else if (part === 'potions') this.addPotions(key);
      else if (part === 'visited' || part === 'swept' || part === 'beaten') {
        this.add(layout[part].get(key === HERE ? this.at : key));
      }
    }
  }

  private addCarried(item: number): void {
    this.add(this.model.layout.carried.get(item));
    if (this.model.relevance.hindering.has(item)) this.hindering.add(item);
  }

  private addLying(item: number, vertex: number | undefined): void {
    const { layout, relevance, story } = this.model;
    if (!layout.carried.has(item) && !(item === story.potion && relevance.placed.has(item))) return;
    this.addCarried(item);
    this.watched.set(item, (this.watched.get(item) ?? new Set<undefined | number>()).add(vertex));
    this.addPiles(item, vertex === undefined ? layout.piles.keys() : [vertex]);
  }

  /** A holder, or an item that may be in one, can be had or in reach wherever it is kept. */
  private addWhereabouts(item: number): void {
    const { layout, relevance, story } = this.model;
    this.located.add(item);
    const isNested = itemOf(story, item).holds ?? relevance.holdings.isStowed(item);
    if (!isNested || !(layout.carried.has(item) || item === story.potion)) return;
    this.addCarried(item);
    this.addPiles(item, layout.piles.keys());
  }

  private addPiles(item: number, spots: Iterable<number>): void {
    const { layout, budget } = this.model;
    this.add(layout.strays);
    for (const at of spots) {
      budget.spend(COST.glance);
      this.add(layout.piles.get(at)?.get(item));
    }
  }

  private addPotions(vertex: number): void {
    const { layout, relevance, story } = this.model;
    if (story.potion === null) return;
    this.add(layout.piles.get(vertex)?.get(story.potion));
    if (relevance.placed.has(story.potion) || relevance.loot.length > 0) this.add(layout.strays);
  }

  /** Adds this vertex's whole floor, since a dropped item is packed as a stray or as part of its pile. */
  private addAtHand(item: number): void {
    const { layout, story } = this.model;
    if (!layout.carried.has(item) && item !== story.potion) return;
    this.addCarried(item);
    this.usable.add(item);
    this.add(layout.strays);
    for (const pile of layout.piles.get(this.at)?.values() ?? NONE) this.add(pile);
  }
}
