import { rowOf, type Move } from '../../engine/game/commands';
import { lyingInReach } from '../../engine/game/conditions';
import { fairDice } from '../../engine/game/dice';
import { isRefusal } from '../../engine/game/events';
import { theItem } from '../../engine/game/narration/names';
import { heldItems, isInState, type GameState } from '../../engine/game/state';
import { THING_MOVES } from '../../engine/game/thing-moves';
import { itemOf, type Story } from '../../story/story';
import { capitalise, shownName } from '../../util/text/prose';
import { weaklyRemembered } from '../../util/weakly-remembered';
import type { Session } from './session';
import type { Turn } from './turn';

// Works out what the side panel offers to do with a thing, from what the player knows of it.

export interface ThingOffer {
  readonly label: string;
  readonly command: string;
}

/** The types of move that act on one thing and nothing else, in the order that they are offered. */
const MOVES_ON_A_THING = [
  'take',
  ...Object.entries(THING_MOVES).flatMap(([type, { slots }]) =>
    Object.keys(slots).join() === 'item' ? type : [],
  ),
  'drop',
];

const inReach = (story: Story, state: GameState): Set<number> =>
  new Set([...lyingInReach(story, state), ...heldItems(story, state)]);

/** The paragraphs of a turn that speak of a lock, in lower case. */
const lockWordsIn = weaklyRemembered(({ paragraphs }: Turn): string[] =>
  paragraphs.map(({ text }) => text.toLowerCase()).filter((text) => text.includes('locked')),
);

/**
 * Whether the player locked the thing, or has been told that it is locked, since last unlocking it.
 * A refusal changes no state, so only the transcript can say what the player has found out.
 */
function isKnownLocked({ story, turns, game }: Session, item: number): boolean {
  if (!isInState(story, game.state, item, 'locked')) return false;
  const { name } = itemOf(story, item);
  const sentence = `${theItem(story, item).toLowerCase()} is locked`;
  const has = ({ moves }: Turn, type: string): boolean =>
    moves.some((move) => move.type === type && 'item' in move && move.item === name);
  const tells = (turn: Turn): boolean =>
    has(turn, 'lock') ||
    lockWordsIn(turn).some((text) => text.replace(' already', '').includes(sentence));
  const last = turns.findLast((turn) => tells(turn) || has(turn, 'unlock'));
  return last !== undefined && !has(last, 'unlock');
}

/** The names of the things in reach that the player knows to be locked. */
export function knownLocks(session: Session): string[] {
  const { story, game } = session;
  if (story.counters.length === 0) return [];
  const locked = [...inReach(story, game.state)].filter((item) => isKnownLocked(session, item));
  return locked.map((item) => itemOf(story, item).name);
}

/**
 * The commands that the rules of play allow for a thing in reach. The story's own actions are not
 * consulted, so the list gives away neither what they add nor what they prevent.
 */
export function offersForThing(session: Session, name: string): ThingOffer[] {
  const { story, game } = session;
  const things = [...inReach(story, game.state)];
  const item = things.find((id) => itemOf(story, id).name === name);
  if (item === undefined || game.state.status !== 'playing') return [];
  const works = (move: Move): boolean =>
    !isRefusal(rowOf(move).rule({ story, dice: fairDice, events: [] }, game.state, move));
  const offer = (verb: string, rest = ''): ThingOffer => ({
    label: `${capitalise(verb)} ${rest}`.trim(),
    command: `${verb} ${name} ${rest}`.trim().toLowerCase(),
  });
  // Until the player finds out about a lock, the thing looks as if it would simply open.
  const isSecret = isInState(story, game.state, item, 'locked') && !isKnownLocked(session, item);
  const verbs = MOVES_ON_A_THING.filter((type) =>
    isSecret && (type === 'open' || type === 'unlock')
      ? type === 'open'
      : works({ type, item } as Move),
  );
  const puts = things.flatMap((target) => {
    const { holds, name: holder } = itemOf(story, target);
    const fits = holds && works({ type: 'put', item, target });
    return fits ? offer('put', `${holds} ${shownName(holder)}`) : [];
  });
  // These work only where things of one kind lie in several places.
  const takes = things.flatMap((source) =>
    itemOf(story, source).holds && works({ type: 'take', item, source })
      ? offer('take', `from ${shownName(itemOf(story, source).name)}`)
      : [],
  );
  return [...verbs.map((verb) => offer(verb)), ...takes, ...puts, offer('examine')];
}
