import { withSlot } from '../../game/slots';
import { itemsAt, type GameState } from '../../game/state';
import { COST } from '../budget';
import type { Footprint } from './footprint';
import type { Model } from './model';

/** One way that the items once held may really lie: in hand, on this floor, or somewhere else. */
export interface Arrangement {
  readonly state: GameState;
  /** Counts all that was set aside as held again, after a move. */
  readonly gather: (after: GameState) => GameState;
}

function countIn(items: readonly number[], item: number): number {
  return items.reduce((count, each) => count + Number(each === item), 0);
}

function arrange(model: Model, held: GameState, laid: number[], away: number[]): Arrangement {
  const { story } = model;
  const floor = itemsAt(story, held);
  const carried = [...held.carried];
  for (const item of [...laid, ...away]) carried.splice(carried.indexOf(item), 1);
  const floors =
    laid.length > 0 ? withSlot(held.floors, held.at, [...floor, ...laid]) : held.floors;

  const gather = (after: GameState): GameState => {
    const all = [...after.carried, ...away];
    if (laid.length === 0) return { ...after, carried: all };
    const left = [...itemsAt(story, after, held.at)];
    for (const item of laid) {
      if (countIn(left, item) <= countIn(floor, item)) continue;
      all.push(...left.splice(left.indexOf(item), 1));
    }
    return { ...after, carried: all, floors: withSlot(after.floors, held.at, left) };
  };
  return { state: { ...held, carried, floors }, gather };
}

/** Every arrangement of the hindering items that the moves of a footprint can tell apart. */
export function* arrangements(
  model: Model,
  held: GameState,
  { hindering, usable }: Footprint,
): Generator<Arrangement> {
  const dials = [...hindering]
    .map((item) => ({ item, count: countIn(held.carried, item), laid: 0, away: 0 }))
    .filter(({ count }) => count > 0);
  const listed = (part: 'laid' | 'away'): number[] =>
    dials.flatMap((dial) => new Array<number>(dial[part]).fill(dial.item));

  // An odometer: a dial that has been through all its settings goes back and turns the next.
  const turn = (dial: (typeof dials)[number]): boolean => {
    if (++dial.away + dial.laid <= dial.count) return true;
    dial.away = 0;
    if (usable.has(dial.item) && ++dial.laid <= dial.count) return true;
    dial.laid = 0;
    return false;
  };
  do {
    model.budget.spend(COST.step * (1 + held.carried.length / 4));
    yield arrange(model, held, listed('laid'), listed('away'));
  } while (dials.some(turn));
}
