import { dispatch } from '../../engine/commands/dispatch';
import { parseCommand } from '../../engine/commands/parse-command';
import { isPossible, standInFor } from '../../engine/game/actions';
import { isGameCommand, type Move } from '../../engine/game/commands';
import { fairDice } from '../../engine/game/dice';
import { isRefusal } from '../../engine/game/events';
import { Game } from '../../engine/game/game';
import { choicesAt } from '../../engine/game/script';
import { isCarried, type GameState } from '../../engine/game/state';
import { step } from '../../engine/game/step';
import { vertexOf, type Story } from '../../story/story';
import { STOCK_VERBS } from '../../engine/vocabulary/stock-verbs';
import { PREPOSITIONS } from '../../engine/vocabulary/words';
import { isQuiz } from '../../story/traits';
import { answerOnceWritten, linkOnceTaken } from '../upgrade/old-wording';
import { scopeOf } from './known-words';
import { OLD_RULES, type StoredMove } from './turn';

// Finds what a stored action has become, so that a save survives the rewording of a story's actions.

type StoredAction = Extract<StoredMove, { type: 'act' }>;

/** What an action has become: another move, or an answer that changes nothing. */
export type Successor = Move | 'answered';

/** Finds the action here that had only a verb, such as `open`, and now has a noun too: `open chest`. */
function withItsThing(story: Story, state: GameState, stored: StoredAction): Move | null {
  if ((stored.item ?? stored.target ?? stored.topic) !== null) return null;
  const action = vertexOf(story, state.at).actions.find(
    (each) =>
      each.verb === stored.verb && each.topics.length === 0 && isPossible(story, state, each),
  );
  if (!action) return null;
  return { type: 'act', verb: action.verb, item: action.item, target: action.target, topic: null };
}

function lineOf({ verb, item, target, topic }: StoredAction): string {
  const words = verb.split(' ');
  // The thing after `put coin on` was not stored, and the verb alone would mean `wear`.
  if (words.length > 2 && PREPOSITIONS.has(words.at(-1) ?? '')) words.pop();
  const about = topic && (item === null ? topic : `about ${topic}`);
  return [...words, item, target && `to ${target}`, about].filter(Boolean).join(' ');
}

function typedAgain(story: Story, state: GameState, stored: StoredAction): Successor | null {
  const game = new Game(story);
  game.state = state;
  const command = parseCommand(lineOf(stored), scopeOf(game));
  if (!command || !isGameCommand(command)) return null;
  const { move, paragraphs } = dispatch(game, command);
  if (move) return move;
  // The story answered in its own words, with an item's text or the reason that a way is locked.
  if (paragraphs.some(({ kind }) => kind === 'story')) return 'answered';
  return stored.acceptsStockReply && STOCK_VERBS.has(stored.verb) ? 'answered' : null;
}

/** The action that now runs in place of taking or dropping, so long as the item still changes hands. */
function standInMove(
  story: Story,
  state: GameState,
  { type, item }: Extract<Move, { type: 'take' | 'drop' }>,
): Move | null {
  const action = standInFor(story, state, type, item);
  if (!action) return null;
  const move: Move = {
    type: 'act',
    verb: action.verb,
    item: action.item,
    target: null,
    topic: null,
  };
  const stepped = step(story, state, move, fairDice);
  const isMoved =
    !isRefusal(stepped) && isCarried(story, stepped.state, item) === (type === 'take');
  return isMoved ? move : null;
}

/** What to try when a stored move fails as it stands, for example because an action was reworded. */
export function successorTo(
  story: Story,
  state: GameState,
  stored: StoredMove,
  move: Move | null,
): Successor | null {
  if (state.status !== 'playing') return null;
  if (stored.type === 'act')
    return withItsThing(story, state, stored) ?? typedAgain(story, state, stored);
  if (stored[OLD_RULES] && 'label' in stored) return linkOnceTaken(stored, choicesAt(story, state));
  if (stored.type === 'go' && isQuiz(story))
    return answerOnceWritten(stored.verb, vertexOf(story, state.at));
  return move?.type === 'take' || move?.type === 'drop' ? standInMove(story, state, move) : null;
}
