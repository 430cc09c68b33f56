import type { ShownThing, View } from '../../../shared/engine/game/view';
import { groupBy } from '../../../shared/util/group-by';

type ThingSection = 'Here' | 'Nearby' | 'Inventory';
export type Section = 'Hero' | 'Stats' | 'Exits' | ThingSection;
type NestedRow = Readonly<{ depth: number; key: string }>;

/** The things that each section lists. Scenery that can only be examined is Nearby. */
export function thingsIn({ here, scenery, inventory }: View): Record<ThingSection, ShownThing[]> {
  const isPlain = ({ hasMoves, within }: ShownThing): boolean => !hasMoves && !within;
  return {
    Here: [...here, ...scenery.filter((thing) => !isPlain(thing))],
    Nearby: scenery.filter(isPlain),
    Inventory: [...inventory],
  };
}

/** Orders things so that each holder is followed by its contents. `key` tells alike things apart. */
export function nest(things: readonly ShownThing[]): (ShownThing & NestedRow)[] {
  const contents = groupBy(things, ({ within }) => within?.name);
  const counts = new Map<string, number>();
  const rows: (ShownThing & NestedRow)[] = [];
  const add = (holder: string | undefined, depth: number): void =>
    contents.get(holder)?.forEach((thing) => {
      const count = counts.get(thing.name) ?? 0;
      counts.set(thing.name, count + 1);
      rows.push({ ...thing, depth, key: `${count} ${thing.name}` });
      add(thing.name, depth + 1);
    });
  add(undefined, 0);
  return rows;
}

/** The sections of the side panel that this story has just now, in order. */
export function sectionsOf(view: View): Section[] {
  const { hero, exits, hasItems, controls } = view;
  const { Here: here, Nearby: scenery, Inventory: inventory } = thingsIn(view);
  const lists = (things: View['here']): boolean =>
    hasItems && (controls !== 'keys' || things.length > 0);
  const sections: (Section | false)[] = [
    hero !== null && 'Hero',
    view.counters.length > 0 && 'Stats',
    exits !== null && 'Exits',
    lists(here) && 'Here',
    scenery.length > 0 && 'Nearby',
    (view.isScriptInventory ?? lists(inventory)) && 'Inventory',
  ];
  return sections.filter((section) => section !== false);
}
