import { dispatch } from '../../engine/commands/dispatch';
import { parseCommand } from '../../engine/commands/parse-command';
import { isPossible, standInFor } from '../../engine/game/actions';
import { isGameCommand, thingsIn, type Move } from '../../engine/game/commands';
import { fairDice } from '../../engine/game/dice';
import { isRefusal } from '../../engine/game/events';
import { Game } from '../../engine/game/game';
import { choicesAt } from '../../engine/game/script';
import { isCarried, isInState, type GameState } from '../../engine/game/state';
import { step } from '../../engine/game/step';
import { moveOf } from '../../engine/game/story-verbs';
import { ITEM_STATES } from '../../story/rules/syntax-tree';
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
  return action ? moveOf(action) : null;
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

/** The action that now runs in place of a built-in move, so long as it still does that to the item. */
function standInMove(story: Story, state: GameState, original: Move): Move | null {
  const [item, second] = thingsIn(story, original);
  const action = item !== null && standInFor(story, state, original.type, item, second);
  const stepped = action && step(story, state, moveOf(action), fairDice);
  if (!stepped || isRefusal(stepped)) return null;
  const { type } = original;
  const isDone =
    type === 'take' || type === 'drop' || type === 'put'
      ? isCarried(story, stepped.state, item) === (type === 'take')
      : ITEM_STATES.some(
          (how) =>
            isInState(story, state, item, how) !== isInState(story, stepped.state, item, how),
        );
  return isDone ? moveOf(action) : null;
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
  // Waiting is no move once the story has lost its `everyTurn` rules.
  if (stored.type === 'wait' && story.everyTurn.length === 0) return 'answered';
  return move && standInMove(story, state, move);
}
