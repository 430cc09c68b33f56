import type { History } from '../play/session/history';
import type { Session } from '../play/session/session';
import type { Turn } from '../play/session/turn';
import { showTurn } from '../play/transcript/shown-turn';
import type { Latest } from './play';

/** The renderer asks for earlier turns when the reader wants them. */
const TURNS_SENT_AT_FIRST = 4;

/** Counts across stories, so that a click made in one can never land in the next. */
let serial = 0;
let shownGame: WeakRef<History> | undefined;

/** Whether a command is for what is on screen. A typed one has no serial, and always is. */
export function isCurrent(clickedAt: number | null): boolean {
  return clickedAt === null || clickedAt === serial;
}

/** The game as it stands, with the new turns or else the end of its transcript. */
export function latestOf(session: Session, news?: readonly Turn[]): Latest {
  const isAnotherGame = session.history !== shownGame?.deref();
  shownGame = new WeakRef(session.history);
  // In `north then undo`, the second turn has taken the place of the first.
  const standing = news?.filter((turn) => session.turns[turn.index] === turn);
  const turns = standing && !isAnotherGame ? standing : session.turns.slice(-TURNS_SENT_AT_FIRST);
  const [view, answers] = [session.view(), session.answers()];
  // A lone answer is only a suggestion: the player may type anything.
  const suggested = view.isAsking && answers.length === 1 ? answers[0] : undefined;
  return {
    serial: ++serial,
    view,
    turns: turns.map(showTurn),
    isAnotherGame,
    answers: suggested ? [] : answers,
    suggestion: suggested?.key ?? null,
    canUndo: session.canUndo,
  };
}

/** Whether a game looks just like the one that is `shown`. If so it takes over, with nothing sent. */
export function takesOver(session: Session, shown: Session): boolean {
  const [now, before] = [session, shown].map(({ turns, game, canUndo }) =>
    JSON.stringify([turns.slice(-TURNS_SENT_AT_FIRST), game.state, canUndo]),
  );
  if (now === before) shownGame = new WeakRef(session.history);
  return now === before;
}
