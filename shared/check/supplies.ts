import { mayRise } from '../rules/access';
import { accessOf } from '../rules/meaning';
import type { Action, Link, Story } from '../story/story';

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
