import type { DraftPath, StoryDraft } from '../../story/draft';
import { parseCondition } from '../../story/parse-rules';
import type { Condition } from '../../story/rules';

type Replace = (name: string, path: DraftPath) => string;

function mapCondition(condition: Condition<string>, replace: (name: string) => string): unknown {
  if ('parts' in condition) {
    return { ...condition, parts: condition.parts.map((part) => mapCondition(part, replace)) };
  }
  if ('part' in condition) return { ...condition, part: mapCondition(condition.part, replace) };
  return 'vertex' in condition ? { ...condition, vertex: replace(condition.vertex) } : condition;
}

/**
 * Passes each use of a vertex's name through `replace`, and gives the draft's content with the
 * answers in place, as plain data. The start and the vertices' own names are left out of that.
 */
export function mapReferences(
  { settings, items, map, vertices }: StoryDraft,
  withConditions: boolean,
  replace: Replace,
): unknown {
  const parsed = new Map<string, ReturnType<typeof parseCondition>>();
  const guarded = (entry: { if?: string } | undefined, path: DraftPath): object | undefined => {
    if (!withConditions || !entry?.if) return entry;
    const result = parsed.get(entry.if) ?? parseCondition(entry.if);
    parsed.set(entry.if, result);
    if ('fault' in result) return { ...entry, if: 'unreadable' };
    return { ...entry, if: mapCondition(result.rule, (name) => replace(name, [...path, 'if'])) };
  };
  const named = (name: string | number | null, path: DraftPath): string | null =>
    name === null ? null : replace(String(name), path);

  const { start, actions, ...others } = settings;
  if (start !== undefined) named(start, ['$story', 'start']);
  return {
    ...others,
    items,
    actions: actions?.map((action, at) => guarded(action, ['$story', 'actions', at])),
    map: map?.map((row, y) => row.map((cell, x) => named(cell, ['$map', y, x]))),
    vertices: vertices.map(({ name, fields }) => ({
      ...fields,
      adjacent: fields.adjacent?.map((link, at) => {
        const path = [name, 'adjacent', at];
        if (typeof link !== 'object') return named(link, path);
        return { ...guarded(link, path), to: named(link.to, path) };
      }),
      details: fields.details?.map((detail, at) => guarded(detail, [name, 'details', at])),
      actions: fields.actions?.map((action, at) => guarded(action, [name, 'actions', at])),
    })),
  };
}
