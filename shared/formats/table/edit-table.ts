import { endOfLastLine, type FormatEditing, type VertexWriter } from '../format';
import { roomIn, ROOMS_EDITING } from '../rooms/edit-rooms';
import { namedSpan, span, type LineReader, type Token, type TokenKind } from '../token';
import { pairsIn, rowOf, type TableCell, type Row } from './rows';

function tokensOf(line: string, row: Row): Token[] {
  const [first, second] = row.fields;
  const mark = (kind: TokenKind, field?: TableCell): Token[] =>
    field ? namedSpan(kind, line, field.from, field.from + field.text.length) : [];
  const room = (kind: TokenKind, { from, text }: TableCell): Token[] => {
    const slash = text.includes('/') ? text.indexOf('/') : text.length;
    const name = roomIn(text.slice(0, slash));
    const isRoom = kind === 'name' || !/^(0|player)$/i.test(name);
    return [
      ...span(isRoom ? kind : 'keyword', line, from, from + slash, isRoom ? { name } : {}),
      ...mark('item', { from: from + slash + 1, text: text.slice(slash + 1) }),
    ];
  };
  if (!first || row.kind === 'text') return [];
  if (row.kind === 'room') return [...room('name', first), ...mark('heading', second)];
  const place = row.fields.slice(2).at(-1);
  if (row.kind === 'object') return [...mark('item', first), ...(place ? room('link', place) : [])];
  const passages = pairsIn(row).flatMap(([verb, to]) => [
    ...mark('verb', verb),
    ...(to ? room('link', to) : []),
  ]);
  return [...room('link', first), ...passages];
}

function readerIn(vertex: string | null, isPastRooms: boolean): LineReader {
  return {
    vertex,
    read(line) {
      const row = rowOf(line, isPastRooms);
      const isOfRoom = row.kind === 'room' || row.kind === 'passages';
      const room = isOfRoom ? roomIn(row.fields[0]?.text ?? '') : vertex;
      return {
        tokens: tokensOf(line, row),
        next: readerIn(room, isPastRooms || row.kind === 'passages'),
      };
    },
  };
}

/** Adds a room under the last one, above the rows of passages. */
const newVertex: VertexWriter = (text, name) => {
  const lines = text.split('\n');
  const end = lines.findIndex((line) => rowOf(line, false).kind === 'passages');
  const at = endOfLastLine(end < 0 ? text : lines.slice(0, end).join('\n'));
  return { at, before: `\n${name}\t-\t`, after: '' };
};

export const TABLE_EDITING: FormatEditing = {
  ...ROOMS_EDITING,
  layout: 'rows',
  spans: { main: readerIn(null, false), synonyms: ROOMS_EDITING.spans.synonyms },
  nameRules: [
    [(name) => !/^[1-9]\d*$/.test(name), 'in a table, a room’s name is a number from 1 up'],
  ],
  newVertex,
};
