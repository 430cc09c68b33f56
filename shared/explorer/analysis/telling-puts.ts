import type { Move } from '../../engine/game/commands';
import { standInsAnywhere } from '../../engine/game/move-access';
import { mayFall, mayRise } from '../../story/rules/access';
import { FORCED, isUnique, itemOf, type Story } from '../../story/story';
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
  const isMade = writes.some((write) => write.part !== 'lying' && !write.holder && mayRise(write));
  const isOne =
    isUnique(itemOf(story, item)) || (!isMade && (index.startingItems.get(item) ?? 0) <= 1);
  // A `put` effect finds a single thing anywhere. It writes `carried`, and straight afterwards `lying`.
  return writes.some(
    (write, at) =>
      write.part === 'carried' && mayFall(write) && !(isOne && writes[at + 1]?.part === 'lying'),
  );
}

/** Adds the puts that matter to the relevance's holdings. Gives whether any was new. */
export function addTellingPuts(story: Story, relevance: Relevance): boolean {
  const { holdings, harmfulItems, exposed, supplies } = relevance;
  if (story.holders.length === 0) return false;
  const eventful = new Set(story.holders.filter((each) => isEventful(story, relevance, each)));
  // One move takes or drops a whole bag, which matters if something happens between two moves.
  const countsMoves =
    story.everyTurn.length > 0 ||
    story.byId.some(({ adjacent }) => adjacent.some(({ verb }) => verb === FORCED));

  /** Gives the test of whether it matters to put an item in or on a holder. */
  function testFor(item: number): (target: number) => boolean {
    const hasStandIn = (move: Move): boolean => standInsAnywhere(story, move).length > 0;
    // A put gets round an action that stands in for dropping.
    const isKept = standInsAnywhere(story, { type: 'drop', item }).some(
      ({ verb }) => verb === 'drop',
    );
    const isHarmful = harmfulItems.has(item);
    if (relevance.keepsEverything || isKept || (isHarmful && isFoundInHolders(story, item)))
      return () => true;
    // A bag can move a thing that the player could not move by itself.
    const isAwkward =
      isHarmful &&
      (itemOf(story, item).isFixed ||
        hasStandIn({ type: 'take', item }) ||
        story.holders.some((target) => hasStandIn({ type: 'put', item, target })));
    return (target) => {
      const around = [target, ...holdings.holdersOf(target)];
      if (relevance.soughtIn.get(target)?.has(item) || around.some((each) => eventful.has(each)))
        return true;
      const hasLid = around.some((each) => holdings.lidOf(each) !== undefined);
      const isBag = supplies.items.has(target);
      return (
        isHarmful && (isBag ? hasLid || countsMoves || isAwkward : hasLid && exposed.has(item))
      );
    };
  }

  let isAnyNew = false;
  for (const item of relevance.items) {
    if (!itemOf(story, item).isDroppable || !supplies.items.has(item)) continue;
    const known = new Set([item, ...holdings.targetsOf(item)]);
    for (const target of story.holders.filter((each) => !known.has(each)).filter(testFor(item))) {
      holdings.addTarget(item, target);
      isAnyNew = true;
    }
  }
  return isAnyNew;
}
