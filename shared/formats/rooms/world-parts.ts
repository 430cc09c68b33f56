import { roomSpan } from './edit-rooms';
import { namedSpan, span, type LineReader, type LineReading } from '../token';
import { CARRIED } from './carried';

function skippingBlanks(read: LineReader['read']): LineReader {
  const reader: LineReader = {
    vertex: null,
    read: (line, isVertex) =>
      /\S/.test(line) ? read(line, isVertex) : { tokens: [], next: reader },
  };
  return reader;
}

function readObjectName(line: string): LineReading {
  return { tokens: namedSpan('item', line), next: DESCRIPTION };
}

/** An object is its name, its description and its room. */
export const OBJECTS_READER = skippingBlanks(readObjectName);

const DESCRIPTION = skippingBlanks(() => ({ tokens: [], next: ROOM }));

const ROOM: LineReader = {
  vertex: null,
  read: (line, isVertex) => {
    const tokens = roomSpan('link', line);
    const name = tokens[0]?.name;
    if (name === undefined) return { tokens, next: AFTER_GAP };
    if (isVertex(name)) return { tokens, next: OBJECTS_READER };
    if (CARRIED.test(line)) return { tokens: span('keyword', line), next: OBJECTS_READER };
    const isWrappedDescription = /^\p{Ll}.* /u.test(name);
    return isWrappedDescription ? { tokens: [], next: ROOM } : { tokens, next: OBJECTS_READER };
  },
};

/** Either the file is double-spaced, or the object above has no room yet. */
const AFTER_GAP = skippingBlanks((line, isVertex) =>
  CARRIED.test(line) || isVertex(line.trim()) ? ROOM.read(line, isVertex) : readObjectName(line),
);

export const SYNONYMS_READER: LineReader = skippingBlanks((line) => {
  const cut = line.includes('=') ? line.indexOf('=') : line.search(/(?<=\S)\s|$/);
  return {
    tokens: [...span('verb', line, 0, cut), ...span('punctuation', line, cut, cut + 1)],
    next: SYNONYMS_READER,
  };
});
