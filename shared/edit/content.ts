import { isObject } from '../util/is-object';
import type { CounterDraft, ItemDraft, LinkDraft, MapDraft, SettingsDraft } from '../story/draft';
import type { StoryDraft, VertexFields } from '../story/draft';
import { NameTable } from '../story/name-table';
import { cleanName, cleanText } from '../util/text/clean';

/** A page's fields as they are written. A Twine passage also has its markup, as `source`. */
export type PageContent = VertexFields & { readonly source?: string };

/** The parts of a story that are not pages, under the keys that a `DraftPath` uses. */
export interface StorySections {
  readonly $story?: SettingsDraft;
  readonly $items?: Readonly<Record<string, ItemDraft>>;
  readonly $counters?: Readonly<Record<string, CounterDraft>>;
  readonly $map?: MapDraft;
}

/** What a draft says, as plain data. An edit copies what it changes, and shares the rest. */
export interface StoryContent {
  /** The pages in file order. If two have the same name, the last is the one that counts. */
  readonly pages: ReadonlyMap<string, PageContent>;
  readonly sections: StorySections;
}

export function contentOf({ vertices, settings, items, counters, map }: StoryDraft): StoryContent {
  const pages = vertices.map(({ name, fields, source }): [string, PageContent] => [
    name,
    source === undefined ? fields : { ...fields, source },
  ]);
  // A file of objects may list one several times, and only the first has the description.
  const merged = new Map<string, ItemDraft>();
  for (const [name, item] of items) merged.set(name, { ...item, ...merged.get(name) });
  const sections = {
    $story: Object.keys(settings).length > 0 ? settings : undefined,
    $items: items.length > 0 ? Object.fromEntries(merged) : undefined,
    $counters: counters?.length ? Object.fromEntries(counters) : undefined,
    $map: map ?? undefined,
  };
  return { pages: new Map(pages), sections };
}

/** A link as it is written: a bare name, or an object. One that could not be read is `undefined`. */
export type LinkEntry = NonNullable<VertexFields['adjacent']>[number] | undefined;

export const linkFields = (entry: LinkEntry = ''): LinkDraft =>
  typeof entry === 'object' ? entry : { to: entry };

/** A blank entry is a stray comma, or the nothing between the two bars of an ending in pipe text. */
export const isBlank = (entry: LinkEntry): boolean =>
  typeof entry === 'string' && cleanName(entry) === '';

/** A page's entries in `adjacent`, without any blank ones at the end. */
export function linksOf({ adjacent = [] }: PageContent): LinkEntry[] {
  const links: LinkEntry[] = [...adjacent];
  while (isBlank(links.at(-1))) links.pop();
  return links;
}

/** The names that a page's links lead to. */
export const linkTargets = (page: PageContent): string[] =>
  linksOf(page).map((link) => cleanName(String(linkFields(link).to)));

/** Finds a page's own name from one that may have other capitals. */
export const pageNames = ({ pages }: StoryContent): NameTable<string> =>
  new NameTable(new Map(Array.from(pages.keys(), (name) => [name, name])));

/** Whether two values would be read alike: the order of keys and invisible characters do not count. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a === 'string' && typeof b === 'string') return cleanText(a) === cleanText(b);
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && [...a.keys()].every((at) => isSameValue(a[at], b[at]));
  if (!isObject(a) || !isObject(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => isSameValue(a[key], b[key]));
}

/** Thrown from deep in an edit. `changeStory` gives it back as a refusal. */
export class RefusedEdit extends Error {
  constructor(
    reason: string,
    readonly offer?: 'json',
  ) {
    super(reason);
  }
}

/** Refuses an edit, with an offer of JSON, if `object` has a value in any field but these. */
export function requireOnly(object: object, fields: readonly string[], reason: string): void {
  if (Object.entries(object).some(([key, value]) => value !== undefined && !fields.includes(key)))
    throw new RefusedEdit(reason, 'json');
}
