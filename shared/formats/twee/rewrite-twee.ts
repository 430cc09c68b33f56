import { linkFields, linksOf, RefusedEdit, type PageContent } from '../../edit/content';
import type { WrittenLink } from '../../languages/twine/links';
import type { VertexDraft } from '../../story/draft';
import type { TwineDialect } from '../../story/twine';
import { cleanName, cleanText, spacedName } from '../../util/text/clean';
import { occurrences } from '../../util/text/occurrences';
import { quoted } from '../../util/text/prose';
import { endOfLastLine } from '../format';
import { respell } from '../respell';
import type { ContentChange, Rewriter } from '../rewriter';
import { changesBetween } from '../text-diff';
import { applyChanges, insertion, partsOf } from '../texts';
import type { Edits, Part, TextChange } from '../texts';
import { tokensOf } from '../token';
import { declareStart, newVertex, TWEE_EDITING } from './edit-twee';
import { endOfName, escapeBody, escapeName, hasStoryText } from './passages';
import { nextHeader, preambleOf, readHeader, roleOf, type Header } from './passages';
import { plainLinksOf, withLastLink, withLinkMoved, withoutLink } from './plain-links';
import { freePosition, withPosition } from './positions';
import { asHarloweTarget, inLink } from './write-twee';

const SETTINGS = { title: 'StoryTitle', author: 'StoryAuthor', description: 'StorySubtitle' };
/** A word or a sign, with any invisible characters in it, which the card does not show. */
const WORD = /(?:[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}\p{Cf}]*|[^])\p{Cf}*/gu;

/** A passage as it stands in its file. `body` starts with the header's line end, unless it is empty. */
interface PassageText extends Header {
  readonly part: Part;
  readonly from: number;
  readonly to: number;
  readonly header: string;
  readonly body: string;
}

function* passagesIn([part, text]: [Part, string]): Generator<PassageText> {
  for (let from = preambleOf(text).length, to; from < text.length; from = to) {
    to = nextHeader(text, from);
    const whole = text.slice(from, to);
    const [header = ''] = whole.split('\n', 1);
    const body = whole.slice(header.length, endOfLastLine(whole));
    yield { ...readHeader(cleanText(header)), part, from, to, header, body };
  }
}

const asBody = (typed: string): string => `\n${escapeBody(typed.replace(/\r\n?/g, '\n'))}`;

/** The sign that a story most often puts between a link's label and its target. */
function usualArrow(text: string): string {
  const links = text.match(/\[\[[^[\]\n]*/g) ?? [];
  const uses = (sign: string): number => links.filter((link) => link.includes(sign)).length;
  return ['->', '|', '<-'].reduce((best, sign) => (uses(sign) > uses(best) ? sign : best));
}

/** Collects the changes that one edit makes to a story's files. */
class TweeChanges {
  readonly edits: Partial<Record<Part, TextChange[]>> = {};
  private readonly passages: PassageText[];
  private readonly pages = new Map<string, PassageText>();
  private readonly vertices: Map<string, VertexDraft>;
  private readonly dialect: TwineDialect;

  constructor(private readonly change: ContentChange) {
    this.passages = partsOf<string>(change.texts).flatMap((file) => [...passagesIn(file)]);
    this.vertices = new Map(change.draft.vertices.map((vertex) => [vertex.name, vertex]));
    this.dialect = change.draft.twine?.dialect ?? 'common';
    // A page is known by its name without the spaces round it, unless another differs only in those.
    for (const spell of [spacedName, String])
      for (const each of this.passages.filter(hasStoryText))
        this.pages.set(spell(each.exactName), each);
  }

  run(): Edits {
    const { edit, pages, positions } = this.change;
    const gone = pages.filter(({ after }) => !after).map(({ name }) => this.page(name));
    this.remove(gone);
    for (const { name, before, after } of pages)
      if (before && after) this.setBody(this.page(name), this.bodyAfter(name, before, after));
    const added = pages.find(({ before }) => !before)?.name;
    if (added !== undefined && edit.type === 'add-page')
      this.addPage(added, edit.copyOf, edit.from?.page);
    for (const [name, position] of added === undefined ? positions : []) {
      const { part, from, header, unread } = this.page(name);
      if (unread !== '')
        throw new RefusedEdit(`Mend the first line of ${quoted(name)} in the text first.`);
      this.add(part, changesBetween(header, withPosition(header, position), WORD), from);
    }
    if (edit.type === 'set-field' && pages.length === 0) this.setSetting(edit.path, edit.value);
    for (const changes of Object.values(this.edits)) changes?.sort((a, b) => a.from - b.from);
    return this.edits;
  }

  private page(name: string): PassageText {
    const passage = this.pages.get(name);
    if (!passage) throw new RefusedEdit(`${quoted(name)} can be changed only in the text.`);
    return passage;
  }

  /** Twine follows a link only if it has the name letter for letter. */
  private exact(name: unknown): string {
    return this.pages.get(String(name))?.exactName ?? String(name);
  }

  private add(part: Part, changes: readonly TextChange[], by = 0): void {
    for (const { from, to, insert } of changes)
      (this.edits[part] ??= []).push({ from: from + by, to: to + by, insert });
  }

  /** Blank lines at the end are not written, since they would not be read. */
  private setBody({ part, from, header, body }: PassageText, wanted: string): void {
    const trimmed = wanted.slice(0, endOfLastLine(wanted));
    this.add(part, changesBetween(body, trimmed, WORD, cleanText), from + header.length);
  }

  /** A passage takes the blank lines below it along, but at the end of a file those above. */
  private remove(passages: readonly PassageText[]): void {
    const ends = new Map<Part, number>();
    for (const { part, from, to } of passages.toSorted((a, b) => b.from - a.from)) {
      const text = this.change.texts[part] ?? '';
      if (to === text.length || to === ends.get(part)) ends.set(part, from);
      else this.add(part, [{ from, to, insert: '' }]);
    }
    for (const [part, start] of ends) {
      const text = this.change.texts[part] ?? '';
      this.add(part, [
        { from: endOfLastLine(text.slice(0, start)), to: endOfLastLine(text), insert: '' },
      ]);
    }
  }

  /** A new passage goes at the end of the file that has the page it comes from. */
  private addPage(name: string, copyOf?: string, linker?: string): void {
    const { texts, draft, positions } = this.change;
    const near = copyOf ?? linker;
    const part = near === undefined ? 'main' : this.page(near).part;
    const text = texts[part] ?? '';
    const last = this.passages.findLast((each) => each.part === part);
    const { at, before } = newVertex(text, name, occurrences('\n', text.slice(0, last?.from)));
    const { header = '', body = '' } = copyOf === undefined ? {} : this.page(copyOf);
    const [gap = '', mark = ''] = before.split(/(:: ?)/, 2);
    const line = `${mark}${escapeName(name)} ${header.slice(endOfName(header))}`.trimEnd();
    const position = positions.get(name) ?? freePosition(draft.positions, near);
    this.add(part, [insertion(at, gap + withPosition(line, position) + body)]);
  }

  private bodyAfter(name: string, before: PageContent, after: PageContent): string {
    const { edit } = this.change;
    const { dialect } = this;
    const { body } = this.page(name);
    if (edit.type === 'set-field' && edit.path[1] === 'source') return asBody(after.source ?? '');
    const [old, wanted] = [linksOf(before), linksOf(after)];
    const { to, verb } = linkFields(wanted.at(-1) ?? '');
    if (wanted.length > old.length && !verb) return withLastLink(body, this.exact(to));

    const vertex = this.vertices.get(name);
    const links = vertex ? plainLinksOf(vertex, dialect, body) : [];
    const plain = (link?: WrittenLink | null): WrittenLink => {
      if (link) return link;
      throw new RefusedEdit('A macro makes that link, so change it in the words of the page.');
    };
    if (wanted.length < old.length) {
      const cut = links.filter((_, at) => !wanted.includes(old[at]));
      return (edit.type === 'delete-pages' ? cut.filter(Boolean) : cut)
        .map(plain)
        .reduceRight((rest, link) => withoutLink(rest, link, dialect), body);
    }
    if (edit.type === 'move-link') {
      const { index, toIndex } = edit;
      const passed = links.slice(Math.min(index, toIndex), Math.max(index, toIndex) + 1);
      return index === toIndex
        ? body
        : withLinkMoved(body, passed.map(plain), index < toIndex, dialect);
    }
    const [, field, index, key] = edit.type === 'set-field' ? edit.path : [];
    if (field !== 'adjacent' || (key !== 'to' && key !== 'label'))
      throw new RefusedEdit(
        'A Twine story has no place for that. Say it in the words of the page.',
      );
    const link = plain(links[Number(index)]);
    const { label = '', to: target } = linkFields(wanted[Number(index)] ?? '');
    const insert =
      key === 'to' ? this.spell(link, this.exact(target)) : this.spell(link, undefined, label);
    return applyChanges(body, [{ from: link.open + 2, to: link.end, insert }]);
  }

  /** What goes between a link's brackets. A link that had no label gets the story's commonest arrow. */
  private spell(link: WrittenLink, name?: string, words?: string): string {
    const isHarlowe = this.dialect === 'harlowe';
    const target = name ?? link.target;
    const kept = isHarlowe && link.sign === '' ? asHarloweTarget(link.label) : link.label;
    const label = words === undefined ? kept : inLink(cleanName(words));
    if (label === '' || label === target) return target;
    if (isHarlowe && (name !== undefined || link.sign === '') && asHarloweTarget(target) !== target)
      throw new RefusedEdit(
        `Harlowe would take the signs in ${quoted(target)} for markup, so a link with a label could not lead there.`,
      );
    const sign = link.sign || usualArrow(Object.values(this.change.texts).join('\n'));
    return sign === '<-' ? target + sign + label : label + sign + target;
  }

  private setSetting([section, key]: readonly unknown[], value: unknown): void {
    const { texts } = this.change;
    const words = typeof value === 'string' ? value : '';
    const name =
      section === '$story' && Object.entries(SETTINGS).find(([each]) => each === key)?.[1];
    if (name) {
      const passage = this.passages.findLast((each) => each.name === name);
      const top = this.passages.find(
        (each) => each.name === SETTINGS.title && each.part === 'main',
      );
      const at = top && top.to < texts.main.length ? top.to : preambleOf(texts.main).length;
      if (passage && value === undefined && key !== 'title') this.remove([passage]);
      else if (passage) this.setBody(passage, asBody(words));
      else if (words.trim())
        this.add('main', [insertion(at, `:: ${name}${asBody(words.trim())}\n\n`)]);
    } else if (section === '$story' && key === 'start') {
      const data = this.passages.findLast((each) => roleOf(each) === 'data');
      const part = data?.part ?? 'main';
      const text = texts[part] ?? '';
      const tokens = tokensOf(text, TWEE_EDITING.spans.main, Boolean);
      const old = tokens.find(
        ({ kind, from }) => kind === 'link' && data && from > data.from && from < data.to,
      );
      const start = this.exact(words);
      this.add(part, (old && respell(text, [[old, start]])) ?? [declareStart(text, tokens, start)]);
    } else throw new RefusedEdit('A Twine story has no place for that.');
  }
}

const targetsOf = (page: PageContent): string[] =>
  linksOf(page).map((link) => cleanName(String(linkFields(link ?? '').to)));

/** A page's text and labels follow from its markup, so only the markup or the links' targets are compared. */
function agrees(read: PageContent, after: PageContent, before?: PageContent): boolean {
  const markupOf = ({ source = '' }: PageContent): string => cleanText(source).trimEnd();
  if (!before || before.adjacent === after.adjacent) return markupOf(read) === markupOf(after);
  const [found, wanted] = [targetsOf(read), targetsOf(after)];
  // The links that macros make to a deleted page remain.
  const isShorter = wanted.length < targetsOf(before).length;
  const kept = isShorter ? found.filter((name) => wanted.includes(name)) : found;
  return kept.join('\n') === wanted.join('\n');
}

export const TWEE_REWRITER: Rewriter = {
  rewrite: (change) => new TweeChanges(change).run(),
  holdsPositions: () => true,
  isMadeByMacro: (vertex, { twine }) =>
    plainLinksOf(vertex, twine?.dialect ?? 'common').map((link) => !link),
  agrees,
};
