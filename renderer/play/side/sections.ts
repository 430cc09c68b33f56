import type { View } from '../../../shared/engine/game/view';

export type Section = 'Hero' | 'Stats' | 'Exits' | 'Here' | 'Nearby' | 'Inventory';

/** The sections of the side panel that this story has just now, in order. */
export function sectionsOf(view: View): Section[] {
  const { hero, exits, hasItems, here, scenery, inventory, controls } = view;
  const lists = (things: View['here']): boolean =>
    hasItems && (controls !== 'keys' || things.length > 0);
  const sections: (Section | false)[] = [
    hero !== null && 'Hero',
    view.counters.length > 0 && 'Stats',
    exits !== null && 'Exits',
    lists(here) && 'Here',
    scenery.length > 0 && 'Nearby',
    lists(inventory) && 'Inventory',
  ];
  return sections.filter((section) => section !== false);
}
