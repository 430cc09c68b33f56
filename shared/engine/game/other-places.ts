import { proseAt } from '../../story/labels';
import { vertexOf, type Story, type Vertex } from '../../story/story';
import { spokenName } from '../../util/text/prose';
import { wordsOf } from '../../util/text/words';
import { weaklyRemembered } from '../../util/weakly-remembered';
import { EVERYWHERE } from '../vocabulary/words';
import { offersAt } from './offers';
import type { Surroundings } from './surroundings';

const GOAL = /\b(?:to|into|towards?|along|enter) the [^,.;]+/gi;

const namesOf = ({ name, short }: Readonly<Vertex>): string[] => [spokenName(name), short ?? ''];
const headOf = (name: string): string[] =>
  wordsOf(name.split(/ (?:and|of|to|for) /)[0] ?? '').slice(-1);
const placeWordsOf = weaklyRemembered(
  ({ byId }: Story) => new Set(byId.flatMap(namesOf).flatMap(headOf)),
);

/** The words of a noun that name another place, if any. In the hall, `kitchen floor` gives "kitchen". */
export function otherPlaceIn({ story, state }: Surroundings, noun: string): string | null {
  const words = wordsOf(noun).filter((word) => !EVERYWHERE.has(word));
  const head = words.at(-1) ?? '';
  const here = vertexOf(story, state.at);
  if (namesOf(here).flatMap(wordsOf).includes(head)) return null;
  const goals = offersAt(story, state).flatMap(({ label }) => label.match(GOAL) ?? []);
  if (goals.flatMap(headOf).includes(head)) return words.join(' ');
  // A page's first sentence tends to say where the player is.
  const [opening = ''] = proseAt(here).split(/[.!?]/, 1);
  if (wordsOf(opening.replace(GOAL, '')).includes(head)) return null;
  return placeWordsOf(story).has(head) ? words.join(' ') : null;
}
