import { engineOf } from '../../../languages/languages';
import { LARGEST } from '../../../story/rules/expression';
import { itemOf, type Story } from '../../../story/story';
import { clip } from '../../../util/text/prose';
import { weaklyRemembered } from '../../../util/weakly-remembered';
import { valueOf } from '../conditions';
import type { GameState } from '../state';

export const BRACED_NAME = /\{([^{}\n]{1,100})\}/g;

/** The text with each `{counter}` replaced by its value. Other braces stay as they are. */
export function withValues(story: Story, state: GameState, text: string): string {
  const { counters, variables } = story;
  if (counters.length === 0) return text;
  return text.replace(BRACED_NAME, (written, name: string) => {
    const variable = variables.indexOf(name.toLowerCase());
    const counter = counters[variable];
    return counter && !counter.keeps ? String(valueOf(story, state, variable)) : written;
  });
}

export function descriptionOf(story: Story, state: GameState, item: number): string {
  return withValues(story, state, itemOf(story, item).description);
}

export interface ShownCounter {
  readonly name: string;
  readonly label: string;
  /** Only a script's variable can be other than a number. */
  readonly value: number | string | boolean;
  /** For a Score with a `max`, that maximum. */
  readonly outOf?: number;
}

/** The counters that have a label. Every state of a thing is a hidden counter, so the rest may be many. */
const labelledIn = weaklyRemembered(({ counters }: Story) =>
  counters.flatMap(({ name, shownAs: label, bounds: [, max] }, variable) => {
    if (label === null) return [];
    const hasLimit = label.toLowerCase() === 'score' && max > 0 && max < LARGEST;
    return { variable, shown: { name, label, ...(hasLimit && { outOf: max }) } };
  }),
);

/** A script's value can be huge, and is sent to the screen on every turn, so it is cut to this length. */
const LONGEST_SHOWN = 200;

/** What the player of a scripted story carries, or `null` if the story does not say where that is kept. */
export function scriptInventory(story: Story, { script }: GameState): string[] | null {
  const name = story.script?.inventory;
  if (!script || !name) return null;
  const value = engineOf(story).shownValue?.(script, name) ?? [];
  const things = typeof value === 'object' ? value : value ? [String(value)] : [];
  return things.filter(Boolean).map((thing) => clip(thing, LONGEST_SHOWN));
}

export function shownCounters(story: Story, state: GameState): ShownCounter[] {
  const { script } = state;
  if (script)
    return (story.script?.shown ?? []).map(([name, label]) => {
      const read = engineOf(story).shownValue?.(script, name) ?? '';
      const value = typeof read === 'object' ? read.join(', ') : read;
      const shown = typeof value === 'string' ? clip(value, LONGEST_SHOWN) : value;
      return { name, label: label.trim() || name, value: shown };
    });
  return labelledIn(story).map(({ variable, shown }) => ({
    ...shown,
    value: valueOf(story, state, variable),
  }));
}
