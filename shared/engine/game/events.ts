import type { ScriptTurn } from '../../languages/script-engine';
import type { StateOfItem } from '../../story/rules/syntax-tree';
import type { Monster, Story } from '../../story/story';
import type { Dice } from './dice';
import type { GameState } from './state';

export type GameEvent =
  /** `state` is the game at that moment, since a forced passage may change it straight after. */
  | { readonly type: 'entered'; readonly state: GameState }
  | { readonly type: 'said'; readonly text: string; readonly state?: GameState }
  | { readonly type: 'affected'; readonly before: GameState; readonly state: GameState }
  | ({ readonly type: 'ran' } & Omit<ScriptTurn, 'state'>)
  | { readonly type: 'looted'; readonly monster: Monster }
  | { readonly type: 'taken' | 'dropped' | 'gained' | 'lost'; readonly item: number }
  | { readonly type: 'put'; readonly item: number; readonly target: number }
  /** The player opened, closed, locked, unlocked, put on, took off or switched a thing. */
  | ({ readonly type: 'toggled'; readonly isImplicit?: true } & StateOfItem)
  | { readonly type: 'walked'; readonly item: number; readonly from: number; readonly to: number }
  /** The move is over and has left this state. The events that follow are those of `everyTurn`. */
  | { readonly type: 'turn-over'; readonly state: GameState }
  | { readonly type: 'found-potions'; readonly count: number }
  | { readonly type: 'drank'; readonly healed: number; readonly state: GameState }
  | {
      readonly type: 'fought';
      readonly monster: Monster;
      readonly dealt: number;
      /** `null` when the monster did not live to hit back. */
      readonly suffered: number | null;
      readonly state: GameState;
    }
  | { readonly type: 'won' | 'met'; readonly monster: Monster; readonly state: GameState }
  | { readonly type: 'fled'; readonly monster: Monster | null }
  | { readonly type: 'swept' | 'waited' | 'died' | 'quit' };

/** Why a move cannot be made. `reason` may be a function, so that a search never builds unseen text. */
export interface Refusal {
  readonly reason: string | (() => string);
  /** Whether the words are the story's own. */
  readonly isAuthors?: true;
}

/** The context of one call of `step`. The rules of play append to its `events`. */
export interface StepContext {
  /** Set by a link or an action that is marked `intended`. */
  isIntended?: boolean;
  isCutShort?: true;
  readonly story: Story;
  readonly dice: Dice;
  readonly events: GameEvent[];
}

/** What a rule of play returns. */
export type Ruling = GameState | Refusal;

/** A rule of play, which carries out one type of move. */
export type PlayRule<Move = unknown> = (
  context: StepContext,
  state: GameState,
  move: Move,
) => Ruling;

export function isRefusal(value: object): value is Refusal {
  return 'reason' in value;
}
