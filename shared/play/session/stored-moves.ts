import { lineFor } from '../../engine/commands/reply';
import { choicesAt } from '../../engine/game/script';
import type { MoveSlots } from '../../engine/game/command-row';
import { MOVE_ROWS, type Move } from '../../engine/game/commands';
import { fairDice } from '../../engine/game/dice';
import { isRefusal } from '../../engine/game/events';
import { withValues } from '../../engine/game/narration/values';
import { heldItems, itemsInView, type GameState } from '../../engine/game/state';
import { begin, step } from '../../engine/game/step';
import { engineOf } from '../../languages/languages';
import { hashOf } from '../../util/text/hash';
import { itemOf, vertexOf, type Story } from '../../story/story';
import { jumpFor } from '../upgrade/jumps';
import { successorTo, type Successor } from './reworded-actions';
import { findChoice, storeChoice, type StoredChoice } from './stored-choices';
import { OLD_RULES, type StoredMove } from './turn';

type MoveFields = Readonly<Record<string, unknown>>;

/** For each type of move that is saved, its slots: the fields beside its type, such as `item` in `take`. */
const SLOTS = new Map<unknown, [slot: string, kind: keyof MoveSlots][]>(
  Object.entries(MOVE_ROWS)
    .filter(([, { sort }]) => sort !== 'leaving')
    .map(([type, { slots }]) => [type, Object.entries(slots)]),
);

/** The slots that a move has, which are those of its type less any optional one that it leaves out. */
function slotsOf(move: MoveFields): [slot: string, kind: keyof MoveSlots][] | undefined {
  return SLOTS.get(move.type)?.filter(([slot, kind]) => kind !== 'item if needed' || slot in move);
}

const isText = (value: unknown): boolean => typeof value === 'string';

function hashOfChoice(
  story: Story,
  before: GameState,
  link: number,
  after: GameState | null,
): number | null {
  const mark =
    before.script && after?.script && engineOf(story).markOf?.(before.script, link, after.script);
  return mark ? hashOf(mark) : null;
}

/** The stored choice under its new label, if nothing else about it has changed. */
export function rewordedChoice(
  story: Story,
  state: GameState,
  { nth: link, mark }: StoredMove,
): number | undefined {
  if (link === undefined || state.status !== 'playing') return undefined;
  const after = stateAfter(story, state, { type: 'choose', link });
  return hashOfChoice(story, state, link, after) === mark ? link : undefined;
}

/** Gives `null` for a move that is never saved, such as quitting. */
export function storeMove(
  story: Story,
  move: Move & MoveFields,
  before: GameState,
  after: GameState,
): StoredMove | null {
  const slots = slotsOf(move);
  if (!slots) return null;
  const stored: Record<string, unknown> = { type: move.type };
  for (const [slot, kind] of slots) {
    const value = move[slot];
    // Words are stored as they are. A number is a link or an item, and is stored by name.
    if (typeof value !== 'number') stored[slot] = value;
    else if (kind !== 'link') stored[slot] = itemOf(story, value).name;
    else {
      const choice = storeChoice(story, choicesAt(story, before), value);
      const shown = withValues(story, before, choice.label);
      Object.assign(stored, choice, shown !== choice.label && { shown });
      const mark = hashOfChoice(story, before, value, after);
      if (mark !== null) Object.assign(stored, { nth: value, mark });
    }
  }
  stored.from = vertexOf(story, before.at).name;
  stored.to = vertexOf(story, after.at).name;
  if (after.status !== 'playing') stored.ends = after.status;
  if (after.script) stored.clocked = true;
  return stored as unknown as StoredMove;
}

export function isStoredMove(stored: MoveFields): boolean {
  const { from, to, ends, label, target, twin = 0, shown = '', nth = 0 } = stored;
  const hasSlots = slotsOf(stored)?.every(([slot, kind]) =>
    kind === 'link'
      ? [label, shown].every(isText) &&
        (target === null || isText(target)) &&
        [twin, nth].every(Number.isInteger)
      : isText(stored[slot]) || (stored[slot] === null && kind.endsWith('or none')),
  );
  const hasEnd = ends === undefined || ends === 'ended' || ends === 'dead';
  return hasSlots === true && isText(from) && isText(to) && hasEnd;
}

function itemCalled(story: Story, state: GameState, name: unknown): number | undefined {
  const potions = story.potion === null ? [] : [story.potion];
  const isMeant = (item: number): boolean => itemOf(story, item).name === name;
  return (
    itemsInView(story, state).find(isMeant) ??
    heldItems(story, state).find(isMeant) ??
    potions.find(isMeant)
  );
}

/** Gives `null` if the story no longer has the move's choice or items here. */
function restoreMove(story: Story, state: GameState, stored: StoredMove & MoveFields): Move | null {
  const move: Record<string, unknown> = { type: stored.type };
  for (const [slot, kind] of slotsOf(stored) ?? []) {
    const value = stored[slot];
    if (kind === 'link')
      move[slot] =
        findChoice(story, choicesAt(story, state), stored as StoredChoice)?.index ??
        rewordedChoice(story, state, stored);
    else
      move[slot] =
        kind.startsWith('item') && value !== null ? itemCalled(story, state, value) : value;
    if (move[slot] === undefined) return null;
  }
  return move as Move;
}

function stateAfter(story: Story, state: GameState, move: Successor | null): GameState | null {
  if (move === 'answered') return state;
  const stepped = move && step(story, state, move, fairDice);
  return !stepped || isRefusal(stepped) ? null : stepped.state;
}

const MOST_UNANSWERED = 20;

/** The state in which to replay a move. A question that was added since gets its default answer. */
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
  const isThere = vertexOf(story, state.at).name === stored.from;
  const move = isThere ? restoreMove(story, state, stored as StoredMove & MoveFields) : null;
  const ifItHolds = (after: GameState | null): GameState | null => {
    // An edit may turn an ending into a page or back, and the move still holds. A death must match.
    const sameFate = (after?.status === 'dead') === (stored.ends === 'dead');
    return after && sameFate && vertexOf(story, after.at).name === stored.to ? after : null;
  };
  const after =
    ifItHolds(stateAfter(story, state, move)) ??
    (isThere ? ifItHolds(stateAfter(story, state, successorTo(story, state, stored, move))) : null);
  return after ?? (stored.mayJump ? jumpFor(story, before, stored, move) : null);
}

/** A stored move in words: a choice's label, or else the plainest command for it. The story says whether `put` takes `on`. */
export function wordsOfMove(move: StoredMove, story?: Story): string {
  if ('label' in move) return move.shown ?? move.label;
  if ('text' in move) return lineFor(move.text);
  if (move.type === 'put') {
    const holder = story?.items.find(({ name }) => name === move.target);
    return `put ${move.item} ${holder?.holds ?? 'in'} ${move.target}`;
  }
  if (move.type === 'take' && move.source) return `take ${move.item} from ${move.source}`;
  const verb = 'verb' in move ? move.verb : move.type;
  return 'item' in move && move.item !== null ? `${verb} ${move.item}` : verb;
}
