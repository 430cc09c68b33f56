import type { Access } from '../../story/rules/access';
import { accessOf } from '../../story/rules/meaning';
import type { Condition, Effect, ItemState } from '../../story/rules/syntax-tree';
import { itemOf, type Story } from '../../story/story';
import { stateOf, stateTests } from '../../story/thing-rules';
import { standInFor } from './actions';
import { move, type MoveRow } from './command-row';
import { holds, isAtHand } from './conditions';
import { applyEffects } from './effects';
import { isRefusal, type PlayRule, type Refusal, type Ruling, type StepContext } from './events';
import { NOT_HERE, sourcesOf } from './items';
import { aboutItem, theItem } from './narration/names';
import {
  contentsOf,
  heldItems,
  isCarried,
  isClosed,
  isInState,
  itemsAt,
  type GameState,
} from './state';
import { addInside, encloses, withFloor, withoutInHand, withoutInReach } from './whereabouts';

// The moves that change a thing's state or put it down, and `wait`.

export const NOT_CARRIED: Refusal = { reason: 'You are not carrying that.' };

/** A refusal that names a thing in place of `#`. */
function refusal(story: Story, item: number, text: string): Refusal {
  return { reason: () => aboutItem(story, item, text) };
}

/** A state that a thing must be in (1) or not be in (0), or its key. Then comes the refusal if that fails. */
type StateNeed = readonly [what: ItemState | 'key', amount: number, otherwise: string];

function testsFor(story: Story, item: number, [what, amount]: StateNeed): Condition[] {
  const thing = itemOf(story, item);
  if (what !== 'key') return stateTests(item, thing, what, amount);
  return [{ type: 'or', parts: thing.key === null ? [] : [{ type: 'has', item: thing.key }] }];
}

/** A move that puts a thing in a state (1) or takes it out of one (0). `verbs` are ways to type it. */
function toggle(
  verbs: string[],
  [state, amount, already]: readonly [ItemState, number, string],
  ...others: StateNeed[]
): MoveRow<{ item: 'item' }> {
  const needs: StateNeed[] = [[state, 1 - amount, already], ...others];
  const conditionOf = (story: Story, { item }: { readonly item: number }): Condition => {
    const isHeld: Condition[] = state === 'worn' ? [{ type: 'has', item }] : [];
    return {
      type: 'and',
      parts: [...isHeld, ...needs.flatMap((need) => testsFor(story, item, need))],
    };
  };
  const effectOf = (story: Story, item: number): Effect => {
    return { type: 'make', ...stateOf(item, itemOf(story, item), state, amount) };
  };
  return move({
    slots: { item: 'item' },
    sort: 'plain',
    rule(context, before, { item }) {
      const { story, events } = context;
      const thing = itemOf(story, item);
      if (!isAtHand(story, before, item)) return NOT_HERE;
      if (!(state in thing.flags)) return refusal(story, item, `You cannot ${verbs[0]} #.`);
      const unmet = needs.find((need) =>
        testsFor(story, item, need).some((test) => !holds(story, before, test)),
      );
      if (unmet) return refusal(story, item, unmet[2]);
      if (state === 'worn' && !before.carried.includes(item)) return NOT_CARRIED;
      events.push({ type: 'toggled', ...stateOf(item, thing, state, amount) });
      return applyEffects(context, before, [effectOf(story, item)]);
    },
    candidates: ({ items }) => items.flatMap(({ flags }, item) => (state in flags ? { item } : [])),
    needs: conditionOf,
    access: (story, { item }) =>
      accessOf({ item, condition: conditionOf(story, { item }), effects: [effectOf(story, item)] }),
    phrases: (nouns) => [[verbs, nouns]],
    achieves: (story, _state, { item }) => ({
      kind: amount === 1 && (state === 'on' || state === 'worn') ? 'use' : 'adjust',
      item: itemOf(story, item).name,
    }),
  });
}

/** Takes a thing from the player, who first takes it off if it is worn. */
function letGo(context: StepContext, before: GameState, item: number): Ruling {
  const { story, events } = context;
  const thing = itemOf(story, item);
  if (!isCarried(story, before, item)) return NOT_CARRIED;
  if (item === story.potion) return { reason: 'Your potions are too precious to drop.' };
  if (!thing.isDroppable) return refusal(story, item, 'You had better hold on to #.');
  let state = before;
  if (isInState(story, before, item, 'worn')) {
    // The story's own action for taking it off must not be bypassed.
    if (standInFor(story, before, 'take off', item)?.item === item)
      return refusal(story, item, 'You will have to take off # first.');
    const bare = stateOf(item, thing, 'worn', 0);
    events.push({ type: 'toggled', isImplicit: true, ...bare });
    state = applyEffects(context, before, [{ type: 'make', ...bare }]);
  }
  const lighter = withoutInHand(story, state, item);
  if (lighter) return lighter;
  if (thing.isFixed) return refusal(story, item, 'You cannot move #.');
  return withoutInReach(story, state, item, heldItems(story, state)) ?? NOT_CARRIED;
}

export function accessOfDropping(story: Story, { item }: { readonly item: number }): Access {
  const atHand = { part: 'at-hand', key: item } as const;
  const key = itemOf(story, item).flags.worn;
  const bare = key === undefined ? [] : [{ part: 'variable', key, to: [0, 0] } as const];
  return { reads: [atHand], writes: [atHand, ...bare] };
}

export const drop: PlayRule<{ readonly item: number }> = (context, before, { item }) => {
  const state = letGo(context, before, item);
  if (isRefusal(state)) return state;
  context.events.push({ type: 'dropped', item });
  return withFloor(state, itemsAt(context.story, state).concat([item]));
};

const put: PlayRule<Record<'item' | 'target', number>> = (context, before, { item, target }) => {
  const { story, events } = context;
  const { holds: where } = itemOf(story, target);
  if (!isAtHand(story, before, target)) return NOT_HERE;
  if (!where) return refusal(story, target, '# cannot hold things.');
  if (encloses(story, before, item, target))
    return refusal(story, item, `You cannot put # ${where} itself.`);
  if (where === 'in' && isClosed(story, before, target))
    return refusal(story, target, '# is closed.');
  if (!before.carried.includes(item) && contentsOf(story, before, target).includes(item)) {
    // Another of its kind may lie in reach, which the player will then pick up first.
    const isSpare = !isCarried(story, before, item) && sourcesOf(story, before, item)[0] !== target;
    return isSpare ? NOT_CARRIED : refusal(story, item, '# is already there.');
  }
  const state = letGo(context, before, item);
  if (isRefusal(state)) return state;
  events.push({ type: 'put', item, target });
  return addInside(story, state, item, target);
};

const HAS_KEY: StateNeed = ['key', 1, 'You have no key that fits #.'];

export const THING_MOVES = {
  open: toggle(['open'], ['open', 1, '# is already open.'], ['locked', 0, '# is locked.']),
  close: toggle(['close', 'shut'], ['open', 0, '# is already closed.']),
  lock: toggle(['lock'], ['locked', 1, '# is already locked.'], HAS_KEY, [
    'open',
    0,
    'You will have to close # first.',
  ]),
  unlock: toggle(['unlock'], ['locked', 0, '# is not locked.'], HAS_KEY),
  wear: toggle(['wear', 'put on'], ['worn', 1, 'You are already wearing #.']),
  'take off': toggle(['take off', 'doff'], ['worn', 0, 'You are not wearing #.']),
  'turn on': toggle(['turn on', 'switch on'], ['on', 1, '# is already on.']),
  'turn off': toggle(['turn off', 'switch off'], ['on', 0, '# is already off.']),
  put: move({
    slots: { item: 'item', target: 'item' },
    sort: 'dropping',
    rule: put,
    access(story, { item, target }) {
      const { reads, writes } = accessOfDropping(story, { item });
      return {
        reads: [...reads, { part: 'at-hand', key: target }],
        writes: [...writes, { part: 'inside', key: item, holder: target }],
      };
    },
    phrases: (nouns) => [[['put', 'place', 'insert'], nouns]],
    achieves: (story, _state, { item }) => ({ kind: 'use', item: itemOf(story, item).name }),
    blame: (story, _state, { item, target }) =>
      `putting ${theItem(story, item)} ${itemOf(story, target).holds} ${theItem(story, target)}`,
  }),
  wait: move({
    slots: {},
    sort: 'plain',
    rule({ story, events }, state) {
      if (story.everyTurn.length === 0) return { reason: 'Time passes.' };
      events.push({ type: 'waited' });
      return state;
    },
    candidates: ({ everyTurn }) => (everyTurn.length > 0 ? [{}] : []),
    access: () => ({ reads: [], writes: [] }),
    phrases: () => [[['wait', 'z'], ['']]],
    achieves: () => ({ kind: 'wait' }),
  }),
};

/** Each move that changes a thing's state, followed by the move that undoes it. */
export const OPPOSITE_MOVES = [
  ['open', 'close'],
  ['unlock', 'lock'],
  ['wear', 'take off'],
  ['turn on', 'turn off'],
] as const;
