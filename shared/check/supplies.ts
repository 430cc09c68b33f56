import type { Effect } from '../story/rules';
import type { Story } from '../story/story';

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
  const note = ({ effects }: { readonly effects: readonly Effect[] }): void => {
    for (const effect of effects) {
      if ('variable' in effect) variables.add(effect.variable);
      else if (effect.type === 'give') items.add(effect.item);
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
