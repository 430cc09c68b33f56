import { Parser } from 'htmlparser2';
import { cleanName, cleanText } from '../../util/text/clean';
import type { LineKind, StyleMark, TextStyle } from './syntax';

// An HTML tag in a passage is turned into a few style marks at most. No HTML ever reaches the
// screen.

const named = <Meaning>(names: string, meaning: Meaning): [string, Meaning][] =>
  names.split(' ').map((name) => [name, meaning]);

const STYLES = new Map([
  ...named<TextStyle>('i em cite', 'emphasis'),
  ...named<TextStyle>('b strong', 'strong'),
]);
const LINES = new Map([
  ...named<LineKind>('h1', 'heading'),
  ...named<LineKind>('h2 h3 h4 h5 h6', 'subheading'),
  ...named<LineKind>('li', 'bullet'),
  ...named<LineKind>('blockquote', 'quote'),
]);
const EDGES = new Map([
  ...named<'gap'>('p ul ol table h1 h2 h3 h4 h5 h6 blockquote', 'gap'),
  ...named<'edge'>(
    'div center li tr dt dd section article header footer details summary pre',
    'edge',
  ),
]);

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
  const [style, kind, edge] = [STYLES.get(name), LINES.get(name), EDGES.get(name)];
  if (style) return [{ type: 'style', style, isOn }];
  if (!edge) return [];
  return kind && isOn ? [{ type: edge }, { type: 'line', kind }] : [{ type: edge }];
}
