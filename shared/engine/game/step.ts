import { engineOf } from '../../languages/languages';
import type { Story } from '../../story/story';
import { standInFor } from './actions';
import { isBuiltIn, rowOf, thingsIn, type Move } from './commands';
import { fairDice, type Dice } from './dice';
import { isRefusal, type GameEvent, type Refusal, type StepContext } from './events';
import { passTurn } from './every-turn';
import { enter, settleInPlace } from './movement';
import { runScript } from './script';
import { freshState, type GameState } from './state';

export interface Step {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
  /** Whether the move triggered a link or an action that the author marked `intended`. */
  readonly isIntended?: boolean;
  /** Whether a chain of forced passages was undone because it looped too many times. */
  readonly isCutShort?: boolean;
}

export const GAME_OVER = { reason: 'The story is over.' } satisfies Refusal;

/** Refuses a built-in move that a story's action replaces. No player sees it: `Game` runs that action. */
const TAKEN_OVER: Refusal = { reason: 'The story has its own answer to that.' };

/** Applies one move by the rules of play. It neither parses nor narrates, and changes no argument. */
export function step(story: Story, state: GameState, move: Move, dice: Dice): Step | Refusal {
  const { rule, sort } = rowOf(move);
  if (state.status !== 'playing' && sort !== 'leaving') return GAME_OVER;
  if (isBuiltIn(move) && standInFor(story, state, move.type, ...thingsIn(story, move))) {
    return TAKEN_OVER;
  }
  const context: StepContext = { story, dice, events: [] };
  const ruling = rule(context, state, move);
  if (isRefusal(ruling)) return ruling;
  const hasSettled = sort === 'link' || sort === 'retreat';
  const after = passTurn(context, hasSettled ? ruling : settleInPlace(context, ruling));
  const { events, isIntended, isCutShort } = context;
  return { state: after, events, isIntended, isCutShort };
}

/** Starts a game. For `usesOldRules`, see `ScriptState`. */
export function begin(story: Story, seed: number, dice = fairDice, usesOldRules = false): Step {
  const context: StepContext = { story, dice, events: [] };
  const { start } = story;
  const fresh = freshState(story, seed);
  const entered = story.script
    ? runScript(context, fresh, (rolls) => engineOf(story).start(start, seed, rolls, usesOldRules))
    : enter(context, fresh, start);
  const state = { ...settleInPlace(context, entered), previous: null };
  return { state, events: context.events, isCutShort: context.isCutShort };
}
