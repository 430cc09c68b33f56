import type { LoadedStory } from '../formats/load-story';
import { Supplies } from '../explorer/analysis/supplies';
import { accessOf, type Rule } from '../story/rules/meaning';
import { diagnose, type Diagnostic } from '../story/diagnostics';
import { itemOf } from '../story/story';
import { vertexNoun } from '../story/traits';
import { hidesPart } from './left-out';
import { forEachRule } from './each-rule';

/** The items that a rule needs and the story lacks. Effects need none, since `put` can create one. */
function lackedBy(rule: Rule, { items, present }: Supplies): number[] {
  const isDropping = 'verb' in rule && rule.verb === 'drop';
  return accessOf({ ...rule, effects: [] }).reads.flatMap(({ part, key }) => {
    if (part === 'carried' || (isDropping && key === rule.item && part === 'at-hand')) {
      return items.has(key) ? [] : key;
    }
    return (part === 'at-hand' || part === 'lying') && !present.has(key) ? key : [];
  });
}

/** One diagnostic for each item, at the first rule that needs it. */
function firstLacks(loaded: LoadedStory, supplies: Supplies): Map<number, Diagnostic> {
  const found = new Map<number, Diagnostic>();
  if (supplies.items.size === loaded.story.items.length) return found;
  forEachRule(loaded, (rule, _owner, locate) => {
    for (const item of lackedBy(rule, supplies)) {
      if (found.has(item)) continue;
      const { name } = itemOf(loaded.story, item);
      const problem = supplies.present.has(item)
        ? diagnose('item-is-fixed', locate(), name)
        : diagnose('item-never-found', locate(), vertexNoun(loaded.story), name);
      found.set(item, problem);
    }
  });
  return found;
}

function noBroom({ story, draft }: LoadedStory, { present }: Supplies): Diagnostic[] {
  const dirty = story.byId.find((vertex) => vertex.dirty);
  if (!dirty) return [];
  const at = draft.locate([dirty.name, 'dirty']);
  const fixed = story.brooms.find((broom) => present.has(broom));
  return fixed === undefined
    ? [diagnose('no-broom', at, vertexNoun(story), dirty.name)]
    : [diagnose('item-is-fixed', at, itemOf(story, fixed).name)];
}

/** Finds items that are tested but nowhere to be had, and dirt with no broom to sweep it. */
export function absentItems(loaded: LoadedStory, earlier: readonly Diagnostic[]): Diagnostic[] {
  const { story, draft } = loaded;
  if (story.items.length === 0 && !story.uses.dirt) return [];
  // The item may be in a part of the story that could not be read.
  if (draft.reportsUnplacedItems || earlier.some(hidesPart)) return [];
  const supplies = new Supplies(story);
  const lacks = firstLacks(loaded, supplies);
  const found = [...lacks.values()];
  const isBroomReported =
    story.brooms.some((broom) => lacks.has(broom)) ||
    earlier.some(({ code }) => code === 'unknown-item');
  return supplies.hasBroom || isBroomReported ? found : [...found, ...noBroom(loaded, supplies)];
}
