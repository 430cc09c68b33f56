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
export function findDivider(inside: string): { at: number; sign: string } {
  if (inside.includes('->')) return { at: inside.lastIndexOf('->'), sign: '->' };
  if (inside.includes('<-')) return { at: inside.indexOf('<-'), sign: '<-' };
  if (inside.includes('|')) return { at: inside.lastIndexOf('|'), sign: '|' };
  return { at: 0, sign: '' };
}

function splitLink(inside: string): [label: string, to: string] {
  const { at, sign } = findDivider(inside);
  if (sign === '') return [inside, inside];
  const [before, after] = [inside.slice(0, at), inside.slice(at + sign.length)];
  return sign === '<-' ? [after, before] : [before, after];
}

function readLink(inside: string): TweeLink {
  const setter = inside.indexOf('][');
  const [label, target] = splitLink(setter < 0 ? inside : inside.slice(0, setter));
  const to = cleanName(target);
  return { to, label: cleanName(label) || to };
}

/** The innermost pair, as a Harlowe hook may surround it, but `[[[Lie] Yes->Hut [2]]]` is whole. */
export function findBrackets(line: string, firstClose: number): [open: number, close: number] {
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

function readLine(line: string): PageLine {
  const links: TweeLink[] = [];
  let [text, prose, from, hasBadLink] = ['', '', 0, false];
  for (let first = line.indexOf('[['); first >= 0; first = line.indexOf('[[', from)) {
    const firstClose = line.indexOf(']]', first);
    hasBadLink ||= firstClose < 0;
    if (firstClose < 0) break;
    const [open, close] = findBrackets(line, firstClose);
    const link = readLink(line.slice(open + 2, close));
    const before = line.slice(from, open);
    hasBadLink ||= link.to === '' || before.includes('[[');
    let shown = link.label;
    if (link.to === '') shown = line.slice(open, close + 2);
    else if (!WEB_ADDRESS.test(link.to)) links.push(link);
    else if (link.label !== link.to) shown = `${link.label} (${link.to})`;
    text += before + shown;
    prose += links.at(-1) === link ? before : before + shown;
    from = close + 2;
  }
  const rest = line.slice(from);
  prose += rest;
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
    if (source === '') {
      // Choices taken from between two paragraphs leave one gap, not two.
      if (lines.at(-1) !== '') lines.push('');
      continue;
    }
    if (!source.includes('[[')) {
      lines.push(source);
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
