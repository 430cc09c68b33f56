import type { CounterDraft, ItemDraft, MapDraft, SettingsDraft } from '../story/draft';
import type { StoryDraft, VertexFields } from '../story/draft';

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
  const sections = {
    $story: Object.keys(settings).length > 0 ? settings : undefined,
    $items: items.length > 0 ? Object.fromEntries(items) : undefined,
    $counters: counters?.length ? Object.fromEntries(counters) : undefined,
    $map: map ?? undefined,
  };
  return { pages: new Map(pages), sections };
}
