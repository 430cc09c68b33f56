import { Parser } from 'htmlparser2';
import { cleanName, cleanText } from '../../util/text/clean';
import type { LineKind, StyleMark, TextStyle } from './syntax';

// An HTML tag in a passage becomes a few style marks at most. No HTML ever reaches the screen.

/** The style that some elements give, or the line break round them and the kind of their line. */
const ELEMENTS: Record<string, { style?: TextStyle; edge?: 'gap' | 'edge'; kind?: LineKind }> = {
  'i em cite': { style: 'emphasis' },
  'b strong': { style: 'strong' },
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

function pictureIn(tag: string): StyleMark[] {
  const pictures: StyleMark[] = [];
  new Parser({
    onopentag(_name, { src = '', alt = '' }): void {
      const [address, description] = [cleanText(src).trim(), cleanName(cleanText(alt))];
      if (address !== '') pictures.push({ type: 'picture', address, description });
    },
  }).end(tag);
  return pictures;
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
  if (name === 'td' || name === 'th') return isOn ? [] : [' '];
  const { style, kind, edge } = BY_NAME.get(name) ?? {};
  if (style) return [{ type: 'style', style, isOn }];
  if (!edge) return [];
  return kind && isOn ? [{ type: edge }, { type: 'line', kind }] : [{ type: edge }];
}
