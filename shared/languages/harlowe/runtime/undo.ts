import { NO_SLOTS, slot, withSlot } from '../../../util/slots';
import { displayOf, newHook, type ShownLink } from '../page/page';
import type { PageHook, UndoPoint, Past, HarloweState } from '../program';
import { callIn } from '../syntax/tree';

// A story's own `undo` enters the previous passage again, with the variables and the dice as they
// were. So a game keeps an undo point, a copy of its state on entry, for each passage that it could
// go back to.

export const NO_PAST: Past = { moments: NO_SLOTS, depth: 0 };

const withUndoPoint = ({ moments, depth }: Past, point: UndoPoint): Past => ({
  moments: withSlot(moments, depth, point),
  depth: depth + 1,
});

/** Lists the undo points, oldest first. */
export const undoPointsOf = ({ moments, depth }: Past): UndoPoint[] =>
  Array.from({ length: depth }, (_, at) => slot(moments, at) ?? []).flat();

/** Keeps a game's undo points up to date during one turn. */
export class UndoRecorder {
  /** The point for the present passage, if this turn has entered it. */
  latest: UndoPoint | undefined;
  /** After an `undo`, the rolls that the passage made the first time, which it makes again. */
  rollsToRepeat: number[] = [];

  constructor(public past: Past) {}

  /**
   * Records that a passage is entered. Earlier points are dropped if nothing in it can undo, or if
   * the previous passage sent the player straight on, since undoing would only come back here.
   */
  push(state: HarloweState, canUndo: boolean, hasAsked: boolean): void {
    if (this.latest && !hasAsked) this.past = withUndoPoint(NO_PAST, this.latest);
    const variables = { ...state.variables };
    this.latest = { state: { ...state, variables, page: newHook(), past: NO_PAST }, rolls: [] };
    this.past = withUndoPoint(canUndo ? this.past : NO_PAST, this.latest);
  }

  /** Removes the points of the present passage and the previous one, and gives the latter's state. */
  pop(): HarloweState | undefined {
    const { moments, depth } = this.past;
    const { state, rolls = [] } = slot(moments, depth - 2) ?? {};
    [this.past, this.latest] = [{ moments, depth: Math.max(0, depth - 2) }, undefined];
    this.rollsToRepeat = [...rolls];
    return state;
  }

  clear(): void {
    [this.past, this.latest] = [NO_PAST, undefined];
  }
}

function undoes(action: ShownLink): boolean {
  const { changer, body = [] } = (typeof action === 'object' && action.deferred) || {};
  const first = body.find((node) => typeof node !== 'string');
  return (changer?.links?.[0] ?? changer?.click)?.undoes ?? callIn(first)?.name === 'undo';
}

export const offersUndo = (page: PageHook): boolean => displayOf(page).actions.some(undoes);

/**
 * A search would never end if it told games apart by all their undo points. So it forgets the older
 * ones whose passages offer an undo themselves. The player can go back through such a passage and
 * then come forward to it again, so the same endings stay within reach. `searched` gathers the
 * points that the search has made. The points of a real game are all kept, so that a hint can go
 * back far.
 */
export function withShortPast(state: HarloweState, searched?: WeakSet<UndoPoint>): HarloweState {
  const { moments, depth } = state.past;
  const present = depth > 0 ? slot(moments, depth - 1) : null;
  if (present) searched?.add(present);
  if (depth <= 3) return state;
  const kept = undoPointsOf(state.past).filter(
    (point, at) =>
      at === 0 || at >= depth - 2 || !point.offersUndo || searched?.has(point) === false,
  );
  return { ...state, past: kept.reduce(withUndoPoint, NO_PAST) };
}
