import { failure, type Failure } from '../../story/diagnostics';
import type { StoryDraft } from '../../story/draft';
import { vertexSchema } from '../../story/schema';
import { clip } from '../../util/text/prose';
import { LINK_WORDS, wordsOfField } from './invented-fields';
import { isObject } from '../../util/is-object';

// Recognises JSON stories made for other programs, which keep their links under "choices", "next" or
// the like, so that the author gets one useful error and not a story in which nothing leads anywhere.

interface ForeignLink {
  readonly to: string;
  readonly label?: string;
}

const LINKS_SHOWN = 2;
const PAGES_LOOKED_AT = 200;
const LONGEST_WORDS = 40;

/** The links in a value, whether it is a name, a list, a link's own fields or a table of them. */
function linksIn(value: unknown, isPage: (name: string) => boolean, label?: string): ForeignLink[] {
  if (typeof value === 'string' || typeof value === 'number')
    return isPage(String(value)) ? [{ to: String(value), label }] : [];
  if (Array.isArray(value)) return value.flatMap((each) => linksIn(each, isPage, label));
  if (!isObject(value)) return [];
  const words = Object.values(value).find((each) => typeof each === 'string' && !isPage(each));
  const own = typeof words === 'string' ? words : undefined;
  return Object.entries(value).flatMap(([key, each]) => {
    const isLinkField = LINK_WORDS.test(wordsOfField(key)) || /^(to|target)$/.test(key);
    const found = linksIn(each, isPage, own ?? (isLinkField ? label : key));
    return found.length === 0 && isPage(key)
      ? { to: key, label: typeof each === 'string' ? each : own }
      : found;
  });
}

function written({ to, label }: ForeignLink): string {
  const name = JSON.stringify(clip(to, LONGEST_WORDS));
  return label ? `{ "to": ${name}, "label": ${JSON.stringify(clip(label, LONGEST_WORDS))} }` : name;
}

/** Returns a failure if the story has no links, but has an unknown field that seems to hold them. */
export function foreignLinksIn(
  { vertices, map, settings, locate }: StoryDraft,
  valueOf: (name: string) => unknown,
): Failure | null {
  const goesOn = vertices.some(({ fields }) => fields.adjacent?.length || fields.actions?.length);
  if (goesOn || map || settings.actions || vertices.length < 2) return null;
  const names = new Set(vertices.map(({ name }) => name.toLowerCase()));
  for (const { name } of vertices.slice(0, PAGES_LOOKED_AT)) {
    const value = valueOf(name);
    const isOther = (to: string): boolean => names.has(to.toLowerCase()) && to !== name;
    for (const [field, held] of Object.entries(isObject(value) ? value : {})) {
      if (Object.hasOwn(vertexSchema.entries, field)) continue;
      const isNamedSo = LINK_WORDS.test(wordsOfField(field));
      const links = isNamedSo || typeof held !== 'number' ? linksIn(held, isOther) : [];
      if (links.length === 0 && !(isNamedSo && Object.keys(held ?? {}).length > 0)) continue;
      const shown =
        links.length > 0 ? links.slice(0, LINKS_SHOWN) : [{ to: 'NEXT', label: 'Go on' }];
      const example = `"adjacent": [${shown.map(written).join(', ')}]`;
      return failure('links-elsewhere', locate([name, field]), field, example);
    }
  }
  return null;
}
