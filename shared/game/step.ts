import type { Story } from '../story/story';
import { drink, fight } from './combat';
import type { Dice } from './dice';
import { act } from './effects';
import { collectPotions, drop, sweep, take } from './items';
import { choose, enter, go, run, settle, withPrevious } from './movement';
import { isRefusal, type GameEvent, type Move, type Refusal, type Ruling } from './moves';
import { freshState, type GameState } from './state';

export interface Step {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
}

/** Where a broken chain of forced passages cannot be refused, the player stays put instead. */
export function settleInPlace(story: Story, ruling: Ruling, events: GameEvent[]): Ruling {
  if (isRefusal(ruling)) return ruling;
  const { length } = events;
  const settled = settle(story, ruling, events);
  if (!isRefusal(settled)) return withPrevious(ruling, settled);
  events.length = length;
  return collectPotions(story, ruling, events);
}

function rule(story: Story, state: GameState, move: Move, dice: Dice, events: GameEvent[]): Ruling {
  switch (move.type) {
    case 'choose':
      return choose(story, state, move.link, events);
    case 'go':
      return go(story, state, move.verb, events);
    case 'run':
      return run(story, state, events);
    case 'act':
      return settleInPlace(story, act(story, state, move, events), events);
    case 'take':
      return settleInPlace(story, take(story, state, move.item, events), events);
    case 'drop':
      return settleInPlace(story, drop(story, state, move.item, events), events);
    case 'sweep':
      return settleInPlace(story, sweep(story, state, events), events);
    case 'fight':
      return settleInPlace(story, fight(story, state, dice, events), events);
    case 'drink':
      return settleInPlace(story, drink(story, state, events), events);
    case 'quit':
      events.push({ type: 'quit' });
      return { ...state, status: 'quit' };
  }
}

/** All the rules of play. It parses nothing, builds no text and changes none of its arguments. */
export function step(story: Story, state: GameState, move: Move, dice: Dice): Step | Refusal {
  if (state.status !== 'playing' && move.type !== 'quit') return { reason: 'game-over' };
  const events: GameEvent[] = [];
  const ruling = rule(story, state, move, dice, events);
  return isRefusal(ruling) ? ruling : { state: ruling, events };
}

export function begin(story: Story, seed: number): Step {
  const events: GameEvent[] = [];
  const entered = enter(freshState(story, seed), story.start, events);
  const settled = settleInPlace(story, entered, events);
  return { state: { ...(isRefusal(settled) ? entered : settled), previous: null }, events };
}
