import { lineFor } from '../../engine/commands/reply';
import { choicesAt } from '../../engine/game/script';
import type { Command, GameCommand } from '../../engine/commands/command';
import { dispatch } from '../../engine/commands/dispatch';
import { MOST_ARTICLES } from '../../engine/commands/lexer';
import { parseCommand } from '../../engine/commands/parse-command';
import { splitLine } from '../../engine/commands/split-line';
import { Game } from '../../engine/game/game';
import { fairDice } from '../../engine/game/dice';
import { isGameCommand, keyOfMove, nounOf, type Move } from '../../engine/game/commands';
import { isRefusal } from '../../engine/game/events';
import { offerOf } from '../../engine/game/offers';
import type { GameState } from '../../engine/game/state';
import { step } from '../../engine/game/step';
import { LIMITS } from '../../util/limits';
import { weaklyRemembered } from '../../util/weakly-remembered';
import { scopeOf } from '../../play/session/known-words';
import { type Story } from '../../story/story';
import { isQuiz } from '../../story/traits';
import { looseVerb } from '../../engine/vocabulary/vocabulary';
import { phrasings } from './phrasings';

/** Whether the command means the same whatever was said before it. */
function standsAlone(command: Command): command is GameCommand {
  return isGameCommand(command) && nounOf(command) !== 'it' && nounOf(command, 'second') !== 'it';
}

export interface TypedLine {
  readonly command: string;
  /** The words of the choice that it takes, if it takes one. */
  readonly label?: string;
}

const gameOf = weaklyRemembered((story: Story) => new Game(story));

/** A choice is taken by its key, or else by its number. */
function* linesForChoice(story: Story, state: GameState, link: number): Generator<TypedLine> {
  const choices = choicesAt(story, state);
  let position = Math.min(link, choices.length - 1);
  while ((choices[position]?.index ?? 0) > link) position--;
  const choice = choices[position];
  if (choice?.index !== link) return;
  const { key, label } = offerOf(story, state, choice);
  for (const command of new Set([key, String(position + 1)])) yield { command, label };
}

/**
 * The lines that the parser and the `Game` take for a move, the most natural first. None has a
 * pronoun, and none is a command about the game, such as `undo`. A `Session` may still read one
 * in another way, so a line is shown to people only after a `RouteTypist` has sent it.
 */
export function* linesFor(story: Story, state: GameState, move: Move): Generator<TypedLine> {
  if ('link' in move) yield* linesForChoice(story, state, move.link);
  else if ('text' in move) yield { command: lineFor(move.text) };
  else yield* linesForCommand(story, state, move);
}

function* linesForCommand(story: Story, state: GameState, move: Move): Generator<TypedLine> {
  const game = gameOf(story);
  const scope = scopeOf(game);
  // The parser knows no verb of so many words, and each of its phrasings would be slow to try.
  const words = 'verb' in move && !isQuiz(story) ? looseVerb(move.verb.split(' ')).split(' ') : [];
  if (words.length > scope.vocabulary.longestPhrase + MOST_ARTICLES) return;
  for (const text of phrasings(story, move)) {
    game.state = state;
    const isWhole = text.length <= LIMITS.commandLength && splitLine(text, scope)[0] === text;
    const command = isWhole ? parseCommand(text, scope) : null;
    const made = command && standsAlone(command) ? dispatch(game, command).move : undefined;
    if (made && keyOfMove(made) === keyOfMove(move)) yield { command: text };
  }
}

/** The first of those lines, or `null` if the move would be refused or cannot be said. */
export function commandFor(story: Story, state: GameState, move: Move): string | null {
  if (isRefusal(step(story, state, move, fairDice))) return null;
  const [line] = linesFor(story, state, move);
  return line?.command ?? null;
}
