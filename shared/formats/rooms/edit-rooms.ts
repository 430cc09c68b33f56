import type { Editing } from '../format';
import { endOfLastLine, type VertexWriter } from '../new-vertex';
import { hasColonShape, readPassage, roomName } from './read-passage';
import { isDashes } from './split-rooms';
import { cleanText } from '../../text/clean';
import { namedSpan, span } from '../token';
import type { IsVertex, LineReader, LineReading, Token } from '../token';

// The story's own reader weighs the whole file to sort its lines. These go by the lines above and
// the names last known, which is right for any file that is laid out in the usual way.

type Section = 'title' | 'introduction' | 'short' | 'long' | 'passages';

function roomIn(written: string): string {
  return roomName(cleanText(written));
}

export function roomSpan(
  kind: 'name' | 'link',
  line: string,
  start = 0,
  end = line.length,
): Token[] {
  const name = roomIn(line.slice(start, end));
  return span(kind, line, start, end).map((token) => ({ ...token, name }));
}

/** `DOWN: Cellar/LAMP`, `DOWN 2/LAMP` or `DOWN 2 LAMP`. */
export function passageTokens(line: string, isVertex: IsVertex): Token[] {
  const passage = readPassage(cleanText(line), (name) => isVertex(roomName(name)));
  if (!passage) return [];
  const colon = line.indexOf(':');
  const cut = colon >= 0 ? colon : line.search(/(?<=\S)\s/);
  const start = cut + 1;
  const ends = Array.from(line.matchAll(/(?<=\S)\s|\/|$/g), ({ index }) => index);
  const isEnd = (end: number): boolean => {
    const room = roomIn(line.slice(start, end));
    return passage.to === null ? room !== '' : room === passage.to;
  };
  const end = ends.find(isEnd) ?? line.length;
  const key = end + (/^\s*\/?/.exec(line.slice(end))?.[0].length ?? 0);
  return [
    ...span('verb', line, 0, cut),
    ...span('punctuation', line, cut, start),
    ...(passage.to === null
      ? span('keyword', line, start, end)
      : roomSpan('link', line, start, end)),
    ...span('punctuation', line, end, key),
    ...namedSpan('item', line, key),
  ];
}

function readRoomLine(
  line: string,
  isVertex: IsVertex,
  { vertex, section, followsBlank }: State,
): LineReading {
  const text = line.trim();
  const then = (next: Section, tokens: Token[], name = vertex): LineReading => ({
    tokens,
    next: readerIn({ vertex: name, section: next, followsBlank: text === '' }),
  });
  const startRoom = (): LineReading => then('short', roomSpan('name', line), roomIn(line));
  const isKnown = (): boolean => isVertex(roomIn(line));

  if (text === '') return then(section, []);
  if (section === 'short' && /^[-–—]{1,2}$/.test(text))
    return then('long', span('punctuation', line));
  if (isDashes(text))
    return then(vertex === null ? section : 'passages', span('punctuation', line));
  if (section === 'short') return then('long', span('heading', line));
  if (section === 'long') return followsBlank && isKnown() ? startRoom() : then('long', []);
  if (isKnown()) return startRoom();
  if (section === 'title') return then('introduction', span('heading', line));
  if (section === 'introduction') return then(section, []);
  const isPassage = !followsBlank || hasColonShape(text);
  return isPassage ? then(section, passageTokens(line, isVertex)) : startRoom();
}

interface State {
  readonly vertex: string | null;
  readonly section: Section;
  readonly followsBlank: boolean;
}

function readerIn(state: State): LineReader {
  return { vertex: state.vertex, read: (line, isVertex) => readRoomLine(line, isVertex, state) };
}

const newVertex: VertexWriter = (text, name) => {
  const lines = text.split('\n').map((line) => line.trim());
  const dashes = lines.filter((line) => line.length > 2 && isDashes(line)).at(-1) ?? '-----';
  // The blank line is kept even in a packed file, since the room above may have no passages.
  return { at: endOfLastLine(text), before: `\n\n${name}\n-\n`, after: `\n${dashes}` };
};

export const ROOMS_EDITING: Editing = {
  layout: 'prose',
  lines: readerIn({ vertex: null, section: 'title', followsBlank: false }),
  nameRules: [
    [(name) => /^(exit|0+)$/i.test(name), 'a passage to it would end the game'],
    [(name) => /^player$/i.test(name), 'an object put there would be carried'],
    [(name) => /[:/]/.test(name), 'in a passage, a colon ends the verb and a slash starts the key'],
    [(name) => roomName(name) !== name, 'a room number loses the zeros in front of it'],
  ],
  newVertex,
  declareStart: () => 'In a room adventure, play begins in the first room.',
};
