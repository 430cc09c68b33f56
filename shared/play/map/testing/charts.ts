import { sessionOf, type StorySource } from '../../../story/testing/stories';
import { Cartographer } from '../cartographer';
import type { PlaceChart } from '../chart';

/** A game whose map is drawn after every turn, as in the app. */
export function mapped(source: StorySource) {
  const session = sessionOf(source);
  const cartographer = new Cartographer(session.story);
  const chart = () => cartographer.chart(session.history, session.game.state);
  const play = (...lines: string[]) => {
    for (const line of lines) {
      chart();
      session.send(line);
    }
    return chart();
  };
  return { session, play };
}

/** A place with passages given as `verb: target`. */
export function room(short: string | undefined, ways: Record<string, string | null>, rest = {}) {
  const adjacent = Object.entries(ways).map(([verb, to]) => ({ verb, to }));
  return { short, text: 'Nothing much.', adjacent, ...rest };
}

export function placeNamed({ places }: PlaceChart, name: string) {
  const place = places.find((each) => each.name === name);
  if (!place) throw new Error(`The map has no place called ${name}.`);
  return place;
}

export function cellsOf({ places }: PlaceChart) {
  return places.map(({ x, y }) => `${x},${y}`);
}
