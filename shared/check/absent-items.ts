import type { LoadedStory } from '../formats/load-story';
import { mayRise } from '../rules/access';
import { accessOf, type Rule } from '../rules/meaning';
import { diagnose, type Diagnostic, type Location } from '../story/diagnostics';
import { itemOf, type Action, type Link, type Story } from '../story/story';
import { hidesPart } from './left-out';
import { linkLocator } from './links';

/** What a story provides anywhere, whether or not the player can get there. */
export interface Supplies {
  readonly items: ReadonlySet<number>;
  /** The flags and counters that some effect changes. */
  readonly variables: ReadonlySet<number>;
  readonly hasBroom: boolean;
}

export function suppliesOf(story: Story): Supplies {
  const items = new Set(story.carried);
  const variables = new Set<number>();
  const note = (rule: Link | Action): void => {
    if (rule.effects.length === 0) return;
    for (const write of accessOf(rule).writes) {
      if (write.part === 'variable') variables.add(write.key);
      else if (write.part === 'carried' && mayRise(write)) items.add(write.key);
    }
  };
  if (story.potion !== null && story.hero?.potions) items.add(story.potion);
  story.actions.forEach(note);
  for (const vertex of story.byId) {
    for (const item of vertex.items) items.add(item);
    vertex.adjacent.forEach(note);
    vertex.actions.forEach(note);
  }
  return { items, variables, hasBroom: story.brooms.some((broom) => items.has(broom)) };
}

function itemsIn(rule: Rule): number[] {
  const { reads } = accessOf(rule);
  return reads.flatMap(({ part, key }) => (part === 'carried' || part === 'at-hand' ? key : []));
}

/** Where each of the items is first tested. */
function firstTests({ story, draft }: LoadedStory, items: Set<number>): Map<number, Location> {
  const tests = new Map<number, Location>();
  const locateLink = linkLocator(draft);
  const note = (tested: readonly number[], locate: () => Location): void => {
    for (const item of tested) if (items.has(item) && !tests.has(item)) tests.set(item, locate());
  };
  const noteActions = (actions: readonly Action[], owner: string): void => {
    for (const action of actions) {
      note(itemsIn(action), () => draft.locate([owner, 'actions', action.entry]));
    }
  };
  for (const { name, adjacent, details, actions } of story.byId) {
    adjacent.forEach((rule, at) => note(itemsIn(rule), () => locateLink(name, at)));
    details.forEach((rule, at) => note(itemsIn(rule), () => draft.locate([name, 'details', at])));
    noteActions(actions, name);
  }
  noteActions(story.actions, '$story');
  return tests;
}

function noBroom({ story, draft }: LoadedStory): Diagnostic[] {
  const dirty = story.byId.find((vertex) => vertex.dirty);
  return dirty ? [diagnose('no-broom', draft.locate([dirty.name, 'dirty']), dirty.name)] : [];
}

/** Finds items that are tested but nowhere to be had, and dirt with no broom to sweep it. */
export function absentItems(loaded: LoadedStory, earlier: readonly Diagnostic[]): Diagnostic[] {
  const { story, draft } = loaded;
  if (story.items.length === 0 && !story.uses.dirt) return [];
  // The item may be in what was left out.
  if (draft.reportsUnplacedItems || earlier.some(hidesPart)) return [];
  const supplies = suppliesOf(story);
  const absent = new Set([...story.items.keys()].filter((item) => !supplies.items.has(item)));
  const tests = absent.size > 0 ? firstTests(loaded, absent) : new Map<number, Location>();
  const found = [...tests].map(([item, at]) =>
    diagnose('item-never-found', at, itemOf(story, item).name),
  );
  const isBroomReported =
    story.brooms.some((broom) => tests.has(broom)) ||
    earlier.some(({ code }) => code === 'unknown-item');
  return supplies.hasBroom || isBroomReported ? found : [...found, ...noBroom(loaded)];
}
