import type { Choice } from '../story/labels';
import { itemOf, vertexOf, type Story } from '../story/story';
import { hashOf } from '../text/hash';

/** A choice's condition and effects in the story's own names, which outlast edits. */
function rulesOf(story: Story, { link }: Choice): string {
  return JSON.stringify([link.condition, link.effects], (key, value: unknown) => {
    if (typeof value !== 'number') return value;
    if (key === 'item') return itemOf(story, value).name;
    if (key === 'vertex') return vertexOf(story, value).name;
    return key === 'variable' ? (story.variables[value] ?? value) : value;
  });
}

/**
 * A number for each of the choices that share a label and a target. It comes from what the choice
 * does, so it follows the choice when they are reordered. Only exact copies are told by position.
 */
export function twinMarks(story: Story, twins: readonly Choice[]): number[] {
  const seen = new Map<string, number>();
  return twins.map((twin) => {
    const rules = rulesOf(story, twin);
    const copies = seen.get(rules) ?? 0;
    seen.set(rules, copies + 1);
    return hashOf(`${copies}${rules}`);
  });
}
