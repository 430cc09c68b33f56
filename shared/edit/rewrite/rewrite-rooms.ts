import { linkFields, linksOf, RefusedEdit, requireOnly } from '../content';
import type { LinkEntry, PageContent, StoryContent } from '../content';
import type { LinkDraft, SettingsDraft } from '../../story/draft';
import { NameTable } from '../../story/name-table';
import { cleanName, cleanText } from '../../util/text/clean';
import { quoted } from '../../util/text/prose';
import { LineEditor } from './line-editor';
import { linesOf, type SourceLine } from '../../formats/reader';
import type { ContentChange, Rewritten } from './rewriter';
import { partsOf } from '../../formats/texts';
import { reworded, rewordLines, rewriteHeading, wrapWidth } from './wrapped-prose';
import { asParagraphs } from '../../formats/writer';
import { newRoom } from '../../formats/rooms/edit-rooms';
import { roomName, type IsRoom } from '../../formats/rooms/read-passage';
import { ROOMS_DIALECT } from '../../formats/rooms/read-rooms';
import { freeDirection, writePassage } from './rewrite-passages';
import { objectNamer, rewriteObjects, rewriteSynonyms } from './rewrite-world-files';
import { isDashes, splitHead, splitRoomsFile } from '../../formats/rooms/split-rooms';

const TOO_RICH =
  'This kind of file holds only places, their passages, and things with a description.';
const NO_HEADING =
  'This story is named after its file. A title or an introduction inside it could trip other programs that read it.';
const NO_COMPANIONS =
  'Things and synonyms are kept in files beside this one. Give it a name that ends in "Rooms.txt", and open it again.';

/** The numbers of a room's lines. `last` is that of its last passage, or else of its dashes. */
interface RoomPlace {
  readonly first: number;
  readonly long: readonly SourceLine[];
  readonly short: number | undefined;
  readonly last: number;
}

/** Changes the rooms file itself. */
class RoomsFile {
  readonly editor: LineEditor;
  readonly heading: readonly SourceLine[];
  private readonly places = new Map<string, RoomPlace>();
  private readonly hasShorts: boolean;
  private readonly width: number;
  private readonly objectNamed: (name: string) => string;
  /** Passages for a new line to copy, in a room that has none: the last, and one with a key. */
  private readonly samples: string[];

  constructor(
    private readonly change: ContentChange,
    private readonly isRoom: IsRoom,
  ) {
    const { texts, draft } = change;
    this.editor = new LineEditor(texts.main);
    const lines = [...linesOf(cleanText(texts.main))];
    const { heading, rooms } = splitRoomsFile(lines, ROOMS_DIALECT.destinationIn);
    const below = new Map(lines.map((line, at) => [line, lines[at + 1]]));
    this.heading = heading;
    this.objectNamed = objectNamer(change.before);
    this.hasShorts = ROOMS_DIALECT.shortsIn(rooms, draft.locate([]).file).has;
    for (const room of rooms) {
      const { name, long } = splitHead(room, false);
      if (!name) continue;
      const end = long.at(-1) ?? name;
      const next = below.get(end);
      const last = room.passages.at(-1) ?? (next && isDashes(next.text) ? next : end);
      const short = this.hasShorts ? long.shift()?.number : undefined;
      this.places.set(roomName(name.text), { first: name.number, short, long, last: last.number });
    }
    this.width = wrapWidth(Array.from(this.places.values(), ({ long }) => long));
    const passages = draft.vertices.flatMap(({ name, fields }) => this.linesOf(name, fields));
    const keyed = passages.find(([link]) => typeof link === 'object' && link.if);
    this.samples = [passages.at(-1), keyed].flatMap((passage) =>
      passage ? this.editor.read(passage[1]) : [],
    );
  }

  remove(name: string): void {
    const place = this.places.get(name);
    if (place) this.editor.removeBlock(place.first, place.last);
  }

  moveToTop(name: string): void {
    const [top] = this.places.values();
    const place = this.places.get(name);
    if (!top || !place) return;
    this.editor.insertBelow(top.first - 1, `${this.editor.read(place.first, place.last)}\n`);
    this.remove(name);
  }

  /** Writes a new or changed room, and gives it as it will be read. */
  write(name: string, old: PageContent, page: PageContent): PageContent {
    requireOnly(page, ['text', 'short', 'adjacent', 'items'], TOO_RICH);
    const short = cleanName(cleanText(page.short ?? ''));
    if (short !== '' && !this.hasShorts)
      throw new RefusedEdit('The places in this file have no titles.', 'json');
    const passages = this.passages(name, old, page);
    const { editor, width } = this;
    const place = this.places.get(name);
    // A room with no description of its own is described by its title.
    const isBare = page.text === old.text && place?.long.length === 0;
    const text = isBare ? '' : asParagraphs(page.text ?? '');
    const paragraphs = page.text === old.text ? [] : text.split('\n\n');
    // Either of these on a line of its own would be read as the end of the description.
    const stop = paragraphs.find(isDashes) ?? paragraphs.slice(0, -1).find(this.isRoom);
    if (stop)
      throw new RefusedEdit(
        `In this kind of file, ${quoted(stop)} on a line of its own would end the description. Put other words with it.`,
      );
    const title = this.hasShorts ? short || '-' : '';
    if (place) {
      const { first, long, last } = place;
      if (page.short !== old.short && place.short) editor.replace(place.short, place.short, title);
      else if (page.short !== old.short) editor.insertBelow(first, title);
      // A room that Create has made has a blank line waiting for its description.
      const above = place.short ?? first;
      const room =
        long.length === 0 && editor.read(above + 1) === '' ? [{ number: above + 1 }] : long;
      if (page.text !== old.text) rewordLines(editor, room, above, text, width);
      const slots = this.linesOf(name, old).map(([, line]) => line);
      slots.forEach((line, at) => editor.replace(line, line, passages.lines[at] ?? null));
      for (const line of passages.lines.slice(slots.length)) editor.insertBelow(last, line);
    } else {
      const dashes = newRoom('')(editor.text, name, 0).after.trim();
      const lines = [name, title, reworded('', text, width), dashes, ...passages.lines];
      editor.append(`\n${lines.filter(Boolean).join('\n')}`);
    }
    return {
      ...page,
      short: page.short === old.short ? old.short : short || undefined,
      text: text || short,
      adjacent: passages.held,
    };
  }

  private linesOf(name: string, { adjacent = [] }: PageContent): [LinkEntry, number][] {
    return adjacent.map((link, at) => [
      link,
      this.change.draft.locate([name, 'adjacent', at]).line ?? 0,
    ]);
  }

  /** The lines of a room's passages. One that is changed copies the line that it replaces. */
  private passages(
    name: string,
    old: PageContent,
    page: PageContent,
  ): { lines: string[]; held: LinkDraft[] } {
    const own = new Map(
      this.linesOf(name, old).map(([link, line]) => [link, this.editor.read(line)]),
    );
    const links = linksOf(page).map((link) => linkFields(link));
    const written = links.map((link, at) => {
      const [line, replaced] = [own.get(link), old.adjacent?.[at]];
      if (line !== undefined) return { line, held: link };
      const verb = link.verb ?? (replaced ? '' : freeDirection(links));
      const samples = [own.get(replaced ?? old.adjacent?.at(-1)) ?? [], this.samples].flat();
      return writePassage({ ...link, verb }, samples, this.isRoom, this.objectNamed);
    });
    return { lines: written.map(({ line }) => line), held: written.map(({ held }) => held) };
  }
}

export function rewriteRooms(change: ContentChange): Rewritten {
  const { texts, before, after } = change;
  const [was = {}, now = {}] = [before.sections.$story, after.sections.$story];
  requireOnly(after.sections, ['$story', '$items'], TOO_RICH);
  requireOnly(now, ['title', 'description', 'start', 'synonyms', 'controls'], TOO_RICH);
  if (now.controls !== was.controls) throw new RefusedEdit(TOO_RICH, 'json');
  for (const item of Object.values(after.sections.$items ?? {}))
    requireOnly(item, ['description', 'carried'], TOO_RICH);

  const names = new NameTable(new Map([...before.pages, ...after.pages]));
  const isRoom: IsRoom = (name) => names.find(roomName(name)) !== undefined;
  const file = new RoomsFile(change, isRoom);
  const pages = new Map(after.pages);
  for (const { name, before: old = {}, after: page } of change.pages) {
    if (page) pages.set(name, file.write(name, old, page));
    else file.remove(name);
  }

  let message: string | undefined;
  let $story: SettingsDraft = { ...now, start: now.start ?? was.start };
  if ($story.start !== was.start) {
    file.moveToTop(String(now.start));
    message = `Play begins in the first place in the file, so ${quoted(String(now.start))} has moved to the top.`;
  }
  if (now.title !== was.title || now.description !== was.description) {
    if (file.heading.length === 0) throw new RefusedEdit(NO_HEADING, 'json');
    $story = rewriteHeading(file.editor, file.heading, $story);
  }
  const objects = new LineEditor(texts.objects ?? '');
  const synonyms = new LineEditor(texts.synonyms ?? '');
  if (now.synonyms !== was.synonyms)
    $story.synonyms = rewriteSynonyms(synonyms, now.synonyms ?? {});

  const held: StoryContent = { pages, sections: { ...after.sections, $story } };
  const movesObjects =
    after.sections.$items !== before.sections.$items ||
    change.pages.some((page) => page.before?.items !== page.after?.items);
  const result = movesObjects
    ? rewriteObjects(objects, { ...change, after: held }, isRoom)
    : { held };
  const edits = {
    main: file.editor.changes(),
    objects: objects.changes(),
    synonyms: synonyms.changes(),
  };
  if (partsOf(edits).some(([part, changes]) => changes.length > 0 && !(part in texts)))
    throw new RefusedEdit(NO_COMPANIONS);
  return { edits, message, ...result };
}
