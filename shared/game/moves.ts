import type { Monster } from '../story/story';
import type { GameState } from './state';

/** Something the player does that can change the game, with every name already a number. */
export type Move =
  | { readonly type: 'choose'; readonly link: number }
  | { readonly type: 'go'; readonly verb: string }
  | { readonly type: 'act'; readonly verb: string; readonly item: number | null }
  | { readonly type: 'take' | 'drop'; readonly item: number }
  | { readonly type: 'sweep' | 'fight' | 'run' | 'drink' | 'quit' };

export type GameEvent =
  /** `state` is the game at that moment, since a forced passage may change it straight after. */
  | { readonly type: 'entered'; readonly state: GameState; readonly isFirstVisit: boolean }
  | { readonly type: 'said'; readonly text: string }
  | { readonly type: 'taken' | 'dropped' | 'gained' | 'lost'; readonly item: number }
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
  | { readonly type: 'swept' | 'died' | 'quit' };

export type Refusal =
  | { readonly reason: 'broken-link'; readonly target: string }
  | { readonly reason: 'barred' | 'guarded'; readonly monster: Monster }
  | { readonly reason: 'no-way' | 'shut'; readonly verb: string }
  | {
      readonly reason:
        | 'game-over'
        | 'not-on-offer'
        | 'forced-loop'
        | 'no-effect'
        | 'not-here'
        | 'not-carried'
        | 'potions-stay'
        | 'no-broom'
        | 'already-clean'
        | 'no-monster'
        | 'nowhere-to-run'
        | 'no-way-back'
        | 'no-potion'
        | 'full-health';
    };

/** What a rule returns. Its events are added to a list that the caller holds. */
export type Ruling = GameState | Refusal;

export function isRefusal(value: object): value is Refusal {
  return 'reason' in value;
}
