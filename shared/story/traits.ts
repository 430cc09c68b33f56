import type { Story } from './story';

export type VertexNoun = 'page' | 'place';

/** What a vertex is called on screen and in messages. */
export function vertexNoun({ controls }: Pick<Story, 'controls'>): VertexNoun {
  return controls === 'choices' || controls === 'answers' ? 'page' : 'place';
}

/** Whether each typed line is an answer, not a command. The verbs of a quiz's passages are its answers. */
export function isQuiz({ controls }: Pick<Story, 'controls'>): boolean {
  return controls === 'answers';
}

export function usesKeys({ controls }: Story): boolean {
  return controls === 'keys';
}

export function hasPassages({ uses, controls }: Story): boolean {
  return (uses.passageVerbs.size > 0 && controls !== 'answers') || controls === 'keys';
}

/** Whether the story has any item besides the hero's potions, which are never in the inventory. */
export function hasItems({ items, potion }: Story): boolean {
  return items.length > (potion === null ? 0 : 1);
}

export function hasInventory(story: Story): boolean {
  return hasItems(story) || Boolean(story.script?.inventory);
}

/** Whether the player may carry things that only the story's own text or variables know of. */
export function hidesInventory(story: Story): boolean {
  return (story.twine ?? story.script) !== null && !hasInventory(story);
}

export function showsCounters({ counters, script }: Story): boolean {
  return Boolean(script?.shown?.length) || counters.some(({ shownAs }) => shownAs !== null);
}
