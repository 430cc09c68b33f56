import { escapeName, HEADER_MARK, readHeader } from '../../../formats/twee/header';
import { findBrackets, findDivider, readPage } from '../../../formats/twee/read-page';
import { roleOf, type Role } from '../../../formats/twee/special-passages';
import { cleanText } from '../../../text/clean';
import { escapeJson, unescapeJson } from './json-strings';
import { nameOf, span, type LineReader, type LineReading, type Token } from './token';

const HEADER_NAME = /^(?:[^\\[{]|\\.?)*/;
const START_FIELD = /("start"\s*:\s*")((?:[^"\\]|\\.)*)/;

/** What stands between a link's brackets. */
function linkTokens(line: string, start: number, close: number, isClosed: boolean): Token[] {
  const [inside = ''] = line.slice(start, close).split('][');
  const end = start + inside.length;
  const link = readPage(cleanText(`[[${inside}]]`)).links[0];
  if (!link) return [];
  const { at, sign } = findDivider(inside);
  const [before, after] = [start + at, start + at + sign.length];
  const isReversed = sign === '<-';
  const name = isClosed ? link.to : undefined;
  const target = (from: number, to: number): Token[] =>
    span('link', line, from, to).map((token) => ({ ...token, name, isLabel: sign === '' }));
  const divider = span('punctuation', line, before, after);
  return isReversed ? [...target(start, before), ...divider] : [...divider, ...target(after, end)];
}

function bodyTokens(line: string): Token[] {
  const tokens: Token[] = [];
  for (let from = 0; line.includes('[[', from);) {
    const found = line.indexOf(']]', line.indexOf('[[', from));
    const [open, close] =
      found < 0 ? [line.lastIndexOf('[['), line.length] : findBrackets(line, found);
    from = close + 2;
    tokens.push(
      ...span('punctuation', line, open, open + 2),
      ...linkTokens(line, open + 2, close, found >= 0),
      ...span('punctuation', line, close, from),
    );
  }
  return tokens;
}

function dataTokens(line: string): Token[] {
  const found = START_FIELD.exec(line);
  if (!found) return [];
  const [, key = '', written = ''] = found;
  const from = found.index + key.length;
  const name = nameOf(unescapeJson(written));
  return [{ kind: 'link', from, to: from + written.length, name, spell: escapeJson }];
}

function readHeaderLine(line: string): LineReading {
  const start = line.indexOf(HEADER_MARK) + HEADER_MARK.length;
  const header = readHeader(cleanText(line).trimStart());
  const role = roleOf(header);
  const { name } = header;
  const end = start + (HEADER_NAME.exec(line.slice(start))?.[0].length ?? 0);
  const names = span(role === 'page' ? 'name' : 'field', line, start, end);
  return {
    tokens: [
      ...span('punctuation', line, 0, start),
      ...names.map((token) => ({ ...token, name, spell: escapeName })),
      ...span('comment', line, end),
    ],
    next: readerIn(role === 'page' && name !== '' ? name : null, role),
  };
}

function tokensUnder(role: Role | null, line: string): Token[] {
  if (role === 'page' || role === 'frame') return bodyTokens(line);
  if (role === 'data') return dataTokens(line);
  if (role === 'title') return span('heading', line);
  return role === 'asset' ? span('comment', line) : [];
}

function readerIn(vertex: string | null, role: Role | null): LineReader {
  const reader: LineReader = {
    vertex,
    read: (line) =>
      // Only the first header may be indented.
      (role === null ? line.trimStart() : line).startsWith(HEADER_MARK)
        ? readHeaderLine(line)
        : { tokens: tokensUnder(role, line), next: reader },
  };
  return reader;
}

export const TWEE_READER = readerIn(null, null);
