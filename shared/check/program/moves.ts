import type { Move } from '../../engine/game/commands';
import { fairDice } from '../../engine/game/dice';
import { isRefusal } from '../../engine/game/events';
import { openPassage, passageFor } from '../../engine/game/movement';
import { offersAt } from '../../engine/game/offers';
import { itemsAt, type GameState } from '../../engine/game/state';
import { step, type Step } from '../../engine/game/step';
import type { LoadedStory } from '../../formats/load-story';
import { DIRECTION_SPELLINGS, DIRECTIONS } from '../../story/directions';
import type { StoryDraft } from '../../story/draft';
import { ANY_VERB, FORCED, itemOf, RESERVED_VERBS, vertexOf } from '../../story/story';
import type { Link, Story } from '../../story/story';
import { letterAt } from '../../util/text/prose';
import { phraseOf } from '../../util/text/words';
import { weaklyRemembered } from '../../util/weakly-remembered';

// The moves that a student's program must understand: a choice's letter or, in a room adventure, a
// motion verb, TAKE and DROP.

/** What a reply must hold. Any one of an entry's `texts` will do. With no `texts`, any words will. */
export type Expected = readonly {
  readonly what: string;
  readonly texts: readonly string[];
  /** Wrong pages that hold the right text too, as "You drown. The end." holds "The end." */
  readonly rivals?: readonly string[];
}[];

/** One line that is typed, which is `null` before the first input, and the reply to it. */
export interface ProgramTurn {
  readonly input: string | null;
  readonly expected: Expected;
}

export interface PlayedTurn extends ProgramTurn {
  readonly state: GameState;
  /** The links that were taken, forced ones included. */
  readonly links: readonly Link[];
}

export const inputsOf = (turns: readonly ProgramTurn[]): string[] =>
  turns.flatMap(({ input }) => input ?? []);

export const hasRooms = ({ controls }: Story): boolean => controls === 'words';

export function textAt(story: Story, at: number, mayBeShort = false): Expected {
  const { name, text, short } = vertexOf(story, at);
  const what = `the ${hasRooms(story) ? 'description' : 'text'} of ${name}`;
  return [{ what, texts: mayBeShort && short !== null ? [text, short] : [text] }];
}

export function turnOf(story: Story, input: string | null, made: Step, link?: Link): PlayedTurn {
  const arrivals = made.events.flatMap((event) => (event.type === 'entered' ? event.state : []));
  const forced = arrivals.flatMap((state) => openPassage(story, state, FORCED) ?? []);
  const expected = arrivals.flatMap((state) => {
    const { text, short } = vertexOf(story, state.at);
    // A room that only passes the player on may have a name and no description.
    if (text === short && openPassage(story, state, FORCED)) return [];
    return textAt(story, state.at, hasRooms(story) && !state.isFirstVisit);
  });
  return { input, expected, state: made.state, links: link ? [link, ...forced] : forced };
}

function play(story: Story, from: GameState, input: string, move: Move, link?: Link): PlayedTurn[] {
  const made = step(story, from, move, fairDice);
  return isRefusal(made) ? [] : [turnOf(story, input, made, link)];
}

const draftsOf = weaklyRemembered(
  ({ vertices }: StoryDraft) => new Map(vertices.map(({ name, fields }) => [name, fields])),
);

/** A verb as the room's own line spells it, since a program need not know that N is NORTH. */
function spelling({ story, draft }: LoadedStory, at: number, verb: string): string {
  const written = draftsOf(draft)
    .get(vertexOf(story, at).name)
    ?.adjacent?.map((link) => (typeof link === 'object' ? (link.verb ?? '') : ''))
    .find((each) => DIRECTION_SPELLINGS.get(phraseOf(each)) === verb);
  return (written ?? verb).toUpperCase();
}

/** Each turn that takes a link from this state. */
export function linkTurns(loaded: LoadedStory, state: GameState): PlayedTurn[] {
  const { story } = loaded;
  if (!hasRooms(story))
    return offersAt(story, state).flatMap(({ position, index, link }) => {
      const letter = letterAt(position);
      return letter ? play(story, state, letter, { type: 'choose', link: index }, link) : [];
    });
  const verbs = new Set(vertexOf(story, state.at).adjacent.flatMap(({ verb }) => verb ?? []));
  if (verbs.delete(ANY_VERB)) for (const direction of DIRECTIONS) verbs.add(direction);
  return [...verbs]
    .filter((verb) => verb !== FORCED && !RESERVED_VERBS.has(verb))
    .flatMap((verb) => {
      const input = spelling(loaded, state.at, verb);
      return play(story, state, input, { type: 'go', verb }, passageFor(story, state, verb));
    });
}

/** Each turn that takes, or drops, one object. */
export function itemTurns(story: Story, state: GameState, type: 'take' | 'drop'): PlayedTurn[] {
  const items = type === 'take' ? itemsAt(story, state) : state.carried;
  return (hasRooms(story) ? items : []).flatMap((item) =>
    play(story, state, `${type} ${itemOf(story, item).name}`.toUpperCase(), { type, item }),
  );
}
