import type { DraftPath, StoryDraft } from '../../story/draft';
import { parseCondition, parseEffect } from '../../rules/parse';
import { mapNames, mapTests, type NameKind } from '../../rules/syntax-tree';
import { remembered } from '../../text/remembered';

interface Guarded {
  readonly if?: string;
  readonly do?: readonly (string | undefined)[];
}

type Replace = (name: string, path: DraftPath) => string;

/**
 * Passes each use of a vertex's name through `replace`, and gives the draft's content with the
 * answers in place, as plain data. The start and the vertices' own names are left out of that.
 */
export function mapReferences(
  { settings, items, map, vertices }: StoryDraft,
  withRules: boolean,
  replace: Replace,
): unknown {
  const [conditionOf, effectOf] = [remembered(parseCondition), remembered(parseEffect)];
  const guarded = (entry: Guarded | undefined, path: DraftPath): object | undefined => {
    if (!withRules || !entry || (!entry.if && !entry.do)) return entry;
    const renamer =
      (...steps: DraftPath) =>
      (name: string, kind: NameKind): string =>
        kind === 'vertex' ? replace(name, [...path, ...steps]) : name;
    const condition = entry.if ? conditionOf(entry.if) : undefined;
    return {
      ...entry,
      if:
        condition &&
        'rule' in condition &&
        mapTests(condition.rule, (test) => mapNames(test, renamer('if'))),
      do: entry.do?.map((source, at) => {
        const effect = effectOf(source ?? '');
        return 'rule' in effect && mapNames(effect.rule, renamer('do', at));
      }),
    };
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
