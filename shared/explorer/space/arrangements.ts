import { withSlot } from '../../util/slots';
import { contentsOf, copyOf, itemsAt, type GameState } from '../../engine/game/state';
import { withoutOne } from '../../engine/game/whereabouts';
import { NONE, type Story } from '../../story/story';
import { COST } from '../budget';
import type { Footprint } from './footprint';
import { spotOf } from './layout';
import type { Model } from './model';

/**
 * The generous search never drops an item. It keeps each one as held, and at every move tries each
 * place where the item might really be: in hand, on a floor, in a holder, or out of the way. This is one such case.
 */
export interface Arrangement {
  readonly state: GameState;
  /** Puts the items that were set aside back in the player's hands, after a move. */
  readonly gather: (after: GameState) => GameState;
}

/** A spot's number, `IN_HAND` or `AWAY`. */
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

function listAt(story: Story, state: GameState, spot: number): readonly number[] {
  const holder = spot - spotOf(story, 0);
  return holder < 0 ? itemsAt(story, state, spot) : contentsOf(story, state, holder);
}

function setList(
  story: Story,
  state: ReturnType<typeof copyOf>,
  spot: number,
  list: readonly number[],
): void {
  const holder = spot - spotOf(story, 0);
  if (holder < 0) state.floors = withSlot(state.floors, spot, list);
  else state.contents = withSlot(state.contents, holder, list);
}

function arrange({ story }: Model, held: GameState, dials: readonly Dial[]): Arrangement {
  const aside = dials
    .map(({ item, spots, turned }) => ({ item, spot: spots[turned] ?? IN_HAND }))
    .filter(({ spot }) => spot !== IN_HAND);
  const state = copyOf(held);
  for (const { item, spot } of aside) {
    state.carried = withoutOne(state.carried, item) ?? NONE;
    if (spot === AWAY) continue;
    setList(story, state, spot, [...listAt(story, state, spot), item]);
  }

  const gather = (after: GameState): GameState => {
    const gathered = copyOf(after);
    for (const { item, spot } of aside) {
      if (spot !== AWAY) {
        const left = listAt(story, gathered, spot);
        if (countIn(left, item) <= countIn(listAt(story, held, spot), item)) continue;
        setList(story, gathered, spot, withoutOne(left, item) ?? left);
      }
      gathered.carried = [...gathered.carried, item];
    }
    return gathered;
  };
  return { state, gather };
}

/** The locations of an item that make a difference to the moves of a footprint. */
function spotsFor(model: Model, item: number, at: number, seen: Footprint): ItemLocation[] {
  const { story, layout, relevance } = model;
  const holders = relevance.holdings.targetsOf(item).map((holder) => spotOf(story, holder));
  const watched = [...(seen.watched.get(item) ?? NONE)];
  const floors = new Set(watched.filter((vertex) => vertex !== undefined));
  if (seen.usable.has(item)) floors.add(at);
  if (!watched.includes(undefined)) return [IN_HAND, AWAY, ...floors, ...holders];

  // An effect fetches the item from wherever it lies. The place matters only if there are several.
  const isAlone = layout.carried.get(item)?.most === 1;
  const enough = isAlone ? floors.size + 1 : Infinity;
  for (let id = 0; id < story.byId.length && floors.size < enough; id++) floors.add(id);
  return [IN_HAND, ...floors, ...holders];
}

/** Every arrangement of the hindering items that the moves of a footprint can tell apart. */
export function* arrangements(
  model: Model,
  held: GameState,
  footprint: Footprint,
): Generator<Arrangement> {
  const dials = [...footprint.hindering].flatMap((item): Dial[] => {
    if (!model.relevance.floating.has(item)) return [];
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
