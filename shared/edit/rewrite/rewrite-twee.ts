import { isSameValue, linkFields, linksOf, linkTargets, RefusedEdit } from '../content';
import type { PageContent, StoryContent } from '../content';
import type { WrittenLink } from '../../languages/twine/links';
import type { VertexDraft } from '../../story/draft';
import type { TwineDialect } from '../../story/twine';
import { cleanName, cleanText, spacedName } from '../../util/text/clean';
import { escapeJson } from '../../util/text/json-strings';
import { occurrences } from '../../util/text/occurrences';
import { quoted } from '../../util/text/prose';
import { endOfLastLine } from '../../formats/format';
import { LineEditor } from './line-editor';
import type { ContentChange, Rewritten } from './rewriter';
import { applyChanges, partsOf, type Edits, type Part } from '../../formats/texts';
import { declareStart, newVertex, START_FIELD } from '../../formats/twee/edit-twee';
import { endOfName, escapeBody, hasStoryText, passagesOf } from '../../formats/twee/passages';
import { readHeader, STORY_WAYFORK, withEnding } from '../../formats/twee/passages';
import { readStoryWayfork, WAYFORK_FIELDS, withoutLinks } from '../../formats/twee/story-wayfork';
import { ProblemList } from '../../story/diagnostics';
import { JsonPatcher } from './json-patcher';
import type { Header } from '../../formats/twee/passages';
import { plainLinksOf, withLastLink, withLinkMoved, withoutLink } from './plain-links';
import { freePosition } from '../free-position';
import { withPosition } from '../../formats/twee/positions';
import { asHarloweTarget, inLink } from '../../formats/twee/write-twee';

const SETTINGS = { title: 'StoryTitle', author: 'StoryAuthor', description: 'StorySubtitle' };
const NO_PLACE = 'A Twine story has no place for that.';

/** A passage as it stands in its file. `body` starts with the header's line end, unless it is empty. */
interface PassageText extends Header {
  readonly part: Part;
  readonly file: LineEditor;
  readonly first: number;
  readonly last: number;
  readonly header: string;
  readonly body: string;
}

function passagesIn([part, file]: readonly [Part, LineEditor]): PassageText[] {
  return Array.from(passagesOf(file.text), ({ line: first, body: read }) => {
    const last = read.trim() === '' ? first : first + 1 + occurrences('\n', read);
    const header = file.read(first);
    const body = file.read(first, last).slice(header.length);
    return { ...readHeader(cleanText(header).trimStart()), part, file, first, last, header, body };
  });
}

const asBody = (typed: string): string => `\n${escapeBody(typed.replace(/\r\n?/g, '\n'))}`;

/** Blank lines at the end are not written, since they would not be read. */
function setBody({ file, first, last }: PassageText, body: string): void {
  const lines = body.slice(1, endOfLastLine(body));
  if (first < last) file.replace(first + 1, last, lines || null);
  else if (lines) file.insertBelow(first, lines);
}

const remove = ({ file, first, last }: PassageText): void => file.removeBlock(first, last);

/** The sign that a story most often puts between a link's label and its target. */
function usualArrow(text: string): string {
  const links = text.match(/\[\[[^[\]\n]*/g) ?? [];
  const uses = (sign: string): number => links.filter((link) => link.includes(sign)).length;
  return ['->', '|', '<-'].reduce((best, sign) => (uses(sign) > uses(best) ? sign : best));
}

/** Collects the changes that one edit makes to a story's files. */
class TweeChanges {
  private readonly files: (readonly [Part, LineEditor])[];
  private readonly passages: PassageText[];
  private readonly pages = new Map<string, PassageText>();
  private readonly vertices: Map<string, VertexDraft>;
  private readonly dialect: TwineDialect;

  constructor(private readonly change: ContentChange) {
    this.files = partsOf<string>(change.texts).map(([part, text]) => [part, new LineEditor(text)]);
    this.passages = this.files.flatMap(passagesIn);
    this.vertices = new Map(change.draft.vertices.map((vertex) => [vertex.name, vertex]));
    this.dialect = change.draft.twine?.dialect ?? 'common';
    // A page is known by its name without the spaces round it, unless another differs only in those.
    for (const spell of [spacedName, String])
      for (const each of this.passages.filter(hasStoryText))
        this.pages.set(spell(each.exactName), each);
  }

  run(): Edits {
    const { edit, pages, positions } = this.change;
    for (const { name, before, after } of pages) {
      if (!after) remove(this.page(name));
      else if (before && before.ending !== after.ending)
        this.setHeader(name, (header) => withEnding(header, after.ending));
      else if (before) setBody(this.page(name), this.bodyAfter(name, before, after));
    }
    const added = pages.find(({ before }) => !before)?.name;
    if (added !== undefined && edit.type === 'add-page')
      this.addPage(added, edit.copyOf, edit.from?.page);
    for (const [name, position] of added === undefined ? positions : [])
      this.setHeader(name, (header) => withPosition(header, position));
    if (
      edit.type === 'set-design' &&
      !isSameValue(this.change.before.sections, this.change.after.sections)
    )
      this.setOwnSettings();
    if (edit.type === 'set-field' && pages.length === 0) {
      const [section, key] = edit.path;
      if (section !== '$story') throw new RefusedEdit(NO_PLACE);
      const words = typeof edit.value === 'string' ? edit.value : undefined;
      if (key === 'start') return this.setStart(this.exact(words ?? ''));
      if (WAYFORK_FIELDS.includes(String(key))) this.setOwnSettings();
      else this.setSetting(key, words);
    }
    return this.edits();
  }

  private edits(): Edits {
    return Object.fromEntries(this.files.map(([part, file]) => [part, file.changes()]));
  }

  private page(name: string): PassageText {
    const passage = this.pages.get(name);
    if (!passage) throw new RefusedEdit(`${quoted(name)} can be changed only in the text.`);
    return passage;
  }

  private setHeader(name: string, change: (header: string) => string): void {
    const { file, first, header, unread } = this.page(name);
    if (unread !== '')
      throw new RefusedEdit(`Mend the first line of ${quoted(name)} in the text first.`);
    file.replace(first, first, change(header));
  }

  /** Twine follows a link only if it has the name letter for letter. */
  private exact(name?: string | number | null): string {
    if (name === null) throw new RefusedEdit('In a Twine story, every link leads to a page.');
    return this.pages.get(String(name))?.exactName ?? String(name);
  }

  /** A new passage goes at the end of the file that has the page it comes from. */
  private addPage(name: string, copyOf?: string, linker?: string): void {
    const { draft, positions } = this.change;
    const near = copyOf ?? linker;
    const part = near === undefined ? 'main' : this.page(near).part;
    const last = this.passages.findLast((each) => each.part === part) ?? this.page(name);
    const { header = '', body = '' } = copyOf === undefined ? {} : this.page(copyOf);
    const position = positions.get(name) ?? freePosition(draft.positions, near);
    const filled = (line: string): string =>
      withPosition(`${line} ${header.slice(endOfName(header))}`.trimEnd(), position);
    const blank = newVertex(last.file.text, name, last.first - 1).before;
    last.file.append(blank.slice(1, -1).replace(/.+/, filled) + body);
  }

  private bodyAfter(name: string, before: PageContent, after: PageContent): string {
    const { edit } = this.change;
    const { dialect } = this;
    const { body } = this.page(name);
    if (edit.type === 'set-field' && edit.path[1] === 'source') return asBody(after.source ?? '');
    const [old, wanted] = [linksOf(before), linksOf(after)];
    const { to, verb } = linkFields(wanted.at(-1));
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
        .reduceRight((rest, link) => withoutLink(rest, link, dialect, this.labelOf(link)), body);
    }
    if (edit.type === 'move-link') {
      const { index, toIndex } = edit;
      const passed = links.slice(Math.min(index, toIndex), Math.max(index, toIndex) + 1);
      return index === toIndex
        ? body
        : withLinkMoved(body, passed.map(plain), index < toIndex, dialect);
    }
    const [, field, index, key] = edit.type === 'set-field' ? edit.path : [];
    if (field === 'ending') return body;
    if (field !== 'adjacent' || (key !== 'to' && key !== 'label'))
      throw new RefusedEdit(`${NO_PLACE} Say it in the words of the page.`);
    const link = plain(links[Number(index)]);
    const { label = '', to: target } = linkFields(wanted[Number(index)]);
    const insert =
      key === 'to' ? this.spell(link, this.exact(target)) : this.spell(link, undefined, label);
    return applyChanges(body, [{ from: link.open + 2, to: link.end, insert }]);
  }

  /** Markup that shows a link's words. Harlowe shows a bare link as typed if it names a passage exactly. */
  private labelOf({ label, sign, target }: WrittenLink): string {
    const isAsTyped = this.dialect === 'harlowe' && sign === '' && this.pages.has(target);
    return isAsTyped ? asHarloweTarget(label) : label;
  }

  /** What goes between a link's brackets. A link that had no label gets the story's commonest arrow. */
  private spell(link: WrittenLink, name?: string, words?: string): string {
    const isHarlowe = this.dialect === 'harlowe';
    const target = name ?? link.target;
    const label = words === undefined ? this.labelOf(link) : inLink(cleanName(words));
    if (label === '' || label === target) return target;
    if (isHarlowe && (name !== undefined || link.sign === '') && asHarloweTarget(target) !== target)
      throw new RefusedEdit(
        `Harlowe would take the signs in ${quoted(target)} for markup, so a link with a label could not lead there.`,
      );
    const sign = link.sign || usualArrow(Object.values(this.change.texts).join('\n'));
    return sign === '<-' ? target + sign + label : label + sign + target;
  }

  private setSetting(key: unknown, words?: string): void {
    const [, name] = Object.entries(SETTINGS).find(([each]) => each === key) ?? [];
    if (!name) throw new RefusedEdit(NO_PLACE);
    const passage = this.passages.findLast((each) => each.name === name);
    if (passage && words === undefined && key !== 'title') remove(passage);
    else if (passage) setBody(passage, asBody(words ?? ''));
    else if (words?.trim()) this.addSetting(`:: ${name}${asBody(words.trim())}`);
  }

  /** A new setting's passage goes under the title, or else at the top. */
  private addSetting(passage: string): void {
    const main = this.passages.filter(({ part }) => part === 'main');
    const next = main[main.findIndex((each) => each.name === SETTINGS.title) + 1] ?? main[0];
    next?.file.insertBelow(next.first - 1, `${passage}\n`);
  }

  /** Changes the JSON in StoryWayfork. The passage comes with its first field, and goes with its last. */
  private setOwnSettings(): void {
    const { before, after, draft } = this.change;
    const passage = this.passages.findLast(({ name }) => name === STORY_WAYFORK);
    const body = passage?.body.trim() ? passage.body : '\n{\n}';
    if (!readStoryWayfork({ body, bodyLine: 1 }, '', new ProblemList()))
      throw new RefusedEdit(
        `${STORY_WAYFORK} cannot be read. See Problems, and mend it in the text first.`,
      );
    const valuesOf = ({ sections }: StoryContent): Map<string, unknown> =>
      new Map(
        Object.entries(sections.$story ?? {}).filter(([key]) => WAYFORK_FIELDS.includes(key)),
      );
    const changes = new JsonPatcher(body).changesFor(valuesOf(before), valuesOf(after));
    const json = withoutLinks(applyChanges(body, changes));
    const isEmpty = /^\s*\{\s*\}\s*$/.test(json);
    if (passage && isEmpty) remove(passage);
    else if (passage) setBody(passage, json);
    else if (!isEmpty)
      this.addSetting(withPosition(`:: ${STORY_WAYFORK}`, freePosition(draft.positions)) + json);
  }

  private setStart(start: string): Edits {
    const data = this.passages.findLast(({ name }) => name === 'StoryData');
    const part = data?.part ?? 'main';
    if (!data || !START_FIELD.test(data.body))
      return { [part]: [declareStart(this.change.texts[part] ?? '', start)] };
    setBody(
      data,
      data.body.replace(START_FIELD, (_, key: string) => key + escapeJson(start)),
    );
    return this.edits();
  }
}

export const rewriteTwee = (change: ContentChange): Rewritten => ({
  edits: new TweeChanges(change).run(),
});

/** A page's text and labels follow from its markup, so only the markup or the links' targets are compared. */
export function passagesAgree(
  read: PageContent,
  after: PageContent,
  before?: PageContent,
): boolean {
  const markupOf = ({ source = '' }: PageContent): string => cleanText(source).trimEnd();
  if (read.ending !== after.ending) return false;
  if (!before || before.adjacent === after.adjacent) return markupOf(read) === markupOf(after);
  const [found, wanted] = [linkTargets(read), linkTargets(after)];
  // The links that macros make to a deleted page remain.
  const isShorter = wanted.length < linkTargets(before).length;
  const kept = isShorter ? found.filter((name) => wanted.includes(name)) : found;
  return kept.join('\n') === wanted.join('\n');
}
