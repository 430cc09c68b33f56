import { pageNames, type StoryContent } from '../content';
import { ProblemList } from '../../story/diagnostics';
import type { ItemDraft } from '../../story/draft';
import { cleanName, cleanText } from '../../util/text/clean';
import { listOf, quoted, withArticle } from '../../util/text/prose';
import { phraseOf } from '../../util/text/words';
import type { LineEditor } from './line-editor';
import { linesOf } from '../../formats/reader';
import type { ContentChange } from './rewriter';
import { rewordLines } from './wrapped-prose';
import { roomName, type IsRoom } from '../../formats/rooms/read-passage';
import { dividerIn, readSynonyms, splitObjects } from '../../formats/rooms/world-files';

const PLAYER = 'PLAYER';

/** The name that an object has in the file, or would be given there. Course programs expect capitals. */
export function objectNamer({ sections }: StoryContent): (name: string) => string {
  const names = Object.keys(sections.$items ?? {});
  const known = new Map(names.map((name) => [phraseOf(name), name]));
  const hasLowerCase = /\p{Ll}/u.test(names.join());
  return (name) => known.get(phraseOf(name)) ?? cleanName(hasLowerCase ? name : name.toUpperCase());
}

/**
 * Brings the file of objects into line with a change, and gives the content that results. An object is
 * always in exactly one place: one that is put in a room is moved there, and one taken out is removed.
 */
export function rewriteObjects(
  editor: LineEditor,
  { before, after, pages }: ContentChange,
  isRoom: IsRoom,
): { held: StoryContent; message: string } {
  const named = objectNamer(before);
  const old = new Map(Object.entries(before.sections.$items ?? {}));
  // "lamp" means LAMP if the file has one, and must not take the place of its description.
  const items = new Map<string, ItemDraft>();
  for (const [typed, item] of Object.entries(after.sections.$items ?? {})) {
    const name = old.has(typed) ? typed : named(typed);
    items.set(name, { ...items.get(name), ...item });
  }
  const describe = (name: string): string =>
    cleanName(items.get(name)?.description ?? '') || withArticle(name.toLowerCase());

  // An object that is new, or no longer carried, lies where play begins until it is put elsewhere.
  const moves = new Map<string, string>();
  for (const [name, { carried }] of items) {
    if (old.has(name) && !carried === !old.get(name)?.carried) continue;
    moves.set(name, carried ? PLAYER : String(after.sections.$story?.start));
  }
  // A copy of a room starts empty, since its objects stay in the original.
  for (const { name: room, before: was, after: now } of pages.filter((page) => page.before)) {
    const added = now?.items?.filter((name) => !was?.items?.includes(name)) ?? [];
    for (const name of added.map(named).filter(Boolean)) moves.set(name, room);
  }

  const held = new Map<string, ItemDraft>();
  const lying = new Map<string | undefined, string[]>();
  const keep = (name: string, item: ItemDraft, room?: string): void => {
    held.set(name, moves.delete(name) ? { ...item, carried: room === PLAYER || undefined } : item);
    lying.set(room, [...(lying.get(room) ?? []), name]);
  };
  const notes: string[] = [];
  const rooms = pageNames(before);
  const objects = splitObjects(cleanText(editor.text), isRoom);
  for (const { name: first, description: lines, room } of objects) {
    if (!room) continue;
    const name = cleanName(first.text);
    const [item, home, place] = [items.get(name), rooms.find(roomName(room.text)), moves.get(name)];
    const stays = home === undefined || after.pages.get(home)?.items?.includes(name);
    if (item && (stays || place)) {
      const isReworded = item.description !== old.get(name)?.description;
      if (isReworded) rewordLines(editor, lines, first.number, describe(name));
      if (place) editor.replace(room.number, room.number, place);
      if (place && home && place !== PLAYER)
        notes.push(`Moved ${quoted(name)} here from ${quoted(home)}.`);
      keep(name, isReworded ? { ...item, description: describe(name) } : item, place ?? home);
    } else editor.removeBlock(first.number, room.number);
  }
  const gap = objects.length === 1 || /\S\s*\n\n\s*\S/.test(editor.text) ? '\n' : '';
  for (const [name, place] of moves) {
    editor.append(`${gap}${name}\n${describe(name)}\n${place}`);
    keep(name, { description: describe(name) }, place);
  }

  const lost = [...items.keys()].filter((name) => !held.has(name)).map(quoted);
  if (lost.length > 0)
    notes.push(
      `Removed ${listOf(lost, 'and')} from the story. To keep a thing, undo and add it to another place.`,
    );
  const filled = new Map(after.pages);
  for (const [name, page] of filled) filled.set(name, { ...page, items: lying.get(name) });
  const $items = held.size > 0 ? Object.fromEntries(held) : undefined;
  const content = { pages: filled, sections: { ...after.sections, $items } };
  return { held: content, message: notes.join(' ') };
}

/** Brings the file of synonyms into line with `wanted`, and gives the synonyms as they will be read. */
export function rewriteSynonyms(
  editor: LineEditor,
  wanted: Readonly<Record<string, string>>,
): Record<string, string> {
  const held = Object.entries(wanted).map((pair) => pair.map(phraseOf) as [string, string]);
  const unwritten = new Map(held);
  const lines = [...linesOf(editor.text)];
  const like = lines[0]?.text ?? 'N=NORTH';
  const write = (pair: string[]): string => {
    const line = pair.join(dividerIn(like).exec(like)?.[0]);
    return /\p{Ll}/u.test(like) ? line : line.toUpperCase();
  };
  for (const line of lines) {
    for (const [word, meaning] of Object.entries(readSynonyms('', [line], new ProblemList()))) {
      const now = unwritten.get(word);
      if (now !== meaning)
        editor.replace(line.number, line.number, now ? write([word, now]) : null);
      unwritten.delete(word);
    }
  }
  for (const pair of unwritten) editor.append(write(pair));
  return Object.fromEntries(held);
}
