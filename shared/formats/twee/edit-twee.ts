import { decodeHTMLStrict } from 'entities/decode';
import { leadsToPassage, nextLink } from '../../languages/twine/links';
import { endOfLastLine, gapAbove, type FormatEditing, type VertexWriter } from '../format';
import { firstEntry } from '../json/first-entry';
import { insertion, type TextChange } from '../texts';
import { harloweTokens } from './harlowe-spans';
import { isFrameTag } from '../../languages/twine/macros';
import { endOfName, escapeName, HEADER_MARK, readHeader, roleOf } from './passages';
import type { PassageRole } from './passages';
import { WAYFORK_FIELDS } from './story-wayfork';
import { withPosition } from './positions';
import { cleanText, spacedName } from '../../util/text/clean';
import { escapeJson, unescapeJson } from '../../util/text/json-strings';
import { nameOf, span, tokensOf, type LineReader, type LineReading, type Token } from '../token';
import { fieldAt } from '../../story/fields';
import { TWEE_WRITER } from './write-twee';

export const START_FIELD = /("start"\s*:\s*")((?:[^"\\]|\\.)*)/;

function linkTokens(line: string): Token[] {
  const tokens: Token[] = [];
  // A link that is still being typed is read as if it were closed, and completing it closes it.
  for (let link, from = 0; (link = nextLink(line, from) ?? nextLink(`${line}]]`, from));) {
    const { open, close, sign, divider, end } = link;
    from = close + 2;
    // A name that Harlowe would take for markup is spelt with entities.
    const exact = decodeHTMLStrict(link.target);
    const more =
      from <= line.length
        ? { name: nameOf(exact), exact, isMarkup: true, afterLabel: sign ? undefined : '->' }
        : { spell: (name: string) => `${name}]]` };
    const target = (start: number, stop: number): Token[] =>
      leadsToPassage(link.target) ? span('link', line, start, stop, more) : [];
    tokens.push(
      ...span('punctuation', line, open, open + 2),
      ...(sign === '<-' ? target(open + 2, divider) : []),
      ...span('punctuation', line, divider, divider + sign.length),
      ...(sign === '<-' ? [] : target(divider + sign.length, end)),
      ...span('punctuation', line, close, from),
    );
  }
  return tokens;
}

/** Returns a body line's tokens, and whether it ends inside a comment. Links in comments are ignored. */
function bodyTokens(line: string, startsInComment: boolean): [Token[], boolean] {
  const comments: Token[] = [];
  let isOpen = false;
  const opener = startsInComment ? '<!--' : '';
  const rest = (opener + line)
    .replace(/<!--.*?(-->|$)/g, (comment: string, end: string, at: number) => {
      const from = at - opener.length;
      comments.push(...span('comment', line, Math.max(0, from), from + comment.length));
      isOpen = end === '';
      return ' '.repeat(comment.length);
    })
    .slice(opener.length);
  let end = 0;
  const tokens = [...comments, ...linkTokens(rest), ...harloweTokens(rest)]
    .sort((a, b) => a.from - b.from)
    .filter(({ from, to }) => from >= end && (end = to) > 0);
  return [tokens, isOpen];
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
  // Harlowe runs header, footer and startup passages, so the editor treats them as pages.
  const role = header.tags.some(isFrameTag) ? 'page' : roleOf(header);
  const name = spacedName(header.exactName);
  const { exactName: exact } = readHeader(line.trimStart());
  const end = endOfName(line);
  const naming = { name, exact, spell: escapeName };
  const tokens = [
    ...span('punctuation', line, 0, start),
    ...span(role === 'page' ? 'name' : 'field', line, start, end, naming),
    ...span('comment', line, end),
  ];
  return { tokens, next: readerIn(role === 'page' && name !== '' ? name : null, role) };
}

function tokensUnder(role: PassageRole | null, line: string): Token[] {
  if (role === 'data') return dataTokens(line);
  if (role === 'title') return span('heading', line);
  return role === 'asset' ? span('comment', line) : [];
}

function readerIn(
  vertex: string | null,
  role: PassageRole | null,
  isInComment = false,
): LineReader {
  const reader: LineReader = {
    vertex,
    read(line) {
      // Only the first header may be indented.
      if ((role === null ? line.trimStart() : line).startsWith(HEADER_MARK))
        return readHeaderLine(line);
      if (role !== 'page' && role !== 'frame')
        return { tokens: tokensUnder(role, line), next: reader };
      const [tokens, isOpen] = bodyTokens(line, isInComment);
      return { tokens, next: isOpen === isInComment ? reader : readerIn(vertex, role, isOpen) };
    },
  };
  return reader;
}

export const newVertex: VertexWriter = (text, name, last, position) => {
  const lines = text.split('\n');
  const mark = /:: ?/.exec(lines[last] ?? '')?.[0] ?? ':: ';
  const header = withPosition(mark + escapeName(name), position);
  const before = `${gapAbove(lines, last, '\n\n')}${header}\n`;
  return { at: endOfLastLine(text), before, after: '' };
};

export function declareStart(text: string, start: string): TextChange {
  const tokens = tokensOf(text, readerIn(null, null), Boolean);
  const entry = `"start": ${JSON.stringify(start)}`;
  const data = tokens.filter(({ kind, name }) => kind === 'field' && name === 'StoryData').at(-1);
  if (!data) {
    const header =
      text.lastIndexOf('\n', tokens.find(({ kind }) => kind === 'name')?.from ?? 0) + 1;
    return insertion(header, `:: StoryData\n{ ${entry} }\n\n`);
  }
  const headerEnd = data.to + text.slice(data.to).search(/\n|$/);
  const brace = headerEnd + text.slice(headerEnd).search(/\S|$/);
  if (text[brace] === '{') return firstEntry(text, brace, entry);
  return insertion(headerEnd, `\n{ ${entry} }`);
}

const LOOK_FIELDS = fieldAt(['$story', 'look'])?.fields.keys() ?? [];

export const TWEE_EDITING: FormatEditing = {
  writer: TWEE_WRITER,
  layout: 'prose',
  proseMarkup: 'passage',
  cardFields: {
    $story: ['title', 'author', 'description', 'start', ...WAYFORK_FIELDS, ...LOOK_FIELDS],
    page: ['ending'],
  },
  spans: { main: readerIn(null, null) },
  projectSpans: readerIn(null, null),
  nameRules: [
    [
      (name) => /->|<-|\||\[\[|\]\]|\]\[|^\[|\]$/.test(name),
      'a Twee link would take its signs for part of the link',
    ],
    [(name) => roleOf({ name, tags: [] }) !== 'page', 'Twine keeps it for a special passage'],
    [(name) => !leadsToPassage(name), 'a link to it would be a web address'],
  ],
  newVertex,
  declareStart,
};
