import { itemOf } from '../../story/story';
import { capitalise, withThe } from '../../util/text/prose';
import { STOCK_VERBS, type StockVerb } from '../vocabulary/stock-verbs';
import { PLACES } from '../vocabulary/words';
import type { Move } from './commands';
import { findItem, notCarried, notHere } from './find-item';
import { storyText } from './narration/story-text';
import { tellCondition } from './narration/things';
import { descriptionOf } from './narration/values';
import { monsterIsHere, theItem } from './narration/names';
import { otherPlaceIn } from './other-places';
import { note, refused, told, type Outcome } from './outcome';
import { contentsInReach, monsterAt } from './state';
import { missingSecondThing } from './stock-replies';
import type { Sentence } from './story-verbs';
import type { Surroundings } from './surroundings';
import { put, takeFrom, TOGGLING, type BuiltIn, type BuiltInResult } from './thing-commands';
import { THING_MOVES } from './thing-moves';

// Each built-in command turns its noun into a move, a finished answer, or `null` for the stock reply.

const take: BuiltIn = (scene, noun, said) => {
  if (noun === null) return null;
  const fromHolder = takeFrom(scene, noun, said);
  if (fromHolder) return fromHolder;
  const { story, state } = scene;
  const packed = scene.held.flatMap((each) => contentsInReach(story, state, each));
  const item = findItem(story, noun, scene.lying) ?? findItem(story, noun, packed);
  if (item !== null) return typeof item === 'number' ? { type: 'take', item } : item;
  const thing = scene.find(noun);
  if (scene.calls(noun, scene.held)) {
    return refused(`You already have ${'name' in thing ? thing.name : `the ${noun}`}.`);
  }
  const isFoe = 'kind' in thing && thing.kind === 'monster';
  return isFoe ? refused(`${capitalise(thing.name)} would not come quietly.`) : null;
};

/** `remove coat` takes off what is worn, and `remove key` takes it. `take off` does too, for what cannot be worn. */
const remove: BuiltIn = (scene, noun, said) => {
  const meant = said.second === null ? TOGGLING['take off'](scene, noun, said) : null;
  const isOfClothes = /off$/.test(said.verb) || scene.calls(noun ?? '', scene.state.carried);
  return (isOfClothes ? meant : null) ?? take(scene, noun, said);
};

const drop: BuiltIn = (scene, noun) => {
  if (noun === null) return null;
  if (scene.story.twine ?? scene.story.script)
    return refused('In this story, only its own choices change what you carry.');
  const item = findItem(scene.story, noun, scene.held);
  if (typeof item === 'number') return { type: 'drop', item };
  return item ?? (scene.has(noun) ? null : notCarried(noun));
};

const read: BuiltIn = (scene, noun) => {
  const thing = noun === null ? null : scene.find(noun);
  const text = thing && 'item' in thing ? itemOf(scene.story, thing.item).text : null;
  return text === null ? null : told(...storyText(scene.story, scene.state, text));
};

const examine: BuiltIn = (scene, noun) => {
  const thing = noun === null ? null : scene.find(noun);
  if (!thing || !('kind' in thing)) return thing;
  const { story, state } = scene;
  if (thing.kind === 'monster') {
    return told(note(monsterIsHere(thing.monster)), ...storyText(story, state, thing.monster.text));
  }
  if (thing.kind === 'self') return refused('You are much as you were when you last looked.');
  if (thing.kind !== 'item') return null;
  const { text, isFixed } = itemOf(story, thing.item);
  const condition = tellCondition(story, state, thing.item);
  const details = condition.length > 0 ? [note(condition.join('\n'))] : [];
  if (text !== null) return told(...storyText(story, state, text), ...details);
  const description = descriptionOf(story, state, thing.item);
  // "You see a chest" adds nothing to "The chest is closed".
  const isPlain = details.length > 0 && withThe(description) === theItem(story, thing.item);
  if (isPlain) return told(...details);
  return isFixed && details.length === 0 ? null : told(note(`You see ${description}.`), ...details);
};

const fight: BuiltIn = (scene, noun) => {
  const { story, state } = scene;
  if (noun === null) return story.hero ? { type: 'fight' } : null;
  const thing = scene.find(noun);
  if ('kind' in thing) return thing.kind === 'monster' ? { type: 'fight' } : null;
  return monsterAt(story, state) && !thing.asksFor
    ? refused(`There is no ${noun} here to fight.`)
    : thing;
};

const drink: BuiltIn = (scene, noun) => {
  const { potion } = scene.story;
  if (potion === null) return null;
  if (noun === null) return { type: 'drink' };
  const item = findItem(scene.story, noun, [...scene.lying, ...scene.held, potion]);
  return item === potion ? { type: 'drink' } : null;
};

/** Handles `sweep <place> with <tool>`. Every word for the present place gives the same move. */
export function sweep(
  scene: Surroundings,
  place: string | null,
  tool: string | null,
): Move | Outcome {
  const { story } = scene;
  const other = place === null ? null : otherPlaceIn(scene, place);
  if (other !== null) return refused(`You are not in the ${other}.`);
  if (place !== null && !PLACES.has(place) && !scene.isCalled(place)) return notHere(place);
  if (tool === null) return { type: 'sweep' };
  const item = findItem(story, tool, scene.held);
  if (typeof item !== 'number') return item ?? notCarried(tool);
  if (story.brooms.includes(item)) return { type: 'sweep' };
  return refused(`You cannot sweep with ${theItem(story, item)}. You need a broom.`);
}

const clean: BuiltIn = ({ story }, noun) =>
  story.uses.dirt && (noun === null || PLACES.has(noun)) ? { type: 'sweep' } : null;

/** Waiting is a move only in a story where something happens each turn. */
const wait: BuiltIn = ({ story }) =>
  story.everyTurn.length > 0 ? { type: 'wait' } : told(note('Time passes.'));

const BUILT_INS: Record<NonNullable<StockVerb['means']>, BuiltIn> = {
  take,
  drop,
  examine,
  read,
  fight,
  drink,
  sweep: clean,
  wait,
  put,
  remove,
  ...TOGGLING,
};

/** Whether an attempt is a move such as `open` or `put`, which only a thing with the right parts allows. */
export function isThingMove(attempt: BuiltInResult): attempt is Move {
  return attempt !== null && 'type' in attempt && attempt.type in THING_MOVES;
}

function hasThingVerb({ verb }: Sentence): boolean {
  return (STOCK_VERBS.get(verb)?.means ?? '') in THING_MOVES;
}

/** What the built-in command that the sentence's verb means makes of it. */
export function builtInFor(scene: Surroundings, said: Sentence): BuiltInResult {
  const means = STOCK_VERBS.get(said.verb)?.means;
  const attempt = means ? BUILT_INS[means](scene, said.noun, said) : null;
  // Where a thing verb finds nothing to work on, the stock reply says what is missing.
  const missing =
    attempt || (means && !hasThingVerb(said)) ? missingSecondThing(scene, said) : null;
  // A thing move has already settled which of several second things was meant.
  return isThingMove(attempt) && missing?.asksFor ? attempt : (missing ?? attempt);
}

/** Whether the sentence means a thing move, or a question about which thing to make one with. */
export function isOfThings(scene: Surroundings, said: Sentence): boolean {
  const attempt = builtInFor(scene, said);
  const isQuestion = attempt !== null && 'asksFor' in attempt && Boolean(attempt.asksFor?.length);
  return isThingMove(attempt) || (isQuestion && hasThingVerb(said));
}
