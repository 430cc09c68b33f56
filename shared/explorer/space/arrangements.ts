import { withSlot } from '../../util/slots';
import { copyOf, itemsAt, type GameState } from '../../engine/game/state';
import { NONE } from '../../story/story';
import { COST } from '../budget';
import type { Footprint } from './footprint';
import type { Model } from './model';

/**
 * The generous search never drops an item. It keeps each one as held, and at every move tries each
 * place where the item might really be: in hand, on a floor, or out of the way. This is one such case.
 */
export interface Arrangement {
  readonly state: GameState;
  /** Puts the items that were set aside back in the player's hands, after a move. */
  readonly gather: (after: GameState) => GameState;
}

/** A vertex's number, `IN_HAND` or `AWAY`. */
type ItemLocation = number;
const IN_HAND = -1;
const AWAY = -2;

/** One held item. All combinations are tried by turning these like the wheels of an odometer. */
interface Dial {
  readonly item: number;
  readonly spots: readonly ItemLocation[];
  turned: number;
}

function countIn(items: readonly number[], item: number): number {
  return items.reduce((count, each) => count + Number(each === item), 0);
}

function lessOne(items: readonly number[], item: number): number[] {
  const rest = [...items];
  rest.splice(rest.indexOf(item), 1);
  return rest;
}

function arrange({ story }: Model, held: GameState, dials: readonly Dial[]): Arrangement {
  const aside = dials
    .map(({ item, spots, turned }) => ({ item, spot: spots[turned] ?? IN_HAND }))
    .filter(({ spot }) => spot !== IN_HAND);
  const state = copyOf(held);
  for (const { item, spot } of aside) {
    state.carried = lessOne(state.carried, item);
    if (spot === AWAY) continue;
    state.floors = withSlot(state.floors, spot, [...itemsAt(story, state, spot), item]);
  }

  const gather = (after: GameState): GameState => {
    const gathered = copyOf(after);
    for (const { item, spot } of aside) {
      if (spot !== AWAY) {
        const left = itemsAt(story, gathered, spot);
        if (countIn(left, item) <= countIn(itemsAt(story, held, spot), item)) continue;
        gathered.floors = withSlot(gathered.floors, spot, lessOne(left, item));
      }
      gathered.carried = [...gathered.carried, item];
    }
    return gathered;
  };
  return { state, gather };
}

/** The locations of an item that make a difference to the moves of a footprint. */
function spotsFor(model: Model, item: number, at: number, seen: Footprint): ItemLocation[] {
  const { story, layout } = model;
  const watched = [...(seen.watched.get(item) ?? NONE)];
  const floors = new Set(watched.filter((vertex) => vertex !== undefined));
  if (seen.usable.has(item)) floors.add(at);
  if (!watched.includes(undefined)) return [IN_HAND, AWAY, ...floors];

  // An effect fetches the item from wherever it lies. The place matters only if there are several.
  const isAlone = layout.carried.get(item)?.most === 1;
  const enough = isAlone ? floors.size + 1 : Infinity;
  for (let id = 0; id < story.byId.length && floors.size < enough; id++) floors.add(id);
  return [IN_HAND, ...floors];
}

/** Every arrangement of the hindering items that the moves of a footprint can tell apart. */
export function* arrangements(
  model: Model,
  held: GameState,
  footprint: Footprint,
): Generator<Arrangement> {
  const dials = [...footprint.hindering].flatMap((item): Dial[] => {
    const spots = spotsFor(model, item, held.at, footprint);
    return Array.from({ length: countIn(held.carried, item) }, () => ({ item, spots, turned: 0 }));
  });
  for (;;) {
    model.budget.spend(COST.step * (1 + held.carried.length / 4));
    yield arrange(model, held, dials);
    const index = dials.findIndex(({ spots, turned }) => turned < spots.length - 1);
    const dial = dials[index];
    if (!dial) return;
    dial.turned++;
    // Items of one kind are alike, so a dial never goes back past the next of its kind.
    for (const each of dials.slice(0, index))
      each.turned = each.item === dial.item ? dial.turned : 0;
  }
}
