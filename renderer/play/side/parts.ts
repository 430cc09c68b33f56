import type { View } from '../../../shared/game/view';

export type PartTitle = 'Hero' | 'Exits' | 'Here' | 'Inventory';

/** The parts of the side panel that this story has just now, in order. */
export function partsOf({ hero, exits, hasItems, here, inventory, controls }: View): PartTitle[] {
  const lists = (things: View['here']): boolean =>
    hasItems && (controls !== 'keys' || things.length > 0);
  const parts: (PartTitle | false)[] = [
    hero !== null && 'Hero',
    exits !== null && 'Exits',
    lists(here) && 'Here',
    lists(inventory) && 'Inventory',
  ];
  return parts.filter((part) => part !== false);
}
