import { parseCondition, parseEffect } from '../../story/rules/parse';
import { mapTests } from '../../story/rules/conditions';
import { mapNames, type NameKind } from '../../story/rules/syntax-tree';
import type { DraftPath, StoryDraft } from '../../story/draft';
import { SECTIONS, vertexSchema } from '../../story/schema';
import { fieldIn, fieldOf, type SchemaField } from '../../story/fields';
import { remembered } from '../../util/text/remembered';

/** A draft's content, less its start and vertex names, with `replace` applied to each reference. */
export function mapReferences(
  { settings, items, map, vertices }: StoryDraft,
  withRules: boolean,
  replace: (name: string, path: DraftPath) => string,
): unknown {
  const [conditionOf, effectOf] = [remembered(parseCondition), remembered(parseEffect)];

  function inRule(source: string, { role }: SchemaField, path: DraftPath): unknown {
    const rename = (name: string, kind: NameKind): string =>
      kind === 'vertex' ? replace(name, path) : name;
    if (role === 'do') {
      const effect = effectOf(source);
      return 'rule' in effect && mapNames(effect.rule, rename);
    }
    const condition = conditionOf(source);
    return 'rule' in condition && mapTests(condition.rule, (test) => mapNames(test, rename));
  }

  function inValue(value: unknown, field: SchemaField | undefined, path: DraftPath): unknown {
    if (!field || value === null) return value;
    if (Array.isArray(value)) return value.map((entry, at) => inValue(entry, field, [...path, at]));
    if (typeof value === 'object') return inFields(value, field, path);
    if (typeof value !== 'string' && typeof value !== 'number') return value;
    const text = String(value);
    if (field.role === 'link') return replace(text, path);
    const isRule = field.role === 'if' || field.role === 'do';
    return isRule && withRules ? inRule(text, field, path) : value;
  }

  function inFields(object: object, outer: SchemaField, path: DraftPath): object {
    const mapped: Record<string, unknown> = { ...object };
    for (const key in mapped) {
      const field = fieldIn(outer, key);
      // A link that is written as an object is reported where that starts, and not at its "to".
      const isSame = outer.role === 'link' && field?.role === 'link';
      mapped[key] = inValue(mapped[key], field, isSame ? path : [...path, key]);
    }
    return mapped;
  }

  return [
    { ...inFields(settings, fieldOf(SECTIONS.$story), ['$story']), start: undefined },
    items.map(([name, item]) => inFields({ [name]: item }, fieldOf(SECTIONS.$items), ['$items'])),
    inValue(map, fieldOf(SECTIONS.$map), ['$map']),
    vertices.map(({ name, fields }) => inFields(fields, fieldOf(vertexSchema), [name])),
  ];
}
