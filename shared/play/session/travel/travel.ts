import { withValues } from '../../../engine/game/narration/values';
import { note, refused, told, type Outcome } from '../../../engine/game/outcome';
import { GAME_OVER } from '../../../engine/game/step';
import { Cartographer } from '../../map/cartographer';
import { fullName } from '../../places/place-names';
import { proseAt } from '../../../story/labels';
import { vertexOf, type Story } from '../../../story/story';
import { hasPassages } from '../../../story/traits';
import { countOf, someOf, spokenName } from '../../../util/text/prose';
import { wordsOf } from '../../../util/text/words';
import { isArticle } from '../../../engine/vocabulary/words';
import type { Timeline } from '../timeline';
import type { TurnOutcome } from '../turn';
import { KnownPlaces } from './known-places';
import { routeTo } from './route';
import { walk } from './walk';

const MOST_ASKED = 12;
const MOST_LISTED = 200;

function keyWords(text: string): string[] {
  return wordsOf(text).filter((word) => word !== ',' && !isArticle(word));
}

/** Runs `go to` and `map` over the places visited so far. Make a new one for each command. */
export class Travel {
  private readonly story: Story;
  private found: KnownPlaces | undefined;

  constructor(private readonly timeline: Timeline) {
    this.story = timeline.game.story;
  }

  /** Finding them goes through the whole game, so a story of choices does not ask. */
  get known(): KnownPlaces {
    return (this.found ??= new KnownPlaces(this.story, this.timeline.past));
  }

  private get here(): number {
    return this.known.placeOf(this.timeline.game.state.at);
  }

  knows(words: string): boolean {
    return hasPassages(this.story) && this.placesCalled(words).length > 0;
  }

  /** Runs `go to`. Words that name no known place are left to the story, as in `go to the window`. */
  to(words: string): TurnOutcome {
    const fitting = hasPassages(this.story) ? this.placesCalled(words) : [];
    const [only = fitting[0], ...others] = fitting.filter((place) => place !== this.here);
    if (only === undefined)
      return this.timeline.perform(['go', 'approach', keyWords(words).join(' ') || null]);
    if (others.length === 0) return this.walkTo(only);
    const names = [only, ...others].map((place) => this.nameOf(place));
    const listed = someOf(names, MOST_ASKED, (count) => `${count} more`).join('; ');
    return refused(`Several places fit: ${listed}. Type go to and one of these.`);
  }

  /** The map in words, where it cannot be drawn. */
  list(): Outcome {
    if (!hasPassages(this.story)) return this.listPath();
    const lines = this.known.places.map(
      (place) => `- ${this.nameOf(place)}${place === this.here ? ' (you are here)' : ''}`,
    );
    const more = (count: number): string => `… and ${countOf(count, 'more place')}.`;
    return told(note(['You have been to:', ...someOf(lines, MOST_LISTED, more)].join('\n')));
  }

  private listPath(): Outcome {
    const { past, game } = this.timeline;
    const chart = new Cartographer(this.story, past.seed).chart(past, game.state);
    const { pages = [], omitted = 0 } = chart.kind === 'path' ? chart : {};
    const lines = pages.map(({ step, title }) => `${step}. ${title}`);
    return told(note([omitted > 0 ? 'The end of your path:' : 'Your path:', ...lines].join('\n')));
  }

  nameOf(place: number): string {
    return this.shown(fullName(this.known.names.of(place)));
  }

  private shown(name: string): string {
    return withValues(this.story, this.timeline.game.state, name);
  }

  /** The places that the words name in full or, failing that, in part. */
  private placesCalled(words: string): number[] {
    const { story, names, places } = this.known;
    const wanted = keyWords(words);
    const fitting = places.flatMap((place) => {
      if (wanted.length === 0 || !names.isNamed(place)) return [];
      const own = vertexOf(story, place).name;
      // A name such as `ROOM_12` would be mistaken for the number of a place in a maze.
      const spoken = /\d/.test(own) ? [] : [spokenName(own)];
      const ways = [this.nameOf(place), names.of(place).name, ...spoken].map(keyWords);
      if (!wanted.every((word) => ways.some((each) => each.includes(word)))) return [];
      return { place, isExact: ways.some((each) => each.join() === wanted.join()) };
    });
    if (fitting.length === 0) return this.placesDescribedAs(wanted);
    const exact = fitting.filter(({ isExact }) => isExact);
    return (exact.length > 0 ? exact : fitting).map(({ place }) => place);
  }

  /** Finds places by words from their first sentence, unless a thing here has that name. */
  private placesDescribedAs(wanted: readonly string[]): number[] {
    const { story, names, places } = this.known;
    if (wanted.length === 0 || this.timeline.game.surroundings().has(wanted.join(' '))) return [];
    return places.filter((place) => {
      const [opening = ''] = proseAt(vertexOf(story, place)).split(/[.!?]/, 1);
      return (
        names.isNamed(place) && ` ${keyWords(opening).join(' ')} `.includes(` ${wanted.join(' ')} `)
      );
    });
  }

  walkTo(place: number): TurnOutcome {
    const { game, fatal } = this.timeline;
    if (game.state.status !== 'playing') return refused(GAME_OVER.reason);
    if (place === this.here) return refused(`You are there already: ${this.nameOf(place)}.`);
    const route = routeTo(this.known, game.state, place, fatal);
    if (route.length > 0) return walk(this.timeline, this.known, route);
    return refused('You know of no way there from here.');
  }
}
