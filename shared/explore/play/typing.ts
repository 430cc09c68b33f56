import type { Command, GameCommand } from '../../commands/command';
import { dispatch } from '../../commands/dispatch';
import { parseCommand } from '../../commands/parse-command';
import { Game } from '../../game/game';
import { fairDice } from '../../game/dice';
import { isRefusal, type Move } from '../../game/moves';
import type { GameState } from '../../game/state';
import { step } from '../../game/step';
import { LIMITS } from '../../limits';
import { scopeOf } from '../../session/known-words';
import { nounOf } from '../../session/nouns';
import type { Story } from '../../story/story';
import { keyOfMove } from '../space/steps';
import { phrasings } from './phrasings';

const CONVERSATIONAL = ['several', 'answer', 'again', 'undo', 'restart'];

/** Whether the command means the same whatever was said before it. */
function standsAlone(command: Command): command is GameCommand {
  return !CONVERSATIONAL.includes(command[0]) && nounOf(command as GameCommand) !== 'it';
}

export interface Typed {
  readonly command: string;
  readonly state: GameState;
}

const games = new WeakMap<Story, Game>();

/** Makes a move in the real `Game`, by way of the parser. `null` if no text is found that does. */
export function typeMove(story: Story, state: GameState, move: Move): Typed | null {
  const game = games.get(story) ?? new Game(story);
  games.set(story, game);
  const scope = scopeOf(game);
  for (const text of phrasings(story, state, move)) {
    game.state = state;
    const command = text.length > LIMITS.commandLength ? null : parseCommand(text, scope);
    const made = command && standsAlone(command) ? dispatch(game, command).move : undefined;
    if (made && keyOfMove(made) === keyOfMove(move)) return { command: text, state: game.state };
  }
  return null;
}

/** What to type for a move, or `null` if it would be refused or cannot be said. */
export function commandFor(story: Story, state: GameState, move: Move): string | null {
  if (isRefusal(step(story, state, move, fairDice))) return null;
  return typeMove(story, state, move)?.command ?? null;
}
