import { NameTable } from '../../story/name-table';
import { cleanText } from '../../util/text/clean';
import { endOfLastLine, type FormatEditing, type VertexWriter } from '../format';
import { isDecoration, linesOf } from '../reader';
import { namedSpan, nameOf, span, type BlockReader, type Token } from '../token';
import { ROOMS_DIALECT, type RoomsDialect } from './read-rooms';
import { isDashes, splitHead, splitRoomsFile } from './split-rooms';
import { readPassage, roomName, type IsRoom } from './read-passage';
import { dividerIn, isCarried, splitObjects, type WordsOnLine } from './world-files';

type MarkTokens = (line: WordsOnLine | null | undefined, read: (typed: string) => Token[]) => void;

/** The text that the story's reader would be given, with every line keeping its number. */
function cleaned(typed: readonly string[]): string {
  return typed.map((line) => cleanText(line).replaceAll('\n', ' ')).join('\n');
}

/** Makes a function that tokenises a line as it was typed, given the cleaned line that the loader saw. */
function marker(typed: readonly string[], tokens: Token[][]): MarkTokens {
  return (line, read) => {
    if (line) tokens[line.number - 1] = read(typed[line.number - 1] ?? '');
  };
}

export function roomIn(written: string): string {
  return roomName(cleanText(written));
}

/** The tokens of a passage line such as `DOWN: Cellar/LAMP`. */
export function passageTokens(line: string, isRoom: IsRoom): Token[] {
  const passage = readPassage(cleanText(line), isRoom);
  if (!passage) return [];
  const { verb, to } = passage;
  const ends = Array.from(line.matchAll(/(?<=\S)\s|[:：/／]|$/g), ({ index }) => index);
  const pastSign = (at: number): number =>
    at + (/^\s*[:：/／]?/.exec(line.slice(at))?.[0].length ?? 0);
  const cut = ends.find((at) => nameOf(line.slice(0, at)) === verb) ?? 0;
  const start = pastSign(cut);
  const isEnd = (room: string): boolean => (to === null ? room !== '' : room === to);
  const end = ends.find((at) => isEnd(roomIn(line.slice(start, at)))) ?? line.length;
  return [
    ...span('verb', line, 0, cut),
    ...span('punctuation', line, cut, start),
    ...span(to === null ? 'keyword' : 'link', line, start, end, { name: to ?? undefined }),
    ...span('punctuation', line, end, pastSign(end)),
    ...namedSpan('item', line, pastSign(end)),
  ];
}

export const spansOf =
  (dialect: RoomsDialect, tokensIn = passageTokens): BlockReader =>
  (typed, isVertex, isWhole) => {
    const isElsewhere: IsRoom = (name) => !isWhole && isVertex(roomName(name));
    const world = splitRoomsFile([...linesOf(cleaned(typed))], dialect.destinationIn, isElsewhere);
    const rooms = world.rooms.map((room) => ({
      ...room,
      ...splitHead(room, dialect.controls === 'words'),
    }));
    const names = new NameTable(
      new Map(rooms.map(({ name }) => [roomName(name?.text ?? ''), true])),
    );
    const isRoom: IsRoom = (name) => names.find(roomName(name)) ?? isElsewhere(name);

    const tokens = typed.map((line) => (isDecoration(line) ? span('punctuation', line) : []));
    const mark = marker(typed, tokens);
    const title = world.heading.find(({ text }) => !isDecoration(text));
    mark(title, (line) => span('heading', line));
    for (const { name, short, passages } of rooms) {
      if (!name) continue;
      mark(name, (line) => span('name', line, 0, line.length, { name: roomIn(line) }));
      mark(short, (line) => span('heading', line));
      for (const passage of passages) mark(passage, (line) => tokensIn(line, isRoom));
    }
    return tokens;
  };

const objectSpans: BlockReader = (typed, isVertex) => {
  const tokens = typed.map((): Token[] => []);
  const mark = marker(typed, tokens);
  for (const { name, room } of splitObjects(cleaned(typed), isVertex)) {
    mark(name, (line) => namedSpan('item', line));
    mark(room, (line) =>
      room && isCarried(room.text, isVertex)
        ? span('keyword', line)
        : span('link', line, 0, line.length, { name: roomIn(line), otherWords: ['PLAYER'] }),
    );
  }
  return tokens;
};

const synonymSpans: BlockReader = (typed) =>
  typed.map((line) => {
    const cut = dividerIn(line).exec(line)?.index ?? line.length;
    return [...span('verb', line, 0, cut), ...span('punctuation', line, cut, cut + 1)];
  });

export const newRoom =
  (short: string): VertexWriter =>
  (text, name) => {
    const lines = text.split('\n').map((line) => line.trim());
    const dashes = lines.filter((line) => line.length > 2 && isDashes(line)).at(-1) ?? '-----';
    // A blank line is added even if the file has none, since the room above may have no passages.
    return { at: endOfLastLine(text), before: `\n\n${name}\n${short}`, after: `\n${dashes}` };
  };

export const ROOMS_EDITING: FormatEditing = {
  writer: null,
  layout: 'prose',
  cardFields: {
    page: ['text', 'short', 'adjacent', 'to', 'verb', 'if', 'items'],
    $story: ['title', 'description', 'start', 'synonyms'],
    $items: ['$items', 'description', 'carried'],
  },
  spans: { main: spansOf(ROOMS_DIALECT), objects: objectSpans, synonyms: synonymSpans },
  nameRules: [
    [(name) => /^(exit|0+)$/i.test(name), 'a passage to it would end the game'],
    [(name) => /^player$/i.test(name), 'an object put there would be carried'],
    [
      (name) => /[:：/／]/.test(name),
      'in a passage, a colon ends the verb and a slash starts the key',
    ],
    [(name) => roomName(name) !== name, 'a room number loses the zeros in front of it'],
  ],
  newVertex: newRoom('-\n'),
  declareStart: () => 'In a room adventure, play begins in the first room.',
};
