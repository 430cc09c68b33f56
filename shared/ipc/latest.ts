import type { History } from '../play/session/history';
import type { Session } from '../play/session/session';
import { knownLocks } from '../play/session/thing-offers';
import type { Turn } from '../play/session/turn';
import { currentPage } from '../play/transcript/current-page';
import { showTurn } from '../play/transcript/shown-turn';
import type { Latest } from './play';

/** How many turns a newly shown game starts with. The renderer asks for earlier ones when needed. */
const TURNS_SENT_AT_FIRST = 4;
/** A story that shows one page at a time starts with all of the page's turns, up to this many. */
const MOST_TURNS_OF_A_PAGE = 24;

/** Numbers each update. It is never reset, so a click made in one story cannot act in the next. */
let serial = 0;
let shownGame: WeakRef<History> | undefined;

/** Whether a click was made on the latest update. A typed command has no serial, and always counts. */
export function isCurrent(clickedAt: number | null): boolean {
  return clickedAt === null || clickedAt === serial;
}

/** Describes the game for the screen, with the turns in `news`, or else its last few turns. */
export function latestOf(session: Session, news?: readonly Turn[]): Latest {
  const isAnotherGame = session.history !== shownGame?.deref();
  shownGame = new WeakRef(session.history);
  // A new turn may be gone already: in `north then undo`, the second turn replaces the first.
  const standing = news?.filter((turn) => session.turns[turn.index] === turn);
  const page = session.story.look?.layout === 'pages' ? currentPage(session) : undefined;
  const recent = page
    ? Math.min(session.turns.length - page.start, MOST_TURNS_OF_A_PAGE)
    : TURNS_SENT_AT_FIRST;
  const turns = standing && !isAnotherGame ? standing : session.turns.slice(-recent);
  const [view, answers] = [session.view(), session.answers()];
  // A lone answer to the story's question is only a suggestion: the player may type anything.
  const suggested = view.isAsking && answers.length === 1 ? answers[0] : undefined;
  return {
    serial: ++serial,
    view,
    knownLocks: knownLocks(session),
    turns: turns.map(showTurn),
    isAnotherGame,
    answers: suggested ? [] : answers,
    suggestion: suggested?.key ?? null,
    canUndo: session.canUndo,
    ...(page && { page }),
  };
}

/** Whether `session` looks just like the `shown` game. If so it replaces that, with no update sent. */
export function takesOver(session: Session, shown: Session): boolean {
  const [now, before] = [session, shown].map((each) => {
    const { turns, game, canUndo } = each;
    return JSON.stringify([
      turns.slice(-TURNS_SENT_AT_FIRST),
      game.state,
      canUndo,
      knownLocks(each),
    ]);
  });
  if (now === before) shownGame = new WeakRef(session.history);
  return now === before;
}
