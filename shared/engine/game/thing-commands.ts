import type { Direction } from '../../story/directions';
import type { ItemState } from '../../story/rules/syntax-tree';
import { itemOf, vertexOf } from '../../story/story';
import { familyOf } from '../vocabulary/stock-verbs';
import { itemsCalled, vocabularyOf } from '../vocabulary/vocabulary';
import { SELF } from '../vocabulary/words';
import type { Move } from './commands';
import { isDark, valueOf } from './conditions';
import { askForNoun, askWhich, findItem } from './find-item';
import { sourcesOf } from './items';
import { aboutItem, hasWorkingThings, theItem } from './narration/names';
import { directionTo } from './narration/things';
import { asked, refused, type Outcome } from './outcome';
import { contentsInReach, isClosed, isInState, withContents } from './state';
import type { Sentence } from './story-verbs';
import type { Surroundings } from './surroundings';
import { encloses } from './whereabouts';

// Turns sentences about doors, holders, clothes and switches into the moves of thing-moves.ts. Where
// the thing named has no such part, each gives `null`, so that the stock reply is used.

export type BuiltInResult = Move | Outcome | null;
export type BuiltIn = (scene: Surroundings, noun: string | null, said: Sentence) => BuiltInResult;

type ItemTest = (item: number) => boolean;

/**
 * The item in reach that a noun means, of those that are `suitable`. If several fit, a `likely` one
 * is preferred: `open door` means the door that is closed. If that leaves several, the player is asked.
 */
function pick(
  scene: Surroundings,
  noun: string | null,
  suitable: ItemTest,
  likely = suitable,
): number | Outcome | null {
  if (noun === null) return null;
  const inReach = [...scene.lying, ...scene.held];
  const fitting = itemsCalled(vocabularyOf(scene.story), noun, inReach).filter(suitable);
  const best = fitting.some(likely) ? fitting.filter(likely) : fitting;
  return best.length > 1 ? askWhich(scene.story, best) : (best[0] ?? null);
}

export function holderCalled(scene: Surroundings, noun: string | null): number | Outcome | null {
  return pick(scene, noun, (item) => itemOf(scene.story, item).holds !== null);
}

type Toggle = 'open' | 'close' | 'lock' | 'unlock' | 'wear' | 'take off' | 'turn on' | 'turn off';

/** A command that brings a state about or, if `isWanted` is false, ends it. */
function toggling(type: Toggle, how: ItemState, isWanted: boolean): BuiltIn {
  return (scene, noun, { verb, preposition, second }) => {
    const { story, state } = scene;
    // The stock reply to a lone `turn off` is that for `stop`.
    if (noun === null && verb.endsWith(' off') && hasWorkingThings(story)) return askForNoun(verb);
    const item = pick(
      scene,
      noun,
      (each) => how in itemOf(story, each).flags,
      (each) => isInState(story, state, each, how) !== isWanted,
    );
    if (typeof item !== 'number') return item;
    if (verb === 'switch' && isInState(story, state, item, 'on')) return { type: 'turn off', item };
    const isLocked = isInState(story, state, item, 'locked');
    const meant = type === 'open' && isLocked && preposition === 'with' ? 'unlock' : type;
    if (second === null || meant !== (isLocked ? 'unlock' : 'lock')) return { type, item };
    const { key } = itemOf(story, item);
    if (pick(scene, second, (each) => each === key) !== null) return { type: meant, item };
    const tool = scene.find(second);
    if ('result' in tool) return tool;
    return refused(`You cannot ${meant} ${theItem(story, item)} with ${tool.name}.`);
  };
}

export const TOGGLING: Record<Toggle, BuiltIn> = {
  open: toggling('open', 'open', true),
  close: toggling('close', 'open', false),
  lock: toggling('lock', 'locked', true),
  unlock: toggling('unlock', 'locked', false),
  wear: toggling('wear', 'worn', true),
  'take off': toggling('take off', 'worn', false),
  'turn on': toggling('turn on', 'on', true),
  'turn off': toggling('turn off', 'on', false),
};

/** Reads `drop key in chest` and `set mug on table` as `put`, and `try key in door` as `unlock`. */
export function rephrased(scene: Surroundings, said: Sentence): Sentence | null {
  const { verb, noun, preposition, second } = said;
  const isPlace = (preposition === 'in' || preposition === 'on') && scene.calls(second ?? '');
  if (!isPlace || !hasWorkingThings(scene.story)) return null;
  const family = familyOf(verb);
  if (family === 'drop' || verb === 'set' || verb === 'leave') return { ...said, verb: 'put' };
  const isLocked: ItemTest = (item) => isInState(scene.story, scene.state, item, 'locked');
  const isUnlocking = ['use', 'turn'].includes(family) && pick(scene, second, isLocked) !== null;
  return isUnlocking ? { verb: 'unlock', noun: second, preposition: 'with', second: noun } : null;
}

/** The verb of the link through the door that a noun names. */
export function wayThrough(scene: Surroundings, noun: string): string | null {
  const door = pick(scene, noun, (item) => itemOf(scene.story, item).isDoor);
  const { adjacent } = vertexOf(scene.story, scene.state.at);
  return adjacent.find(({ through, verb }) => verb && through === door)?.verb ?? null;
}

/** The direction in which the walker that a noun names has just left, for `follow keeper`. */
export function wayAfter({ story, state }: Surroundings, noun: string): Direction | undefined {
  const [walker] = itemsCalled(vocabularyOf(story), noun, story.walkers);
  const walk = walker === undefined ? null : itemOf(story, walker).walk;
  if (!walk || isDark(story, state)) return undefined;
  const step = valueOf(story, state, walk.variable);
  const [last, now] = [walk.route.at(step - 1), walk.route[step]];
  return last === state.at && now !== undefined ? directionTo(story, last, now) : undefined;
}

/** The one holder in reach that the item could go to, or else a question. */
function onlyHolderFor(
  { story, state, lying, held }: Surroundings,
  item: number,
): number | Outcome {
  const [only, other] = [...lying, ...held].filter((each) => {
    const { holds, walk } = itemOf(story, each);
    return holds && !walk && !encloses(story, state, item, each);
  });
  const isPlain = only !== undefined && other === undefined;
  return isPlain ? only : asked(`Where do you want to put ${theItem(story, item)}?`);
}

/** Handles `put X in Y` and `put X on Y`. The preposition `to` stands for whichever suits the holder. */
export const put: BuiltIn = (scene, noun, said) => {
  const { story } = scene;
  const { preposition, second } = said;
  if (preposition === 'on' && SELF.has(second ?? '')) return TOGGLING.wear(scene, noun, said);
  if (story.holders.length === 0 || !/^(in|on|to)$/.test(preposition ?? 'to')) return null;
  const item = pick(
    scene,
    noun,
    () => true,
    (each) => scene.held.includes(each),
  );
  if (typeof item !== 'number') return item;
  const target = second === null ? onlyHolderFor(scene, item) : holderCalled(scene, second);
  if (typeof target !== 'number') return target;
  const { holds } = itemOf(story, target);
  if (preposition === holds || (preposition ?? 'to') === 'to') return { type: 'put', item, target };
  return refused(`Things go ${holds} ${theItem(story, target)}, not ${preposition} it.`);
};

/** Handles `take X from Y` where Y is a holder. */
export const takeFrom: BuiltIn = (scene, noun, { second }) => {
  const { story, state } = scene;
  const holder = holderCalled(scene, second);
  if (typeof holder !== 'number' || noun === null) return null;
  const { holds } = itemOf(story, holder);
  if (holds === 'in' && isClosed(story, state, holder))
    return refused(aboutItem(story, holder, '# is closed.'));
  const inside = withContents(story, state, contentsInReach(story, state, holder));
  const item = findItem(story, noun, inside);
  if (typeof item === 'number') {
    const sources = sourcesOf(story, state, item);
    const source = [holder, ...inside].find((each) => sources.includes(each));
    return sources.length > 1 ? { type: 'take', item, source } : { type: 'take', item };
  }
  if (item !== null) return item;
  const other = findItem(story, noun, scene.lying);
  if (typeof other !== 'number') return null;
  return refused(`${aboutItem(story, other, '# is not')} ${holds} ${theItem(story, holder)}.`);
};
