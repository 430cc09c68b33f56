import type { StoryContent } from '../../edit/content';
import type { Point } from '../../util/geometry';
import type { Rewriter } from '../rewriter';
import { JsonPatcher } from './json-patcher';

/** A story's top-level values, in the order in which new ones are placed. */
function valuesOf(
  { sections, pages }: StoryContent,
  positions: readonly [string, Point][],
): Map<string, unknown> {
  const { $story, $items, $counters, $map } = sections;
  const points = positions.map(([name, { x, y }]) => [name, [x, y]]);
  const $layout: unknown = points.length > 0 ? Object.fromEntries(points) : undefined;
  const first = { $schema: undefined, $story, $items, $counters, $map };
  return new Map<string, unknown>([...Object.entries(first), ...pages, ['$layout', $layout]]);
}

export const JSON_REWRITER: Rewriter = {
  holdsPositions: ({ positions }) => positions !== undefined,
  rewrite: ({ texts, draft, before, after, positions }) => {
    const old = [...(draft.positions ?? [])];
    const kept = old.filter(([name]) => after.pages.has(name) || !before.pages.has(name));
    const patcher = new JsonPatcher(texts.main);
    if (patcher.root)
      patcher.patchFields(
        patcher.root,
        valuesOf(before, old),
        valuesOf(after, [...kept, ...positions]),
      );
    return { main: patcher.result };
  },
};
