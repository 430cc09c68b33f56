import { lineFor } from '../../commands/reply';
import { choicesAt } from '../../game/script';
import type { Command, GameCommand } from '../../commands/command';
import { dispatch } from '../../commands/dispatch';
import { MOST_ARTICLES } from '../../commands/lexer';
import { parseCommand } from '../../commands/parse-command';
import { splitLine } from '../../commands/split-line';
import { Game } from '../../game/game';
import { fairDice } from '../../game/dice';
import { isGameCommand, keyOfMove, nounOf, type Move } from '../../game/commands';
import { isRefusal } from '../../game/events';
import { offersAt } from '../../game/offers';
import type { GameState } from '../../game/state';
import { step } from '../../game/step';
import { LIMITS } from '../../limits';
import { scopeOf } from '../../session/known-words';
import { letterAt } from '../../story/labels';
import { type Story } from '../../story/story';
import { isQuiz } from '../../story/traits';
import { looseVerb } from '../../vocabulary/vocabulary';
import { phrasings } from './phrasings';

/**
 * `Game.choice` lists every offer, which for each ending of one huge page would be quadratic. On a
 * page with more than this, a numbered choice goes straight to the `step` that `Game` would call.
 */
const MOST_LISTED_CHOICES = 100;

/** Whether the command means the same whatever was said before it. */
function standsAlone(command: Command): command is GameCommand {
  return isGameCommand(command) && nounOf(command) !== 'it' && nounOf(command, 'second') !== 'it';
}

export interface Typed {
  readonly command: string;
  /** A choice's. */
  readonly label?: string;
  readonly state: GameState;
}

const games = new WeakMap<Story, Game>();

/** The parser lets nothing come before the key of a choice on offer, so it need not be asked. */
function typeChoice(game: Game, state: GameState, link: number): Typed | null {
  const { story } = game;
  const choices = choicesAt(story, state);
  let position = Math.min(link, choices.length - 1);
  while ((choices[position]?.index ?? 0) > link) position--;
  if (choices.length > MOST_LISTED_CHOICES && letterAt(position) === null) {
    const stepped = step(story, state, { type: 'choose', link }, fairDice);
    return isRefusal(stepped)
      ? null
      : { command: String(position + 1), label: choices[position]?.label, state: stepped.state };
  }
  const offer = offersAt(story, state).find(({ index }) => index === link);
  game.state = state;
  return offer && game.choice(offer.key).move
    ? { command: offer.key, label: offer.label, state: game.state }
    : null;
}

/** Makes a move in the real `Game`, by way of the parser. `null` if no text is found that does. */
export function typeMove(story: Story, state: GameState, move: Move): Typed | null {
  const game = games.get(story) ?? new Game(story);
  games.set(story, game);
  if ('link' in move) return typeChoice(game, state, move.link);
  if ('text' in move) {
    game.state = state;
    return game.reply(move.text).move ? { command: lineFor(move.text), state: game.state } : null;
  }
  const scope = scopeOf(game);
  // The parser knows no verb of so many words, and each of its phrasings would be slow to try.
  const words = 'verb' in move && !isQuiz(story) ? looseVerb(move.verb.split(' ')).split(' ') : [];
  if (words.length > scope.vocabulary.longestPhrase + MOST_ARTICLES) return null;
  for (const text of phrasings(story, move)) {
    game.state = state;
    const isWhole = text.length <= LIMITS.commandLength && splitLine(text, scope)[0] === text;
    const command = isWhole ? parseCommand(text, scope) : null;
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
