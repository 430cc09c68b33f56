import type { Direction } from '../../story/directions';
import {
  isUnique,
  itemOf,
  vertexOf,
  type Controls,
  type Ending,
  type Item,
  type Range,
  type Story,
} from '../../story/story';
import { weaklyRemembered } from '../../util/weakly-remembered';
import { isDark, lyingInReach } from './conditions';
import { hasBroom } from './items';
import { wayBack } from './movement';
import { descriptionOf, scriptInventory, shownCounters, withValues } from './narration/values';
import type { ShownCounter } from './narration/values';
import { exitsAt, lockedOffersAt, offersAt, type LockedOffer, type Offer } from './offers';
import { contentsInReach, heldItems, isClosed, isInState } from './state';
import { damageOf, maxHpOf, monsterAt, type GameState, type Status } from './state';
import { hasItems, hasPassages, isQuiz } from '../../story/traits';

export interface ShownThing {
  readonly name: string;
  readonly description: string;
  /** Set on a thing that the story does not let the player drop. */
  readonly isKept?: true;
  /** What can be seen of the thing's state. Whether it is locked cannot be seen. */
  readonly states?: readonly ('open' | 'closed' | 'on' | 'worn')[];
  /** The thing that this one is directly in or on. */
  readonly within?: { readonly how: 'in' | 'on'; readonly name: string };
  /** Set on a door, and on a thing that has a state or can hold others. */
  readonly hasMoves?: true;
}

export interface Fighter {
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
}

/** What the player may see, and no more: no targets, keys, conditions or magic words. */
export interface View {
  readonly status: Status;
  readonly ending: Ending | null;
  readonly at: string;
  readonly place: string | null;
  readonly controls: Controls;
  readonly choices: readonly Pick<Offer, 'key' | 'label'>[];
  /** Choices that cannot be taken now, and why. */
  readonly locked: readonly Pick<LockedOffer, 'key' | 'label' | 'why'>[];
  /** Present while the story waits for the player's own words. */
  readonly isAsking?: true;
  /** The letter that the text shows for each choice's key, if the text uses another alphabet. */
  readonly signs?: Readonly<Record<string, string>>;
  readonly isDark: boolean;
  /** `null` in a story that has no passages. */
  readonly exits: readonly Direction[] | null;
  readonly hasItems: boolean;
  /** Whether some item of the story has moves beyond `take` and `drop`, such as `open`. */
  readonly hasThingMoves: boolean;
  /** This list and the next two include what is in reach in or on other things. */
  readonly here: readonly ShownThing[];
  /** What is here and can be named, but not taken. */
  readonly scenery: readonly ShownThing[];
  readonly inventory: readonly ShownThing[];
  /** Present if the inventory is a script's list, whose things cannot be dropped or examined. */
  readonly isScriptInventory?: true;
  readonly counters: readonly ShownCounter[];
  readonly canSweep: boolean;
  readonly canRun: boolean;
  readonly hero: (Fighter & { readonly potions: number; readonly damage: Range }) | null;
  readonly monster: (Fighter & { readonly name: string }) | null;
}

const hasMoves = (item: Item): boolean => item.isDoor || isUnique({ ...item, walk: null });
const hasThingMoves = weaklyRemembered((story: Story) => story.items.some(hasMoves));

/** Shows a list in which each holder is followed by its contents, as `withContents` makes it. */
function showThings(story: Story, state: GameState, ids: readonly number[]): ShownThing[] {
  /** The contents that are still to come, with the next one last. */
  const due: [id: number, within: ShownThing['within']][] = [];
  return ids.map((id) => {
    const item = itemOf(story, id);
    const { name, isDroppable, holds } = item;
    const within = due.at(-1)?.[0] === id && due.pop()?.[1];
    for (const inner of contentsInReach(story, state, id).toReversed())
      due.push([inner, { how: holds ?? 'in', name }]);
    const states = (['worn', 'on', 'open'] as const).filter((is) =>
      isInState(story, state, id, is),
    );
    return {
      name,
      description: descriptionOf(story, state, id),
      ...(!isDroppable && { isKept: true }),
      ...(within && { within }),
      ...(hasThingMoves(story) &&
        hasMoves(item) && {
          hasMoves: true,
          states: isClosed(story, state, id) ? [...states, 'closed'] : states,
        }),
    };
  });
}

export function viewOf(story: Story, state: GameState): View {
  const { name, short, ending } = vertexOf(story, state.at);
  const { hero, uses } = story;
  const { status, level, hp, potions } = state;
  const monster = monsterAt(story, state);
  const isPlaying = status === 'playing';
  const offers = offersAt(story, state);
  const hasExits = hasPassages(story);
  const exits = hasExits && isPlaying ? exitsAt(story, state) : [];
  const isInDark = isDark(story, state);
  const lying = lyingInReach(story, state);
  const things = showThings(story, state, lying);
  const isFixed = lying.map((id) => itemOf(story, id).isFixed);
  const scripted = scriptInventory(story, state)?.map((name) => ({ name, description: name }));
  return {
    status,
    ending: status === 'ended' ? ending : null,
    at: name,
    place: isInDark ? null : short && withValues(story, state, short),
    controls: story.controls,
    choices: offers.map(({ key, label }) => ({ key, label })),
    locked: lockedOffersAt(story, state).map(({ key, label, why }) => ({ key, label, why })),
    isDark: isInDark,
    exits: hasExits ? exits : null,
    hasItems: hasItems(story),
    hasThingMoves: hasThingMoves(story),
    here: things.filter((_, at) => !isFixed[at]),
    scenery: things.filter((_, at) => isFixed[at]),
    inventory: scripted ?? showThings(story, state, heldItems(story, state)),
    counters: shownCounters(story, state),
    canSweep: isPlaying && uses.dirt && hasBroom(story, state),
    canRun: isPlaying && wayBack(story, state) !== undefined,
    hero: hero && {
      level,
      hp,
      maxHp: maxHpOf(hero, state),
      potions,
      damage: damageOf(hero, state),
    },
    monster: monster && {
      name: monster.name,
      level: monster.level,
      hp: monster.hp - state.wounds,
      maxHp: monster.hp,
    },
    // Spreads come last, because each field after one is added on its own, and slowly.
    ...(offers.some(({ sign }) => sign) && {
      signs: Object.fromEntries(offers.map(({ key, sign = key }) => [key, sign])),
    }),
    ...(isPlaying && (state.script?.question ?? isQuiz(story)) && { isAsking: true }),
    ...(scripted && { isScriptInventory: true }),
  };
}
