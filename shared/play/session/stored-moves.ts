import { lineFor } from '../../engine/commands/reply';
import { choicesAt } from '../../engine/game/script';
import type { MoveSlots } from '../../engine/game/command-row';
import { MOVE_ROWS, type Move } from '../../engine/game/commands';
import { fairDice } from '../../engine/game/dice';
import { isRefusal } from '../../engine/game/events';
import { withValues } from '../../engine/game/narration/values';
import { itemsAt, type GameState } from '../../engine/game/state';
import { begin, step } from '../../engine/game/step';
import { itemOf, vertexOf, type Story } from '../../story/story';
import { isQuiz } from '../../story/traits';
import { answerOnceWritten } from '../upgrade/old-wording';
import { standInMove, successorOf, type Successor } from './reworded-actions';
import { findChoice, storeChoice, type StoredChoice } from './stored-choices';
import { OLD_RULES, type StoredMove } from './turn';

type MoveFields = Readonly<Record<string, unknown>>;

/** Stores and restores one slot of a move: a field such as the `item` of `take`. */
interface SlotCodec<Value> {
  readonly store: (story: Story, state: GameState, slot: string, value: Value) => MoveFields;
  /** Gives `undefined` if the story no longer has the stored thing here. */
  readonly restore: (
    story: Story,
    state: GameState,
    slot: string,
    stored: MoveFields,
  ) => Value | undefined;
  readonly isStored: (slot: string, stored: MoveFields) => boolean;
}

const isText = (value: unknown): boolean => typeof value === 'string';

const ITEM: SlotCodec<number> = {
  store: (story, _state, slot, item) => ({ [slot]: itemOf(story, item).name }),
  restore(story, state, slot, stored) {
    const potions = story.potion === null ? [] : [story.potion];
    const isMeant = (item: number): boolean => itemOf(story, item).name === stored[slot];
    return (
      itemsAt(story, state).find(isMeant) ?? state.carried.find(isMeant) ?? potions.find(isMeant)
    );
  },
  isStored: (slot, stored) => isText(stored[slot]),
};

const WORDS: SlotCodec<string> = {
  store: (_story, _state, slot, words) => ({ [slot]: words }),
  restore: (_story, _state, slot, stored) => stored[slot] as string,
  isStored: ITEM.isStored,
};

function orNone<Value>({ store, restore, isStored }: SlotCodec<Value>): SlotCodec<Value | null> {
  return {
    store: (story, state, slot, value) =>
      value === null ? { [slot]: null } : store(story, state, slot, value),
    restore: (story, state, slot, stored) =>
      stored[slot] === null ? null : restore(story, state, slot, stored),
    isStored: (slot, stored) => stored[slot] === null || isStored(slot, stored),
  };
}

const CODECS: { readonly [Kind in keyof MoveSlots]: SlotCodec<MoveSlots[Kind]> } = {
  link: {
    store(story, state, _slot, link) {
      const choice = storeChoice(story, choicesAt(story, state), link);
      const shown = withValues(story, state, choice.label);
      return shown === choice.label ? { ...choice } : { ...choice, shown };
    },
    restore: (story, state, _slot, stored) =>
      findChoice(story, choicesAt(story, state), stored as unknown as StoredChoice)?.index,
    isStored: (_slot, { label, target, twin = 0, shown = '' }) =>
      [label, shown].every(isText) && (target === null || isText(target)) && Number.isInteger(twin),
  },
  verb: WORDS,
  words: WORDS,
  item: ITEM,
  'item or none': orNone(ITEM),
  'words or none': orNone(WORDS),
};

/** For each type of move, its slots and their codecs. */
const SLOTS = new Map<unknown, [string, SlotCodec<unknown>][]>(
  Object.entries(MOVE_ROWS)
    .filter(([, { sort }]) => sort !== 'leaving')
    .map(([type, { slots }]) => [
      type,
      Object.entries(slots).map(([slot, kind]) => [slot, CODECS[kind] as SlotCodec<unknown>]),
    ]),
);

/** Gives `null` for a move that is never saved, such as quitting. */
export function storeMove(
  story: Story,
  move: Move & MoveFields,
  before: GameState,
  after: GameState,
): StoredMove | null {
  const slots = SLOTS.get(move.type);
  if (!slots) return null;
  const stored: Record<string, unknown> = { type: move.type };
  for (const [slot, { store }] of slots)
    Object.assign(stored, store(story, before, slot, move[slot]));
  stored.from = vertexOf(story, before.at).name;
  stored.to = vertexOf(story, after.at).name;
  if (after.status !== 'playing') stored.ends = after.status;
  if (after.script) stored.clocked = true;
  return stored as unknown as StoredMove;
}

export function isStoredMove(stored: MoveFields): boolean {
  const { type, from, to, ends } = stored;
  const hasSlots =
    SLOTS.get(type)?.every(([slot, { isStored }]) => isStored(slot, stored)) ?? false;
  return (
    hasSlots &&
    isText(from) &&
    isText(to) &&
    (ends === undefined || ends === 'ended' || ends === 'dead')
  );
}

function restoreMove(story: Story, state: GameState, stored: StoredMove): Move | null {
  const move: Record<string, unknown> = { type: stored.type };
  for (const [slot, { restore }] of SLOTS.get(stored.type) ?? []) {
    move[slot] = restore(story, state, slot, stored as unknown as MoveFields);
    if (move[slot] === undefined) return null;
  }
  return move as Move;
}

function stateAfter(story: Story, state: GameState, move: Successor | null): GameState | null {
  if (move === 'answered') return state;
  const stepped = move && step(story, state, move, fairDice);
  return !stepped || isRefusal(stepped) ? null : stepped.state;
}

/** What to try when a stored move fails as it stands, for example because an action was reworded. */
function successorTo(
  story: Story,
  state: GameState,
  stored: StoredMove,
  move: Move | null,
): Successor | null {
  if (state.status !== 'playing') return null;
  if (stored.type === 'act') return successorOf(story, state, stored);
  if (stored.type === 'go' && isQuiz(story))
    return answerOnceWritten(stored.verb, vertexOf(story, state.at));
  return move?.type === 'take' || move?.type === 'drop' ? standInMove(story, state, move) : null;
}

const MOST_UNANSWERED = 20;

/**
 * The state in which to replay a move. If the story now asks a question that the move does not answer,
 * the game was played before the question was added, and the story gets its default answer.
 */
function stateFor(story: Story, before: GameState, stored: StoredMove): GameState {
  const old = stored[OLD_RULES];
  let state = old?.seed === undefined ? before : begin(story, old.seed, fairDice, true).state;
  for (let asked = 0; ; asked++) {
    if (old && state.script) state = { ...state, script: { ...state.script, usesOldRules: true } };
    const question = stored.type === 'reply' ? null : state.script?.question;
    const answered = question && stateAfter(story, state, { type: 'reply', text: question.usual });
    if (!answered || asked === MOST_UNANSWERED) return state;
    state = answered;
  }
}

/** The state after a stored move, or `null` if it can no longer be made or now leads elsewhere. */
export function replayMove(story: Story, before: GameState, stored: StoredMove): GameState | null {
  const state = stateFor(story, before, stored);
  if (vertexOf(story, state.at).name !== stored.from) return null;
  const move = restoreMove(story, state, stored);
  const ifItHolds = (after: GameState | null): GameState | null => {
    // An edit may turn an ending into a page or back, and the move still holds. A death must match.
    const sameFate = (after?.status === 'dead') === (stored.ends === 'dead');
    return after && sameFate && vertexOf(story, after.at).name === stored.to ? after : null;
  };
  return (
    ifItHolds(stateAfter(story, state, move)) ??
    ifItHolds(stateAfter(story, state, successorTo(story, state, stored, move)))
  );
}

/** A stored move in words: a choice's label, or else the plainest command for it. */
export function wordsOfMove(move: StoredMove): string {
  if ('label' in move) return move.shown ?? move.label;
  if ('text' in move) return lineFor(move.text);
  const verb = 'verb' in move ? move.verb : move.type;
  return 'item' in move && move.item !== null ? `${verb} ${move.item}` : verb;
}
