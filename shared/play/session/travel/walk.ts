import { choicesOf } from '../../../story/labels';
import { isDark } from '../../../engine/game/conditions';
import { storyText } from '../../../engine/game/narration/story-text';
import { shownCounters } from '../../../engine/game/narration/values';
import { isAside, note, refused, type Outcome, type Paragraph } from '../../../engine/game/outcome';
import { monsterAt, type GameState } from '../../../engine/game/state';
import { fullName } from '../../places/place-names';
import { vertexOf } from '../../../story/story';
import { countOf, someOf } from '../../../util/text/prose';
import { findChoice } from '../stored-choices';
import { rehearse, type Timeline } from '../timeline';
import { keyOfWay, type StoredMove, type Turn, type TurnOutcome } from '../turn';
import type { KnownPlaces } from './known-places';

const MOST_PLACES_TOLD = 8;
const SHUT = refused('The way that you took from here is no longer open.');
const FATAL = refused('The way on from here once ended your game, so that step is left to you.');
const UNSURE = refused('You have never gone on that way from here, so that step is left to you.');

/** Takes a way by the command that a player would type, so that the story's current rules apply. */
function take({ game: { story, state }, perform, fatal }: Timeline, way: StoredMove): Outcome {
  const vertex = vertexOf(story, state.at);
  if (fatal.has(keyOfWay({ ...way, from: vertex.name }))) return FATAL;
  if ('label' in way) {
    const choice = findChoice(story, choicesOf(vertex), way);
    const outcome = choice && perform(['choice', String(choice.position + 1)]);
    const isTold = outcome?.move ?? outcome?.paragraphs.some(({ kind }) => kind === 'story');
    return outcome && (isTold || monsterAt(story, state)) ? outcome : SHUT;
  }
  if (!('topic' in way)) return 'verb' in way ? perform(['go', way.verb, null]) : SHUT;
  const { verb, item, target, topic } = way;
  const preposition = topic ? 'about' : target ? 'with' : null;
  return perform(['apply', verb, item, preposition, topic ?? target ?? null]);
}

function isHeroUnchanged(before: GameState, after: GameState): boolean {
  const { potions, hp, carried } = before;
  return potions === after.potions && hp === after.hp && carried.join() === after.carried.join();
}

/** Gives a test of whether a step brought nothing new, so that the walk may go on without showing it. */
function routineIn(
  known: KnownPlaces,
  turns: readonly Turn[],
): (way: StoredMove, before: GameState, after: GameState, told: Outcome) => boolean {
  const { story } = known;
  const read = new Set(turns.flatMap(({ paragraphs }) => paragraphs.map(({ text }) => text)));
  const shown = (state: GameState): string => JSON.stringify(shownCounters(story, state));
  return (way, before, after, { paragraphs, beforeRules = after, isCutShort }) => {
    const { short, text } = vertexOf(story, after.at);
    for (const own of [short ?? '', text].flatMap((each) => storyText(story, after, each)))
      read.add(own.text);
    return (
      !isCutShort &&
      after.status === 'playing' &&
      after.at === known.endOf(way) &&
      known.names.isSeen(vertexOf(story, after.at)) &&
      !isDark(story, after) &&
      !monsterAt(story, after) &&
      isHeroUnchanged(before, after) &&
      // A clock that is on show changes at every step, and is no news.
      shown(before) === shown(beforeRules) &&
      paragraphs.every((each) => each.kind !== 'story' || read.has(each.text))
    );
  };
}

function tellPassed(known: KnownPlaces, passed: readonly number[]): Paragraph[] {
  if (passed.length === 0) return [];
  const names = passed.map((vertex) => fullName(known.nameAt(vertex)));
  const more = (count: number): string => countOf(count, 'more place');
  // A name may have a comma or an "and" of its own.
  return [note(`On the way: ${someOf(names, MOST_PLACES_TOLD, more).join('; ')}.`)];
}

/** Follows a route until it ends or something new happens. Only the last step is shown in full. */
export function walk(
  timeline: Timeline,
  known: KnownPlaces,
  route: readonly StoredMove[],
): TurnOutcome {
  const { game, past } = timeline;
  const isRoutine = routineIn(known, past.turns);
  const stops: number[] = [];
  let told: readonly Paragraph[] = [];
  let isSurprised = false;
  for (const way of route) {
    const before = game.state;
    // A mere guess at the way back must not end the game.
    const isRiskyGuess =
      known.untried.has(way) &&
      'verb' in way &&
      rehearse(game, ['go', way.verb, null]).after.status !== 'playing';
    const outcome = isRiskyGuess ? UNSURE : take(timeline, way);
    if (!outcome.move) {
      if (stops.length === 0) return { result: 'refused', paragraphs: outcome.paragraphs };
      told = [...told, ...outcome.paragraphs];
      break;
    }
    stops.push(game.state.at);
    told = [...told.filter(isAside), ...outcome.paragraphs];
    isSurprised = outcome.isCutShort ?? false;
    if (!isRoutine(way, before, game.state, outcome)) break;
  }
  const goal = known.endOf(route.at(-1) as StoredMove);
  const isCutShort = known.placeOf(game.state.at) !== known.placeOf(goal);
  const sequel =
    isCutShort && game.state.status === 'playing'
      ? [note(`You stop short of your goal: ${fullName(known.nameAt(goal))}.`)]
      : [];
  const paragraphs = [...tellPassed(known, stops.slice(0, -1)), ...told, ...sequel];
  return { result: 'done', paragraphs, isCutShort: isCutShort || isSurprised };
}
