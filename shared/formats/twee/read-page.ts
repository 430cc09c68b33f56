import type { TwineDialect } from '../../story/twine';
import { cleanName } from '../../util/text/clean';
import { Lines } from '../../languages/twine/lines';
import { isDecoration, leadsToPassage, nextLink } from '../../languages/twine/links';
import { linesOf, plainTextOf } from '../../languages/twine/page';
import { parseMarkup, type MarkupOptions } from '../../languages/twine/parse-markup';
import type { Node } from '../../languages/twine/syntax';
import { lineFinder } from '../reader';

export interface TweeLink {
  /** The target as written, including any spaces round it. */
  readonly to: string;
  readonly label: string;
}

export interface TweePage {
  readonly text: string;
  readonly links: TweeLink[];
  /** For each link, how many lines into the body it stands. */
  readonly linkLines: number[];
  /** How many lines into the body the first `[[` that makes no link stands. */
  readonly badLinkLine: number | null;
  /** The addresses of its pictures. */
  readonly pictures: readonly string[];
  /** Whether the passage has markup other than links. `text` has that markup removed. */
  readonly hasMarkup: boolean;
}

function picturesIn(nodes: readonly Node[]): string[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return [];
    if (node.type === 'picture') return node.address;
    return 'children' in node ? picturesIn(node.children) : [];
  });
}

type IsTakenAsTyped = MarkupOptions<never>['isTakenAsTyped'];

export function readMarkedUpPage(
  body: string,
  dialect: TwineDialect,
  isTakenAsTyped?: IsTakenAsTyped,
): TweePage {
  let badLink = Infinity;
  const nodes = parseMarkup(body, {
    dialect,
    isTakenAsTyped,
    onBadLink: (from) => (badLink = Math.min(badLink, from)),
  });
  const lineAt = lineFinder(body);
  const isPlain = (node: Node): boolean =>
    typeof node === 'string' || (node.type === 'link' && node.children.every(isPlain));
  const hasMarkup = !nodes.every(isPlain);
  // Plain text keeps its spaces, so that it converts to another format as it was typed.
  const lines = hasMarkup ? linesOf(nodes, dialect) : new Lines(nodes, true);
  return {
    text: plainTextOf(lines),
    links: lines.links.map(({ target }, at) => ({
      to: target,
      label: lines.labels[at] ?? target,
    })),
    linkLines: lines.links.map(({ from }) => lineAt(from)),
    badLinkLine: badLink === Infinity ? null : lineAt(badLink),
    pictures: picturesIn(nodes),
    hasMarkup,
  };
}

/**
 * Any sign that may begin markup in some dialect, and any bracket that is not plainly a link's. The
 * lookahead only saves trying each alternative at every letter.
 */
const MAY_BE_MARKUP =
  /(?=[^a-z ])(?:[&*#_`^~{\\@%=\t]|''|\/\/|"""|<(?!-)|<-[^\]\n]*$|\n[-+!>|0 ]|\[(?:\[\[|(?<!\[\[)(?!\[))|\](?:\]\]|\[|(?<!\]\])(?!\])))/m;
/** Kept separate from `MAY_BE_MARKUP`, which would be slower with a `^` in it. */
const MAY_START_MARKUP = /^[-+!>|0 ]/;
/** The commonest line of all: one link and nothing else, whose words need no cleaning. */
const LONE_LINK = /^\[\[(?:(\w[\w ,.!?']*)(?<! )->)?(\w[\w ,.!?']*)(?<! )\]\]$/;
const NO_PICTURES: readonly string[] = [];

/** Reads a page of only words and links, several times as fast as the parser. `null` if it has more. */
function readPlainPage(body: string): TweePage | null {
  if (MAY_START_MARKUP.test(body) || MAY_BE_MARKUP.test(body)) return null;
  const links: TweeLink[] = [];
  const linkLines: number[] = [];
  const lines: string[] = [];
  for (let start = 0, offset = 0; start < body.length; offset++) {
    const end = body.indexOf('\n', start) + 1 || body.length + 1;
    const source = body.slice(start, end - 1).trimEnd();
    start = end;
    const lone = LONE_LINK.exec(source);
    if (lone?.[2]) {
      links.push({ to: lone[2], label: lone[1] ?? lone[2] });
      linkLines.push(offset);
      continue;
    }
    let [text, prose, from] = ['', '', 0];
    for (let link; (link = nextLink(source, from)); from = link.close + 2) {
      const before = source.slice(from, link.open);
      const label = cleanName(link.label);
      if (before.includes('[[') || !leadsToPassage(link.target)) return null;
      links.push({ to: link.target, label });
      linkLines.push(offset);
      text += before + label;
      prose += before;
    }
    const rest = source.slice(from);
    if (rest.includes('[[')) return null;
    // Choices taken from between two paragraphs leave one gap, not two.
    if (from > 0 ? !isDecoration(prose + rest) : rest !== '' || lines.at(-1) !== '')
      lines.push(text + rest);
  }
  const text = lines.join('\n').trim();
  return { text, links, linkLines, badLinkLine: null, pictures: NO_PICTURES, hasMarkup: false };
}

/** Turns a passage in which nothing is run into the text to show and the choices to offer. */
export function readPage(
  body: string,
  dialect: TwineDialect = 'common',
  isTakenAsTyped?: IsTakenAsTyped,
): TweePage {
  return readPlainPage(body) ?? readMarkedUpPage(body, dialect, isTakenAsTyped);
}
