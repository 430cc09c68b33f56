import { isObject } from '../util/is-object';
import type { LoadedStory } from '../formats/load-story';
import { writtenTargets } from '../formats/reader';
import { nameOf } from '../formats/token';
import { plainLinksOf } from './rewrite/plain-links';
import { DIRECTION_SPELLINGS, isDirection, oppositeOf } from '../story/directions';
import type { DraftPath, MapDraft, SettingsDraft } from '../story/draft';
import { vertexOf } from '../story/story';
import { vertexNoun } from '../story/traits';
import { countOf, listOf, quoted, someOf } from '../util/text/prose';
import { phraseOf } from '../util/text/words';
import { contentOf, isSameValue, linkFields, linksOf, linkTargets, RefusedEdit } from './content';
import type { LinkEntry, PageContent, StoryContent, StorySections } from './content';
import { asOption, unmovedLinks, withLabel, withLink, withLinks } from './edit-links';
import { freeName } from './free-name';
import { checkName, pageFinder } from './refactor/refactorings';
import { mapReferences } from './refactor/references';
import { REWRITERS } from './rewrite/rewriters';
import type { EditOfType, StoryEdit } from './story-edit';

const GONE = 'That is no longer in the story, so nothing was changed.';
const MOST_NAMES_SHOWN = 3;
/** How far outside the map a new cell may be. */
const MOST_NEW_CELLS = 100;

/** A copy of `outer` with `value` at `path`. Removing the last entry of a list removes the list. */
function withValue(outer: unknown, [key, ...rest]: DraftPath, value: unknown): unknown {
  if (key === undefined) return value;
  if (outer === undefined && value === undefined) return undefined;
  if (typeof key === 'string') {
    const { [key]: old, ...others } = isObject(outer) ? outer : {};
    const inner = withValue(typeof old === 'function' ? undefined : old, rest, value);
    return inner === undefined ? others : { ...(isObject(outer) && outer), [key]: inner };
  }
  // Some fields hold either one value or a list of them.
  const list: unknown[] = Array.isArray(outer)
    ? [...(outer as unknown[])]
    : outer === undefined
      ? []
      : [outer];
  if (key > list.length) throw new RefusedEdit(GONE);
  const inner = withValue(list[key], rest, value);
  list.splice(key, 1, ...(inner === undefined ? [] : [inner]));
  return list.length > 0 ? list : undefined;
}

const emptyCellOf = (map?: MapDraft): '' | null => (map?.flat().includes('') ? '' : null);

/** The map with a name in a cell. It grows to reach the cell, and stays a rectangle. */
function withCell(map: MapDraft, row: number, column: number, name: string): MapDraft {
  const empty = emptyCellOf(map);
  const width = Math.max(0, ...map.flatMap((cells) => cells.length));
  const [top, left] = [Math.min(row, 0), Math.min(column, 0)];
  const beyond = Math.max(-top, -left, row - map.length, column - width);
  if (beyond > MOST_NEW_CELLS) throw new RefusedEdit('That is too far from the rest of the map.');
  if (nameOf(String(map[row]?.[column] ?? '')) !== '')
    throw new RefusedEdit('There is something in that cell already.');
  return Array.from({ length: Math.max(map.length, row + 1) - top }, (_row, y) =>
    Array.from({ length: Math.max(width, column + 1) - left }, (_cell, x) => {
      const old = map[y + top]?.[x + left];
      return y + top === row && x + left === column ? name : old === undefined ? empty : old;
    }),
  );
}

/** What a story should say after an edit. The story itself is not changed. */
export class EditedContent implements StoryContent {
  readonly before: StoryContent;
  readonly pages: Map<string, PageContent>;
  sections: StorySections;
  /** The page that was added. */
  added?: string;
  message?: string;
  /** A format that could hold the edit as it was meant, where this one holds only part of it. */
  offer?: 'json';
  private readonly find: ReturnType<typeof pageFinder>;

  constructor(
    private readonly loaded: LoadedStory,
    edit: Exclude<StoryEdit, { type: 'rename-page' }>,
  ) {
    this.before = contentOf(loaded.draft);
    this.pages = new Map(this.before.pages);
    this.sections = this.before.sections;
    this.find = pageFinder(loaded);

    if (edit.type === 'add-page') this.addPage(edit);
    else if (edit.type === 'delete-pages') this.deletePages(edit.names);
    else if (edit.type === 'add-link') this.addLink(edit);
    else if (edit.type === 'set-field') this.setField(edit.path, edit.value);
    else if (edit.type === 'set-design')
      for (const key of ['cover', 'look'] as const)
        this.setField(['$story', key], edit.design[key]);
    else if (edit.type !== 'move-pages') {
      const page = this.page(edit.page);
      const links = unmovedLinks(page);
      const taken = links.splice(edit.index, 1);
      if (taken.length === 0) throw new RefusedEdit(GONE);
      if (edit.type === 'move-link') links.splice(edit.toIndex, 0, ...taken);
      this.pages.set(edit.page, withLinks(page, links));
    }
  }

  private page(name: string): PageContent {
    const page = this.pages.get(name);
    if (!page) throw new RefusedEdit(`Nothing in the story is named ${quoted(name)}.`);
    return page;
  }

  private addPage({ name: wanted, copyOf, from, cell }: EditOfType<'add-page'>): void {
    const noun = vertexNoun(this.loaded.story);
    // A free name must not be one that a broken link is waiting for.
    const awaited = [...this.pages.values()].flatMap(linkTargets);
    const name = nameOf(wanted ?? freeName([...this.pages.keys()], awaited, noun, copyOf));
    const fault = checkName(this.loaded, name);
    if (fault) throw new RefusedEdit(fault.refused);
    this.added = name;
    const blank = cell ? { text: '' } : { text: '', adjacent: [] };
    this.pages.set(name, copyOf === undefined ? blank : this.page(copyOf));
    if (from) this.addLink({ ...from, to: name, hasWayBack: true });
    if (!cell) return;
    const $map = withCell(this.sections.$map ?? [], cell.row, cell.column, name);
    this.sections = { ...this.sections, $map };
  }

  private addLink({ page, to, verb, hasWayBack }: Omit<EditOfType<'add-link'>, 'type'>): void {
    const way = DIRECTION_SPELLINGS.get(phraseOf(verb ?? '')) ?? phraseOf(verb ?? '');
    const isTaken = (name: string, wanted: string): boolean =>
      this.loaded.story.vertices.get(name)?.adjacent.some((link) => link.verb === wanted) ?? false;
    const append = (name: string, entry: LinkEntry): void =>
      void this.pages.set(
        name,
        withLinks(this.page(name), [...unmovedLinks(this.page(name)), [entry]]),
      );
    if (isDirection(way) && isTaken(page, way))
      throw new RefusedEdit(`${quoted(page)} already has a way ${way}.`);
    append(page, verb ? { to, verb } : (to ?? { to }));
    const back = oppositeOf(way);
    if (!hasWayBack || !back || to === page || to === null) return;
    if (!isTaken(to, back)) append(to, { to: page, verb: back });
    else this.message = `${quoted(to)} already has a way ${back}, so no way back was added.`;
  }

  private deletePages(names: readonly string[]): void {
    const { story, draft } = this.loaded;
    const gone = new Set<string | undefined>(names);
    const start = vertexOf(story, story.start).name;
    if (gone.has(start))
      throw new RefusedEdit(`Play begins at ${quoted(start)}, so it cannot be deleted.`);
    for (const name of new Set(names)) if (!this.pages.delete(name)) throw new RefusedEdit(GONE);

    let links = 0;
    const isCut = (to: Parameters<typeof this.find>[0]): boolean =>
      gone.has(this.find(to)) && ++links > 0;
    // An action or a turn rule keeps its words and effects, and only stops leading anywhere.
    const cutActions = <Owner extends Pick<SettingsDraft, 'actions' | 'everyTurn'>>(
      owner: Owner,
    ): Owner =>
      (['actions', 'everyTurn'] as const).reduce((kept, key) => {
        const rules = owner[key]?.map((each) =>
          isCut(each.to) ? { ...each, to: undefined } : each,
        );
        return isSameValue(rules, owner[key]) ? kept : { ...kept, [key]: rules };
      }, owner);
    for (const [name, page] of this.pages) {
      const kept = unmovedLinks(page).filter(([entry]) => !isCut(linkFields(entry).to));
      this.pages.set(
        name,
        cutActions(kept.length < linksOf(page).length ? withLinks(page, kept) : page),
      );
    }
    // In a Twine story, the links that macros make are left for the author.
    const left = draft.vertices.flatMap((vertex) => {
      const cut = writtenTargets(vertex).map((to) => gone.has(this.find(to)));
      if (!draft.twine || gone.has(vertex.name) || !cut.includes(true)) return [];
      return plainLinksOf(vertex, draft.twine.dialect).filter((link, at) => !link && cut[at]);
    }).length;
    links -= left;
    const { $story, $map } = this.sections;
    const empty = emptyCellOf($map);
    this.sections = {
      ...this.sections,
      $story: $story && cutActions($story),
      $map: $map?.map((row) => row.map((cell) => (gone.has(this.find(cell)) ? empty : cell))),
    };
    const walkers = Object.entries(this.sections.$items ?? {}).flatMap(([item, { route = [] }]) => {
      const kept = route.filter((place) => !gone.has(this.find(place)));
      if (kept.length === route.length) return [];
      this.setField(['$items', item, 'route'], kept.length > 0 ? kept : undefined);
      return item;
    });

    // Only the author knows what a rule should say without the page, so rules are left to be mended.
    const rules = new Set<string>();
    mapReferences(draft, true, (name, path) => {
      const isRule = path.some((key, at) => at > 0 && ['if', 'do', 'dark'].includes(String(key)));
      if (isRule && gone.has(this.find(name)) && !gone.has(String(path[0])))
        rules.add(String(path[0]));
      return name;
    });
    const shown = (all: Iterable<string>): string =>
      listOf(someOf([...all], MOST_NAMES_SHOWN), 'and');
    const them = gone.size > 1 ? 'them' : 'it';
    const what = gone.size > 1 ? countOf(gone.size, vertexNoun(story)) : shown(names);
    const owners = shown(Array.from(rules, (name) => (name === '$story' ? 'the story' : name)));
    this.message =
      `Deleted ${what}${links > 0 ? ` and ${countOf(links, 'link')} to ${them}` : ''}.` +
      (left > 0
        ? ` Macros still make ${countOf(left, 'link')} to ${them}, for you to change.`
        : '') +
      (walkers.length > 0 ? ` Took ${them} off the route of ${shown(walkers)}.` : '') +
      (rules.size > 0 ? ` Rules in ${owners} still name ${them}: see Problems.` : '');
  }

  private setField(path: DraftPath, value: unknown): void {
    const [owner = '', field, index, ...inLink] = path;
    const name = String(owner);
    if (name.startsWith('$') && !this.pages.has(name)) {
      const sections = Object.entries(withValue(this.sections, path, value) as object);
      this.sections = Object.fromEntries(sections.filter(([, each]) => !isSameValue(each, {})));
      return;
    }
    const page = this.page(name);
    if (field === undefined) throw new RefusedEdit(GONE);
    if (field !== 'adjacent' || typeof index !== 'number') {
      this.pages.set(name, withValue(page, path.slice(1), value) as PageContent);
      return;
    }
    const link = linksOf(page)[index];
    if (link === undefined) throw new RefusedEdit(GONE);
    const { draft, format } = this.loaded;
    const isInText = REWRITERS[format]?.hasLabelsInText ?? false;
    const label =
      isInText && inLink[0] === 'label' && typeof value === 'string' ? value.trim() : '';
    if (asOption(label) !== label) {
      this.message = 'In this kind of story, punctuation at either end of a label is left out.';
      this.offer = 'json';
    }
    this.pages.set(
      name,
      inLink[0] === 'label' && typeof (value ?? '') === 'string' && !draft.twine
        ? withLabel(page, index, value as string | undefined, isInText)
        : withLink(page, index, withValue(linkFields(link), inLink, value) as LinkEntry),
    );
  }
}
