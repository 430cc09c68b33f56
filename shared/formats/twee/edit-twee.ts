import type { Editing } from '../format';
import { endOfLastLine, gapAbove, type VertexWriter } from '../new-vertex';
import { firstEntry } from '../json/first-entry';
import { insertion, type TextChange } from '../texts';
import { escapeName, HEADER_MARK, readHeader } from './header';
import { findBrackets, findDivider, readPage } from './read-page';
import { roleOf, type Role } from './special-passages';
import { cleanText } from '../../text/clean';
import { escapeJson, unescapeJson } from '../json/json-strings';
import { nameOf, span, type LineReader, type LineReading, type Token } from '../token';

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

const newVertex: VertexWriter = (text, name, last) => {
  const lines = text.split('\n');
  const mark = /:: ?/.exec(lines[last] ?? '')?.[0] ?? ':: ';
  const before = `${gapAbove(lines, last, '\n\n')}${mark}${escapeName(name)}\n`;
  return { at: endOfLastLine(text), before, after: '' };
};

function declareStart(text: string, tokens: readonly Token[], start: string): TextChange {
  const entry = `"start": ${JSON.stringify(start)}`;
  const data = tokens.filter(({ kind, name }) => kind === 'field' && name === 'StoryData').at(-1);
  if (!data) {
    const header = text.lastIndexOf('\n', tokens.find(({ kind }) => kind === 'name')?.from) + 1;
    return insertion(header, `:: StoryData\n{ ${entry} }\n\n`);
  }
  const headerEnd = data.to + text.slice(data.to).search(/\n|$/);
  const brace = headerEnd + text.slice(headerEnd).search(/\S|$/);
  if (text[brace] === '{') return firstEntry(text, brace, entry);
  return insertion(headerEnd, `\n{ ${entry} }`);
}

export const TWEE_EDITING: Editing = {
  layout: 'prose',
  lines: readerIn(null, null),
  nameRules: [
    [
      (name) => /->|<-|\||\[\[|\]\]|\]\[|^\[|\]$/.test(name),
      'a Twee link would take its signs for part of the link',
    ],
    [(name) => roleOf({ name, tags: [] }) !== 'page', 'Twine keeps it for a special passage'],
    [(name) => readPage(`[[${name}]]`).links.length === 0, 'a link to it would be a web address'],
  ],
  newVertex,
  declareStart,
};
