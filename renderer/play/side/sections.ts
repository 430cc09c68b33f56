import type { View } from '../../../shared/game/view';

export type Section = 'Hero' | 'Exits' | 'Here' | 'Inventory';

/** The sections of the side panel that this story has just now, in order. */
export function sectionsOf({ hero, exits, hasItems, here, inventory, controls }: View): Section[] {
  const lists = (things: View['here']): boolean =>
    hasItems && (controls !== 'keys' || things.length > 0);
  const sections: (Section | false)[] = [
    hero !== null && 'Hero',
    exits !== null && 'Exits',
    lists(here) && 'Here',
    lists(inventory) && 'Inventory',
  ];
  return sections.filter((section) => section !== false);
}
