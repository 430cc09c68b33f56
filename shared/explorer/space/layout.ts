import { HERO_DAMAGE } from '../../story/rules/access';
import { itemOf, type Story } from '../../story/story';
import { groupBy } from '../../util/group-by';
import { mostBoostOf, quantitiesOf, type Quantity } from '../analysis/bounds';
import { whereLive } from '../analysis/liveness';
import type { Relevance } from '../analysis/relevance';

/** A run of bits in a packed state. */
export interface BitField {
  readonly word: number;
  readonly shift: number;
  readonly mask: number;
}

/** The field for a counter's value, or for how many of one item are carried. */
export interface Gauge extends BitField, Quantity {
  readonly kind: 'variable' | 'carried';
  readonly key: number;
}

export type MarkKind = 'visited' | 'swept' | 'beaten';

/** The field for whether the vertex `key` has been visited or swept, or how many of its monsters are beaten. */
interface MarkField extends BitField {
  readonly kind: MarkKind;
  readonly key: number;
}

/** A spot is a vertex's floor, which has the vertex's number, or a holder. Those are numbered after the floors. */
export const spotOf = ({ byId }: Story, holder: number): number => byId.length + holder;

/** The story starts with `size` of one item at the spot `key`. This field counts how many are gone. */
export interface Pile extends BitField {
  readonly kind: 'pile';
  readonly key: number;
  readonly item: number;
  readonly size: number;
}

type KeyedField = Gauge | MarkField | Pile;

export type HeroFields = Readonly<
  Record<'level' | 'hp' | 'wounds' | 'potions' | 'boost', BitField>
>;

export function read(words: Int32Array, { word, shift, mask }: BitField): number {
  return ((words[word] ?? 0) >>> shift) & mask;
}

export function write(words: Int32Array, { word, shift, mask }: BitField, value: number): void {
  words[word] = ((words[word] ?? 0) & ~(mask << shift)) | ((value & mask) << shift);
}

/** Finding where a counter is live takes a pass over the story, so it is done for this many at most. */
const MOST_FLEETING = 32;

/**
 * A search packs each state into a few 32-bit words, to hold millions of them. This says which bits
 * hold each part of the state. A part that cannot affect play gets none.
 */
export class StateLayout {
  /** The counters, items and marks that each word holds. */
  readonly byWord: KeyedField[][] = [[]];
  readonly variables = new Map<number, Gauge>();
  /** Counters that are overwritten in play, such as a die, each with the vertices where it is live. */
  readonly fleeting: readonly (readonly [Gauge, ReadonlySet<number>])[];
  readonly carried = new Map<number, Gauge>();
  readonly visited = new Map<number, MarkField>();
  readonly swept = new Map<number, MarkField>();
  readonly beaten = new Map<number, MarkField>();
  /** Keyed by spot, then by item. */
  readonly piles = new Map<number, Map<number, Pile>>();
  /** The place and the status are laid out first, so that both are in the first word. */
  readonly at: BitField;
  readonly status: BitField;
  readonly previous: BitField;
  /** Holds the number that `Floors` gives to the list of items lying away from their first place. */
  readonly strays: BitField;
  readonly hero: HeroFields | null;
  readonly mostBoost: number;
  readonly random: BitField;
  /** The number of the state of a story's Harlowe macros. */
  readonly script: BitField;
  private bitsUsed = 0;

  constructor(story: Story, relevance: Relevance) {
    const { hasFights, readsHealth, contested, items, placed, loot } = relevance;
    this.at = this.field(story.byId.length);
    this.status = this.field(3);
    this.previous = this.field(hasFights || contested.size > 0 ? story.byId.length : 0);

    const quantities = quantitiesOf(story, relevance);
    this.addGauges(this.variables, 'variable', quantities.variables);
    this.fleeting = [...this.variables.values()]
      .filter(({ isSetAnew }) => isSetAnew)
      .slice(0, MOST_FLEETING)
      .flatMap((gauge) => {
        const live = whereLive(story, gauge.key);
        return live ? [[gauge, live] as const] : [];
      });
    this.addGauges(this.carried, 'carried', quantities.items);
    for (const kind of ['visited', 'swept'] as const) {
      for (const key of relevance[kind]) this.keep(this[kind], { ...this.field(1), kind, key });
    }
    const isKept = (item: number): boolean => items.has(item) || item === story.potion;
    for (const { id: key, monsters, items: lying } of story.byId) {
      if (monsters.length > 0) {
        this.keep(this.beaten, { ...this.field(monsters.length), kind: 'beaten', key });
      }
      if (lying.length > 0) this.addPiles(key, lying.filter(isKept));
    }
    for (const holder of story.holders)
      this.addPiles(spotOf(story, holder), itemOf(story, holder).contents.filter(isKept));

    const whole = (): BitField => this.field(null);
    this.strays = this.field(items.size + placed.size + loot.length > 0 ? null : 0);
    const isBoosted = relevance.isWritten(
      ({ part, key }) => part === 'variable' && key === HERO_DAMAGE,
    );
    this.mostBoost = isBoosted ? mostBoostOf(story, relevance) : 0;
    const heroFields = (): HeroFields => {
      const health = { level: whole(), hp: whole(), wounds: whole(), potions: whole() };
      return { ...health, boost: this.field(isBoosted ? null : 0) };
    };
    this.hero = hasFights || readsHealth ? heroFields() : null;
    this.random = this.field(relevance.hasDice ? null : 0);
    this.script = this.field(story.script ? null : 0);
  }

  get width(): number {
    return this.byWord.length;
  }

  private addGauges(to: Map<number, Gauge>, kind: Gauge['kind'], all: Map<number, Quantity>): void {
    for (const [key, each] of all) this.keep(to, { ...this.field(each.most), ...each, kind, key });
  }

  private addPiles(key: number, items: readonly number[]): void {
    const piles = new Map<number, Pile>();
    for (const [item, { length: size }] of groupBy(items, (each) => each)) {
      this.keep(piles, { ...this.field(size), kind: 'pile', key, item, size }, item);
    }
    if (piles.size > 0) this.piles.set(key, piles);
  }

  /** Reserves enough bits for the numbers from 0 to `most`, or a whole word if there is no limit. */
  private field(most: number | null): BitField {
    const bits = most === null ? 32 : 32 - Math.clz32(most);
    if (this.bitsUsed + bits > 32) {
      this.byWord.push([]);
      this.bitsUsed = 0;
    }
    const field = { word: this.width - 1, shift: this.bitsUsed % 32, mask: (2 ** bits - 1) | 0 };
    this.bitsUsed += bits;
    return field;
  }

  private keep<T extends KeyedField>(map: Map<number, T>, field: T, key = field.key): void {
    map.set(key, field);
    this.byWord[field.word]?.push(field);
  }
}
