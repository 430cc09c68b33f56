import { decodeHTML, escapeUTF8 } from 'entities';
import type { FormatEditing, VertexWriter } from '../format';
import { roomIn, ROOMS_EDITING } from '../rooms/edit-rooms';
import { nameOf, span, type LineReader, type Token, type TokenKind } from '../token';
import { roleOf, type AttributeRole } from './tags';

const PIECE =
  /<!--|-->|<\/?(?<tag>[a-z][\w-]*)|>|(?<attribute>[\w-]{1,40})\s{0,9}=\s{0,9}(?<value>"[^"]*"|'[^']*'|[^\s"'>]+)/gi;
const KINDS: Readonly<Record<AttributeRole, TokenKind>> = {
  name: 'name',
  short: 'heading',
  verb: 'verb',
  to: 'link',
  item: 'item',
  description: 'text',
};
const IN_A_COMMENT = '!';

function valueToken(line: string, role: AttributeRole, value: string, end: number): Token[] {
  const quote = Number(/^["']/.test(value));
  const [from, to] = [end - value.length + quote, end - quote];
  const written = decodeHTML(line.slice(from, to));
  if (role === 'to' && /^(EXIT|PLAYER)$/.test(written)) return span('keyword', line, from, to);
  const name = role === 'name' || role === 'to' ? roomIn(written) : nameOf(written);
  const spell = (next: string): string => (quote ? escapeUTF8(next) : `"${escapeUTF8(next)}"`);
  return span(KINDS[role], line, from, to, { name, spell });
}

/** `tag` is the one whose attributes are being read, which may take several lines. */
function readerIn(vertex: string | null, tag: string): LineReader {
  return {
    vertex,
    read(line) {
      const tokens: Token[] = [];
      let [room, open, commentFrom] = [vertex, tag, 0];
      for (const { 0: piece, index, groups = {} } of line.matchAll(PIECE)) {
        const end = index + piece.length;
        const { attribute, value } = groups;
        if (open === IN_A_COMMENT) {
          if (!piece.endsWith('-->')) continue;
          tokens.push(...span('comment', line, commentFrom, end));
          open = '';
        } else if (piece === '<!--') [open, commentFrom] = [IN_A_COMMENT, index];
        else if (groups.tag) {
          tokens.push(...span('keyword', line, end - groups.tag.length, end));
          open = groups.tag;
        } else if (!attribute || !value) open = '';
        else if (open !== '') {
          const role = roleOf(open, attribute);
          tokens.push(...span('field', line, index, index + attribute.length));
          if (role) tokens.push(...valueToken(line, role, value, end));
          if (role === 'name') room = tokens.at(-1)?.name ?? room;
        }
      }
      if (open === IN_A_COMMENT) tokens.push(...span('comment', line, commentFrom));
      return { tokens, next: readerIn(room, open) };
    },
  };
}

/** Adds a room after the last room's closing tag or, if that has none, after its last passage. */
const newVertex: VertexWriter = (text, name, last) => {
  const lines = text.split('\n');
  const [, indent = '', tag = 'room'] =
    /^(\s*).*?<(room|question)\b/i.exec(lines[last] ?? '') ?? [];
  const start = lines.slice(0, last).join('\n').length;
  const ends = [
    ...text.slice(start).matchAll(/<\/(?:room|question)\s*>|<(?:passage|answer)\s[^<>]*>/gi),
  ];
  const end = ends.at(-1);
  const at = end ? start + end.index + end[0].length : text.trimEnd().length;
  const attribute = tag.toLowerCase() === 'room' ? 'name' : 'id';
  const before = `\n\n${indent}<${tag} ${attribute}="${escapeUTF8(name)}">\n${indent}  `;
  return { at, before, after: `\n${indent}</${tag}>` };
};

export const MARKUP_EDITING: FormatEditing = {
  ...ROOMS_EDITING,
  spans: { main: readerIn(null, '') },
  newVertex,
};
