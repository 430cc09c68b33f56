import { cleanName } from '../../util/text/clean';

/** A link as it stands in its text. */
export interface WrittenLink {
  /** The target and the label are exactly as written, spaces included. */
  readonly target: string;
  readonly label: string;
  /** Where the link's `[[` and `]]` start. */
  readonly open: number;
  readonly close: number;
  /** The sign between the label and the target, which may be empty, and where that starts. */
  readonly sign: string;
  readonly divider: number;
  /** Where the label and target end, and any SugarCube setter starts, as in `[[Hall][$a to 1]]`. */
  readonly end: number;
}

const WEB_ADDRESS = /^\s*(?:[a-z][a-z\d+.-]{0,20}:\/\/|mailto:)\S/i;

/** As in Twine: the last `->`, else the first `<-`, else the last bar. */
function findDivider(inside: string): { at: number; sign: string } {
  if (inside.includes('->')) return { at: inside.lastIndexOf('->'), sign: '->' };
  if (inside.includes('<-')) return { at: inside.indexOf('<-'), sign: '<-' };
  if (inside.includes('|')) return { at: inside.lastIndexOf('|'), sign: '|' };
  return { at: 0, sign: '' };
}

/** Picks the innermost brackets, as a hook may surround a link, but keeps `[[[Lie] Yes->Hut [2]]]`. */
function findBrackets(line: string, firstClose: number): [open: number, close: number] {
  const open = line.lastIndexOf('[[', firstClose);
  if (line[open - 1] !== '[' && line[firstClose + 2] !== ']') return [open, firstClose];
  const inside = line.slice(open + 2, firstClose);
  const startsEarlier = line[open - 1] === '[' && /^[^[\]]*\](?!\[)/.test(inside);
  const endsLater =
    line[firstClose + 2] === ']' &&
    !inside.includes('][') &&
    inside.lastIndexOf('[') > inside.lastIndexOf(']');
  return [open - Number(startsEarlier), firstClose + Number(endsLater)];
}

/** The link between the brackets at `open` and at `close`. */
export function linkBetween(text: string, open: number, close: number): WrittenLink {
  const start = open + 2;
  const setter = text.slice(start, close).indexOf('][');
  const end = setter < 0 ? close : start + setter;
  const { at, sign } = findDivider(text.slice(start, end));
  const divider = start + at;
  const [before, after] = [text.slice(start, divider), text.slice(divider + sign.length, end)];
  const [label, target] = sign === '<-' ? [after, before] : [before, after];
  return { target, label: /\S/.test(label) ? label : target, open, close, sign, divider, end };
}

/** The first pair of double brackets at or after `from`. */
export function nextLink(line: string, from: number): WrittenLink | null {
  const first = line.indexOf('[[', from);
  const firstClose = first < 0 ? -1 : line.indexOf(']]', first);
  return firstClose < 0 ? null : linkBetween(line, ...findBrackets(line, firstClose));
}

export function leadsToPassage(target: string): boolean {
  return cleanName(target) !== '' && !WEB_ADDRESS.test(target);
}

/** Bullets, numbering and emphasis, which mean nothing once their links have become choices. */
const DECORATION = /^[ \t]{0,9}(?:\d{1,3}[.)]|\(?[a-z]\))|[\s*_~#>|/\\•·・,.\-–—]/gi;

/** Whether a line is only a list of choices, given the `rest` of its text without the links. */
export function isDecoration(rest: string): boolean {
  return rest === '' || rest.replace(DECORATION, '') === '';
}
