import { itemOf } from '../../story/story';
import { capitalise } from '../../util/text/prose';
import type { StockVerb } from '../vocabulary/stock-verbs';
import { PLACES } from '../vocabulary/words';
import type { Move } from './commands';
import { findItem, notCarried, notHere } from './find-item';
import { storyText } from './narration/story-text';
import { descriptionOf } from './narration/values';
import { monsterIsHere, theItem } from './narration/names';
import { otherPlaceIn } from './other-places';
import { note, refused, told, type Outcome } from './outcome';
import { monsterAt } from './state';
import type { Surroundings } from './surroundings';

// Each built-in command turns its noun into a move, a finished answer, or `null` for the stock reply.

export type BuiltInResult = Move | Outcome | null;
type BuiltIn = (scene: Surroundings, noun: string | null) => BuiltInResult;

const take: BuiltIn = (scene, noun) => {
  if (noun === null) return null;
  const item = findItem(scene.story, noun, scene.lying);
  if (item !== null) return typeof item === 'number' ? { type: 'take', item } : item;
  const thing = scene.find(noun);
  if (scene.calls(noun, scene.held)) {
    return refused(`You already have ${'name' in thing ? thing.name : `the ${noun}`}.`);
  }
  const isFoe = 'kind' in thing && thing.kind === 'monster';
  return isFoe ? refused(`${capitalise(thing.name)} would not come quietly.`) : null;
};

const drop: BuiltIn = (scene, noun) => {
  if (noun === null) return null;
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
  const seen = told(note(`You see ${descriptionOf(story, state, thing.item)}.`));
  return read(scene, noun) ?? (itemOf(story, thing.item).isFixed ? null : seen);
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

const wait: BuiltIn = () => told(note('Time passes.'));

export const BUILT_INS: Record<NonNullable<StockVerb['means']>, BuiltIn> = {
  take,
  drop,
  examine,
  read,
  fight,
  drink,
  sweep: clean,
  wait,
};
