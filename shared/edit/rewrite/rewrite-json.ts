import type { StoryContent } from '../content';
import type { Point } from '../../util/geometry';
import type { ContentChange, Rewritten } from './rewriter';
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

export function rewriteJson({ texts, draft, before, after, positions }: ContentChange): Rewritten {
  const old = [...(draft.positions ?? [])];
  const kept = old.filter(([name]) => after.pages.has(name) || !before.pages.has(name));
  const [was, now] = [valuesOf(before, old), valuesOf(after, [...kept, ...positions])];
  return { edits: { main: new JsonPatcher(texts.main).changesFor(was, now) } };
}
