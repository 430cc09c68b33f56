import type { Move } from '../../engine/game/commands';
import { standInsAnywhere } from '../../engine/game/move-access';
import { mayFall } from '../../story/rules/access';
import { FORCED, itemOf, type Story } from '../../story/story';
import type { Relevance } from './relevance';
import { ruleIndexOf } from './rule-index';

// Putting a thing in or on a holder is nearly always the same as dropping it there, or as keeping it
// if the holder is carried. The searches try only the puts that a rule or a lid can tell from those.

/** Whether something can happen to a holder that would not happen to a floor. */
function isEventful(story: Story, relevance: Relevance, holder: number): boolean {
  const index = ruleIndexOf(story);
  const { walk, isDoor } = itemOf(story, holder);
  const lid = relevance.holdings.lidOf(holder);
  const closings = lid === undefined ? [] : index.writersOf({ part: 'variable', key: lid });
  return (
    walk !== null ||
    isDoor ||
    relevance.harmfulItems.has(holder) ||
    index.writersOf({ part: 'carried', key: holder }).length > 0 ||
    closings.some(
      ([{ source }, { to }]) =>
        to?.[0] === 0 &&
        (!('type' in source) || relevance.uses.get(holder)?.some(({ type }) => type === 'close')),
    )
  );
}

/** Whether an effect treats the item differently in a holder. `remove` spares a thing on the floor. */
function isFoundInHolders(story: Story, item: number): boolean {
  const index = ruleIndexOf(story);
  const writes = index.writersOf({ part: 'carried', key: item }).map(([, write]) => write);
  const isOne = index.isSingle(item);
  // A `put` effect finds a single thing anywhere. It writes `carried`, and straight afterwards `lying`.
  return writes.some(
    (write, at) =>
      write.part === 'carried' && mayFall(write) && !(isOne && writes[at + 1]?.part === 'lying'),
  );
}

/** Whether a bag can move the item in a way that the player could not move it by itself. */
function isAwkward(story: Story, item: number): boolean {
  const moves: Move[] = story.holders.map((target) => ({ type: 'put', item, target }));
  return (
    itemOf(story, item).isFixed ||
    [{ type: 'take', item } as const, ...moves].some(
      (move) => standInsAnywhere(story, move).length > 0,
    )
  );
}

/** Adds the puts that matter to the relevance's holdings. Gives whether any was new. */
export function addTellingPuts(story: Story, relevance: Relevance): boolean {
  const { holdings, harmfulItems, exposed, soughtIn, supplies, keepsEverything } = relevance;
  if (story.holders.length === 0) return false;
  const eventful = holdings.within(
    story.holders.filter((each) => isEventful(story, relevance, each)),
  );
  const lidded = holdings.within(
    story.holders.filter((each) => holdings.lidOf(each) !== undefined),
  );
  // One move takes or drops a whole bag, which matters if something happens between two moves.
  const countsMoves =
    relevance.isTimed ||
    story.byId.some(({ adjacent }) => adjacent.some(({ verb }) => verb === FORCED));

  // Only a thing in a bag is both had and there for a `take` action.
  const taken = new Set([...relevance.effective].map(({ verb, item }) => verb === 'take' && item));

  function targetsFor(item: number): Iterable<number> {
    // A put gets round an action that stands in for dropping.
    const standIns = standInsAnywhere(story, { type: 'drop', item });
    if (keepsEverything || standIns.some(({ verb }) => verb === 'drop')) return story.holders;
    // Keeping any other item is never worse, so a put of one matters only as a trap.
    if (!harmfulItems.has(item)) return eventful;
    if (isFoundInHolders(story, item)) return story.holders;
    const anyBagTells = countsMoves || taken.has(item) || isAwkward(story, item);
    return story.holders.filter((holder) => {
      if (eventful.has(holder) || soughtIn.get(holder)?.has(item)) return true;
      return supplies.items.has(holder)
        ? anyBagTells || lidded.has(holder)
        : exposed.has(item) && lidded.has(holder);
    });
  }

  let isAnyNew = false;
  for (const item of relevance.items) {
    if (!itemOf(story, item).isDroppable || !supplies.items.has(item)) continue;
    for (const target of targetsFor(item)) if (holdings.addTarget(item, target)) isAnyNew = true;
  }
  return isAnyNew;
}
