import { itemOf, vertexOf, type Story } from '../../../story/story';
import { isDirection, type Direction } from '../../../story/directions';
import { capitalise, isPlural, listOf } from '../../../util/text/prose';
import {
  contentsInReach,
  contentsOf,
  isClosed,
  isInState,
  withContents,
  type GameState,
} from '../state';
import { aboutItem, isMany, tally, theItem } from './names';
import { descriptionOf } from './values';

// The sentences for what things hold, the states that they are in, and people who walk about.

/** The states that a list of things mentions, as in "a lamp (providing light)". It may be empty. */
export function remarkOn(story: Story, state: GameState, item: number): string {
  const { isLight, flags, holds } = itemOf(story, item);
  const isOn = isInState(story, state, item, 'on');
  const remarks = [
    isLight ? (isOn || !('on' in flags)) && 'providing light' : isOn && 'switched on',
    isInState(story, state, item, 'worn') && 'worn',
    holds === 'in' && isClosed(story, state, item) && 'closed',
  ].filter(Boolean);
  return remarks.length === 0 ? '' : ` (${remarks.join(', ')})`;
}

/** Some items as a list in prose: "a coat (worn) and a coin (2 of them)". */
export function listThings(story: Story, state: GameState, items: readonly number[]): string {
  const things = tally(items).map(([item, count]) => {
    const remark = count > 1 ? ` (${count} of them)` : remarkOn(story, state, item);
    return descriptionOf(story, state, item) + remark;
  });
  return listOf(things, 'and');
}

/** What a list shows of the things in or on a holder. Scenery is never listed. */
export function listedIn(story: Story, state: GameState, holder: number): number[] {
  return contentsInReach(story, state, holder).filter((item) => !itemOf(story, item).isFixed);
}

/** A sentence such as "On the table are a lamp and a mug." for each of the items that has contents to show. */
export function tellContents(story: Story, state: GameState, items: readonly number[]): string[] {
  return items.flatMap((holder) => {
    const listed = listedIn(story, state, holder);
    const [first] = listed;
    if (first === undefined) return [];
    const { holds, walk } = itemOf(story, holder);
    const things = listThings(story, state, listed);
    if (walk) return `${aboutItem(story, holder, '# is carrying')} ${things}.`;
    const isSeveral = new Set(listed).size > 1 || isPlural(descriptionOf(story, state, first));
    return `${capitalise(`${holds}`)} ${theItem(story, holder)} ${isSeveral ? 'are' : 'is'} ${things}.`;
  });
}

/** What a close look adds about an item: whether it is open, on or worn, and what it holds. */
export function tellCondition(story: Story, state: GameState, item: number): string[] {
  const { flags, holds, walk } = itemOf(story, item);
  const isShut = isClosed(story, state, item);
  const isEmpty = holds === 'in' && !isShut && !walk && contentsOf(story, state, item).length === 0;
  const states = [
    'open' in flags && (isShut ? 'closed' : 'open'),
    isEmpty && 'empty',
    'on' in flags && (isInState(story, state, item, 'on') ? 'on' : 'off'),
  ].filter((each) => each !== false);
  const isWorn = isInState(story, state, item, 'worn');
  return [
    ...(states.length > 0 ? [aboutItem(story, item, `# is ${listOf(states, 'and')}.`)] : []),
    ...(isWorn ? [aboutItem(story, item, 'You are wearing #.')] : []),
    ...tellContents(story, state, withContents(story, state, [item])),
  ];
}

/** The answer to `search` or `look in`, or `null` if the item is no holder or holds only scenery. */
export function tellSearch(story: Story, state: GameState, item: number): string | null {
  const { holds, walk } = itemOf(story, item);
  if (!holds) return null;
  if (holds === 'in' && isClosed(story, state, item)) return aboutItem(story, item, '# is closed.');
  if (!walk && contentsOf(story, state, item).length === 0)
    return aboutItem(story, item, holds === 'in' ? '# is empty.' : 'There is nothing on #.');
  return tellContents(story, state, withContents(story, state, [item])).join('\n') || null;
}

/** Where something lies that is reached by a direction which is not on the compass. */
export const BEARINGS: Partial<Record<Direction, string>> = {
  up: 'above',
  down: 'below',
  in: 'inside',
  out: 'outside',
};

/** The direction of a link from one vertex to another, if there is one. */
export function directionTo(story: Story, from: number, to: number): Direction | undefined {
  const links = vertexOf(story, from).adjacent.filter((link) => link.to === to);
  return links.map(({ verb }) => verb).find(isDirection);
}

/** Tells that a walker has come from, or gone to, the `other` vertex. */
export function tellWalk(
  story: Story,
  { at }: GameState,
  walker: number,
  other: number,
  isLeaving: boolean,
): string {
  const way = directionTo(story, at, other);
  const bearing = way && (BEARINGS[way] ?? `the ${way}`);
  const going = way && way in BEARINGS ? ['head', ` ${way}`] : ['leave', way && ` to ${bearing}`];
  const [verb, rest = ''] = isLeaving ? going : ['arrive', way && ` from ${bearing}`];
  return aboutItem(story, walker, `# ${verb}${isMany(story, walker) ? '' : 's'}${rest}.`);
}
