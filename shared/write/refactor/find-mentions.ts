import type { LoadedStory } from '../../formats/load-story';
import { readObjects } from '../../formats/rooms/read-objects';
import { roomName } from '../../formats/rooms/read-passage';
import { cleanText } from '../../text/clean';
import type { Texts } from '../../formats/texts';
import { firstReader } from '../../formats/editing';
import { passageTokens, roomSpan } from '../../formats/rooms/edit-rooms';
import { shifted, tokensOf, type IsVertex, type Token } from '../../formats/token';
import { CARRIED } from '../../formats/rooms/carried';

function tokensOnLines(text: string, read: (line: string, number: number) => Token[]): Token[] {
  let start = 0;
  return text.split('\n').flatMap((line, index) => {
    const tokens = read(line, index + 1).map((token) => shifted(token, start));
    start += line.length + 1;
    return tokens;
  });
}

/** Only the story's own reader knows for sure which lines are names and passages, and not prose. */
function roomTokens(text: string, { draft }: LoadedStory, isVertex: IsVertex): Token[] {
  const names = new Set(draft.vertices.map(({ line }) => line));
  const passages = new Set(
    draft.vertices.flatMap(({ name, fields: { adjacent = [] } }) =>
      adjacent.map((_link, index) => draft.locate([name, 'adjacent', index]).line),
    ),
  );
  return tokensOnLines(text, (line, number) => {
    if (names.has(number)) return roomSpan('name', line);
    return passages.has(number) ? passageTokens(line, isVertex) : [];
  });
}

function objectTokens(text: string, isVertex: IsVertex): Token[] {
  const isPlace = (name: string): boolean => CARRIED.test(name) || isVertex(roomName(name));
  const objects = readObjects({ file: '', text: cleanText(text) }, isPlace, []);
  const placed = objects.filter(({ room }) => room !== 'PLAYER');
  const lines = new Set(placed.map(({ roomLine }) => roomLine));
  return tokensOnLines(text, (line, number) => (lines.has(number) ? roomSpan('link', line) : []));
}

/** The tokens of the files that can name a vertex. Every such name is among them. */
export function findMentions(
  { main, objects = '' }: Texts,
  loaded: LoadedStory,
  isVertex: IsVertex,
): { main: Token[]; objects: Token[] } {
  if (loaded.format !== 'rooms') {
    return { main: tokensOf(main, firstReader(loaded.format), isVertex), objects: [] };
  }
  return { main: roomTokens(main, loaded, isVertex), objects: objectTokens(objects, isVertex) };
}
