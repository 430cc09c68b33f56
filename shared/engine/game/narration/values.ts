import { itemOf, type Story } from '../../../story/story';
import { valueOf } from '../conditions';
import type { GameState } from '../state';

export const BRACED_NAME = /\{([^{}\n]{1,100})\}/g;

/** The text with each `{counter}` replaced by its value. Other braces stay as they are. */
export function withValues(story: Story, state: GameState, text: string): string {
  const { counters, variables } = story;
  if (counters.length === 0) return text;
  return text.replace(BRACED_NAME, (written, name: string) => {
    const variable = variables.indexOf(name.toLowerCase());
    return counters[variable] ? String(valueOf(story, state, variable)) : written;
  });
}

export function descriptionOf(story: Story, state: GameState, item: number): string {
  return withValues(story, state, itemOf(story, item).description);
}

export interface ShownCounter {
  readonly name: string;
  readonly label: string;
  readonly value: number;
}

export function shownCounters(story: Story, state: GameState): ShownCounter[] {
  return story.counters.flatMap(({ name, shownAs }, variable) =>
    shownAs === null ? [] : { name, label: shownAs, value: valueOf(story, state, variable) },
  );
}
