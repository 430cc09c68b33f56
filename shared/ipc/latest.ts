import type { Session } from '../session/session';
import type { Turn } from '../session/turn';
import { showTurn } from '../transcript/shown-turn';
import type { Latest } from './play';

/** The renderer asks for earlier turns when the reader wants them. */
const TURNS_SENT_AT_FIRST = 4;

/** Counts across stories, so that a click made in one can never land in the next. */
let serial = 0;

/** Whether a command is for what is on screen. A typed one has no serial, and always is. */
export function isCurrent(clickedAt: number | null): boolean {
  return clickedAt === null || clickedAt === serial;
}

/** The game as it stands, with the new turns or else the end of its transcript. */
export function latestOf(
  session: Session,
  turns: readonly Turn[] = session.turns.slice(-TURNS_SENT_AT_FIRST),
): Latest {
  return {
    serial: ++serial,
    view: session.view(),
    turns: turns.map(showTurn),
    answers: session.answers(),
    canUndo: session.history.lastMove() !== undefined,
  };
}
