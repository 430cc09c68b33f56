import { Parser } from 'htmlparser2';
import { colourOf, type Colour } from '../../util/colours';
import { cleanName, cleanText } from '../../util/text/clean';
import type { LineKind, StyleMark, TextStyle } from './syntax';

// An HTML tag in a passage becomes a few style marks at most. No HTML ever reaches the screen.

/** The style that some elements give, or the line break round them and the kind of their line. */
const ELEMENTS: Record<string, { style?: TextStyle; edge?: 'gap' | 'edge'; kind?: LineKind }> = {
  'i em cite': { style: 'emphasis' },
  'b strong': { style: 'strong' },
  'u ins': { style: 'underline' },
  's del strike': { style: 'strike' },
  sup: { style: 'superscript' },
  sub: { style: 'subscript' },
  mark: { style: 'highlight' },
  h1: { edge: 'gap', kind: 'heading' },
  'h2 h3 h4 h5 h6': { edge: 'gap', kind: 'subheading' },
  blockquote: { edge: 'gap', kind: 'quote' },
  'p ul ol table': { edge: 'gap' },
  li: { edge: 'edge', kind: 'bullet' },
  'div center tr dt dd section article header footer details summary pre': { edge: 'edge' },
};
const BY_NAME = new Map(
  Object.entries(ELEMENTS).flatMap(([names, row]) => names.split(' ').map((name) => [name, row])),
);

/** The content of these elements is not the story's text. */
export const UNSHOWN_ELEMENTS =
  'script style textarea template title svg audio video iframe noscript';

function attributesOf(tag: string): Partial<Record<string, string>> {
  let found = {};
  new Parser({ onopentag: (_name, attributes) => void (found = attributes) }).end(tag);
  return found;
}

function pictureIn(tag: string): StyleMark[] {
  const { src = '', alt = '' } = attributesOf(tag);
  const [address, description] = [cleanText(src).trim(), cleanName(cleanText(alt))];
  return address === '' ? [] : [{ type: 'picture', address, description }];
}

/** The colour of `<font color="red">` or `<span style="color: red">`. */
function colourIn(tag: string): Colour | undefined {
  const { style = '', color = '' } = /color/i.test(tag) ? attributesOf(tag) : {};
  return colourOf(/(?<![\w-])color ?:([^;!]*)/i.exec(style)?.[1] ?? color) ?? undefined;
}

export function nameOfTag(tag: string): string {
  return /[\w-]+/.exec(tag)?.[0].toLowerCase() ?? '';
}

export function readTag(tag: string): (StyleMark | string)[] {
  const name = nameOfTag(tag);
  const isOn = tag[1] !== '/';
  if (name === 'br') return [{ type: 'break' }];
  if (name === 'hr') return isOn ? [{ type: 'rule' }] : [];
  if (name === 'img') return pictureIn(tag);
  if (name === 'span' || name === 'font')
    return [{ type: 'style', style: 'colour', isOn, colour: colourIn(tag) }];
  if (name === 'td' || name === 'th') return isOn ? [] : [' '];
  const { style, kind, edge } = BY_NAME.get(name) ?? {};
  if (style) return [{ type: 'style', style, isOn }];
  if (!edge) return [];
  return kind && isOn ? [{ type: edge }, { type: 'line', kind }] : [{ type: edge }];
}
