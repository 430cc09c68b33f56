import { Supplies } from '../explorer/analysis/supplies';
import { isOfItem } from '../story/rules/access';
import { accessOf, type Rule } from '../story/rules/meaning';
import type { DraftPath } from '../story/draft';
import { itemOf } from '../story/story';
import { vertexNoun } from '../story/traits';
import { forEachRule } from './each-rule';
import type { CheckContext } from './check-context';

/** The items that a rule needs and the story lacks. Effects need none, since `put` can create one. */
function lackedBy(rule: Rule, { items, present }: Supplies): number[] {
  const isDropping = 'verb' in rule && rule.verb === 'drop';
  return accessOf({ ...rule, effects: [] }).reads.flatMap((read) => {
    const { part, key } = read;
    if (part === 'carried' || (isDropping && key === rule.item && part === 'at-hand')) {
      return items.has(key) ? [] : key;
    }
    return isOfItem(read) && !present.has(key) ? key : [];
  });
}

/** For each item that the story lacks, the first rule that needs it. */
function firstNeeds(context: CheckContext, supplies: Supplies): Map<number, DraftPath> {
  const needs = new Map<number, DraftPath>();
  if (supplies.items.size === context.story.items.length) return needs;
  forEachRule(context, (rule, _owner, pathOf) => {
    for (const item of lackedBy(rule, supplies)) if (!needs.has(item)) needs.set(item, pathOf());
  });
  for (const { name, key } of context.story.items) {
    if (key !== null && !supplies.items.has(key) && !needs.has(key))
      needs.set(key, ['$items', name, 'key']);
  }
  return needs;
}

/** Finds items that are tested but nowhere to be had, and dirt with no broom to sweep it. */
export function absentItems(context: CheckContext): void {
  const { story, draft, incomplete, verticesWith, report } = context;
  if (story.items.length === 0 && !story.uses.dirt) return;
  // The item may be in a part of the story that could not be read.
  if (draft.reportsUnplacedItems || incomplete.size > 0) return;
  const supplies = new Supplies(story);
  const lacks = firstNeeds(context, supplies);
  for (const [item, at] of lacks) {
    const { name } = itemOf(story, item);
    if (supplies.present.has(item)) report('item-is-fixed', at, name);
    else report('item-never-found', at, vertexNoun(story), name);
  }

  const dirty = story.byId.find((vertex) => vertex.dirty);
  if (!dirty || supplies.hasBroom) return;
  if (story.brooms.some((broom) => lacks.has(broom)) || verticesWith('unknown-item').size > 0)
    return;
  const fixed = story.brooms.find((broom) => supplies.present.has(broom));
  if (fixed === undefined) report('no-broom', [dirty.name, 'dirty'], vertexNoun(story), dirty.name);
  else report('item-is-fixed', [dirty.name, 'dirty'], itemOf(story, fixed).name);
}
