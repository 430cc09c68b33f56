import { checkStory } from '../../../../shared/check/check-story';
import { graphOf } from '../../../../shared/edit/graph/graph';
import { load } from '../../../../shared/story/testing/stories';

export function graphFor(source, options = {}) {
  const loaded = load(source);
  return graphOf(loaded, checkStory(loaded), options);
}

/** A story in pipe text in which each page leads to the next and to one far away. */
export const tangle = (count) =>
  Array.from(
    { length: count },
    (_, n) => `P${n}| P${(n + 1) % count}, P${(n * 7 + 3) % count}| Page.`,
  ).join('\n');
