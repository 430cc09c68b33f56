import { cleanName } from '../../text/clean';

export interface TweeLink {
  readonly to: string;
  readonly label: string;
}

export interface Page {
  readonly text: string;
  readonly links: TweeLink[];
  /** For each link, how many lines into the body it stands. */
  readonly linkLines: number[];
  /** Likewise for the first `[[` that makes no link. */
  readonly badLinkLine: number | null;
}

/** A link as it stands in its line. */
interface WrittenLink extends TweeLink {
  /** Where its `[[` and its `]]` start. */
  readonly open: number;
  readonly close: number;
  /** The sign between its label and its target, which may be empty, and where that starts. */
  readonly sign: string;
  readonly divider: number;
  /** Where its words end, and any setter starts. */
  readonly end: number;
}

interface PageLine {
  /** `null` for a line that is only choices. */
  readonly text: string | null;
  readonly links: TweeLink[];
  readonly hasBadLink: boolean;
}

const WEB_ADDRESS = /^(?:[a-z][a-z\d+.-]{0,20}:\/\/|mailto:)\S/i;
/** Bullets, numbering and emphasis, which mean nothing once their links have become choices. */
const DECORATION = /^[ \t]{0,9}(?:\d{1,3}[.)]|\(?[a-z]\))|<br ?\/?>|[\s*_~#>|/\\•·,.\-–—]/gi;

/** The sign between label and target. As in Twine: the last `->`, else the first `<-`, else the last bar. */
function findDivider(inside: string): { at: number; sign: string } {
  if (inside.includes('->')) return { at: inside.lastIndexOf('->'), sign: '->' };
  if (inside.includes('<-')) return { at: inside.indexOf('<-'), sign: '<-' };
  if (inside.includes('|')) return { at: inside.lastIndexOf('|'), sign: '|' };
  return { at: 0, sign: '' };
}

/** The innermost pair, as a Harlowe hook may surround it, but `[[[Lie] Yes->Hut [2]]]` is whole. */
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

/** The first pair of double brackets at or after `from`. */
export function nextLink(line: string, from: number): WrittenLink | null {
  const first = line.indexOf('[[', from);
  const firstClose = first < 0 ? -1 : line.indexOf(']]', first);
  if (firstClose < 0) return null;
  const [open, close] = findBrackets(line, firstClose);
  const start = open + 2;
  const setter = line.slice(start, close).indexOf('][');
  const end = setter < 0 ? close : start + setter;
  const { at, sign } = findDivider(line.slice(start, end));
  const divider = start + at;
  const before = cleanName(line.slice(start, divider));
  const after = cleanName(line.slice(divider + sign.length, end));
  const [label, to] = sign === '<-' ? [after, before] : [before, after];
  return { to, label: label || to, open, close, sign, divider, end };
}

export function isChoice({ to }: Pick<TweeLink, 'to'>): boolean {
  return to !== '' && !WEB_ADDRESS.test(to);
}

function readLine(line: string): PageLine {
  const links: TweeLink[] = [];
  let [text, prose, from, hasBadLink] = ['', '', 0, false];
  for (let link; (link = nextLink(line, from));) {
    const { to, label, open, close } = link;
    const before = line.slice(from, open);
    hasBadLink ||= to === '' || before.includes('[[');
    const isOffered = isChoice(link);
    let shown = label;
    if (isOffered) links.push({ to, label });
    else if (to === '') shown = line.slice(open, close + 2);
    else if (label !== to) shown = `${label} (${to})`;
    text += before + shown;
    prose += isOffered ? before : before + shown;
    from = close + 2;
  }
  const rest = line.slice(from);
  prose += rest;
  hasBadLink ||= rest.includes('[[');
  const isOnlyChoices = links.length > 0 && (prose === '' || prose.replace(DECORATION, '') === '');
  return { text: isOnlyChoices ? null : text + rest, links, hasBadLink };
}

/** A backslash keeps a line of text from being taken for a header. */
export function unescapeBody(body: string): string {
  return body.includes('\\') ? body.replace(/^\\(?=\\*::)/gm, '') : body;
}

export function escapeBody(text: string): string {
  return text.replace(/^(?=\\*::)/gm, '\\');
}

/** Turns a passage's body into the text to show and the choices to offer. */
export function readPage(written: string): Page {
  const body = unescapeBody(written);
  const links: TweeLink[] = [];
  const linkLines: number[] = [];
  const lines: string[] = [];
  let badLinkLine: number | null = null;
  for (let start = 0, offset = 0; start < body.length; offset++) {
    const end = body.indexOf('\n', start) + 1 || body.length + 1;
    const source = body.slice(start, end - 1).trimEnd();
    start = end;
    if (!source.includes('[[')) {
      // Choices taken from between two paragraphs leave one gap, not two.
      if (source !== '' || lines.at(-1) !== '') lines.push(source);
      continue;
    }
    const line = readLine(source);
    for (const link of line.links) {
      links.push(link);
      linkLines.push(offset);
    }
    if (line.hasBadLink) badLinkLine ??= offset;
    if (line.text !== null) lines.push(line.text);
  }
  return { text: lines.join('\n').trim(), links, linkLines, badLinkLine };
}
