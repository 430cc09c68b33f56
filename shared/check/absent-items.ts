import type { LoadedStory } from '../formats/load-story';
import type { StoryRule } from '../engine/game/move-access';
import { mayRise } from '../story/rules/access';
import { accessOf, type Rule } from '../story/rules/meaning';
import { diagnose, type Diagnostic } from '../story/diagnostics';
import { itemOf, type Story } from '../story/story';
import { vertexNoun } from '../story/traits';
import { hidesPart } from './left-out';
import { forEachRule } from './each-rule';

/** What a story provides anywhere, whether or not the player can get there. */
export interface Supplies {
  /** The items that can be carried. */
  readonly items: ReadonlySet<number>;
  /** Those, and the fixed ones that lie somewhere or are put there. */
  readonly present: ReadonlySet<number>;
  /** The items that some effect puts somewhere. */
  readonly moved: ReadonlySet<number>;
  /** The flags and counters that some effect changes. */
  readonly variables: ReadonlySet<number>;
  readonly hasBroom: boolean;
}

export function suppliesOf(story: Story): Supplies {
  const items = new Set(story.carried);
  const [present, moved, variables] = [new Set<number>(), new Set<number>(), new Set<number>()];
  const note = (rule: StoryRule): void => {
    if (rule.effects.length === 0) return;
    for (const write of accessOf(rule).writes) {
      if (write.part === 'variable') variables.add(write.key);
      else if (write.part === 'lying') moved.add(write.key);
      else if (write.part === 'carried' && mayRise(write)) items.add(write.key);
    }
  };
  if (story.potion !== null && story.hero?.potions) items.add(story.potion);
  story.actions.forEach(note);
  for (const vertex of story.byId) {
    for (const item of vertex.items) present.add(item);
    vertex.adjacent.forEach(note);
    vertex.actions.forEach(note);
    note(vertex);
    vertex.monsters.forEach(note);
    for (const item of vertex.monsters.flatMap(({ drops }) => drops)) present.add(item);
  }
  for (const item of [...items, ...moved]) present.add(item);
  for (const item of present) if (!itemOf(story, item).isFixed) items.add(item);
  const hasBroom = story.brooms.some((broom) => items.has(broom));
  return { items, present, moved, variables, hasBroom };
}

/** The items that a rule asks after in vain. An effect asks for nothing: `put` finds its own. */
function lackedBy(rule: Rule, { items, present }: Supplies): number[] {
  const isDropping = 'verb' in rule && rule.verb === 'drop';
  return accessOf({ ...rule, effects: [] }).reads.flatMap(({ part, key }) => {
    if (part === 'carried' || (isDropping && key === rule.item && part === 'at-hand')) {
      return items.has(key) ? [] : key;
    }
    return (part === 'at-hand' || part === 'lying') && !present.has(key) ? key : [];
  });
}

/** One diagnostic for each item, where it is first asked after. */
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
  // The item may be in what was left out.
  if (draft.reportsUnplacedItems || earlier.some(hidesPart)) return [];
  const supplies = suppliesOf(story);
  const lacks = firstLacks(loaded, supplies);
  const found = [...lacks.values()];
  const isBroomReported =
    story.brooms.some((broom) => lacks.has(broom)) ||
    earlier.some(({ code }) => code === 'unknown-item');
  return supplies.hasBroom || isBroomReported ? found : [...found, ...noBroom(loaded, supplies)];
}
