import { RefusedEdit } from '../content';
import { isDecoration, linkBetween, nextLink, type WrittenLink } from '../../languages/twine/links';
import { linesOfSource } from '../../languages/twine/page';
import { parseMarkup } from '../../languages/twine/parse-markup';
import type { Node } from '../../languages/twine/syntax';
import type { VertexDraft } from '../../story/draft';
import type { TwineDialect } from '../../story/twine';
import { occurrences } from '../../util/text/occurrences';
import { applyChanges } from '../../formats/texts';

// Edits to the `[[links]]` in a passage's body. A link that a macro makes is never touched.

/** The start of a SugarCube macro that is not yet closed, as in `<<goto [[Hall]]>>`. */
const IN_A_MACRO = /<<\w(?:(?!>>).)*$/;
/** A variable or a Harlowe macro, other than the common ones that never apply to what follows. */
const MAY_BE_CHANGER = /^(?:\$|\((?!(?:set|put|move|print|display|(?:link-?)?go-?to):))/i;
/** The signs that part links which share a line, as in `[[Left]] | [[Right]]`. */
const SEPARATOR = { after: /^[ |•·,]+(?=\[\[)/, before: /(?<=\]\])[ |•·,]+$/ };

/** For each entry of `adjacent`, the link as it stands in `body`, or `null` if a macro makes it. */
export function plainLinksOf(
  { source = '', staticLinks }: VertexDraft,
  dialect: TwineDialect,
  body = source,
): (WrittenLink | null)[] {
  const starts =
    staticLinks?.ways.map(({ from, isGuess }) => (isGuess ? -1 : from)) ??
    linesOfSource(source, dialect).links.map(({ from }) => from);
  // The reader's offsets are in cleaned text. Cleaning keeps every bracket, so brackets are counted.
  const brackets = Array.from(body.matchAll(/\[/g), ({ index }) => index);
  return starts.map((from) => {
    if (from < 0 || !source.startsWith('[[', from)) return null;
    const open = brackets[occurrences('[', source.slice(0, from))] ?? 0;
    if (dialect === 'harlowe') return linkBetween(body, open, body.indexOf(']]', open));
    const link = nextLink(body.slice(open), 0);
    const isInMacro = IN_A_MACRO.test(around(body, open, open)[0]);
    return link && !isInMacro ? linkBetween(body, open, open + link.close) : null;
  });
}

/** What is on the same line before `from`, and after `to`. */
function around(body: string, from: number, to: number): [before: string, after: string] {
  const before = body.slice(body.lastIndexOf('\n', from) + 1, from);
  return [before, body.slice(to).split('\n', 1).join()];
}

/** Whether some markup has only bullets, emphasis and line breaks. */
const isBare = (markup: string): boolean =>
  markup.split('\n').every((line) => isDecoration(line.replace(/''|<br ?\/?>/gi, '')));

function proseIn(nodes: readonly Node[]): string {
  const prose = (node: Node): string =>
    typeof node === 'string' ? node : node.type === 'hook' ? proseIn(node.children) : '';
  return nodes.map(prose).join('');
}

function isInSentence(body: string, { open, close }: WrittenLink, dialect: TwineDialect): boolean {
  const line = around(body, open, close + 2).join('[[link]]');
  const prose = proseIn(parseMarkup(line, { dialect, readCode: () => '' }));
  return !isBare(prose.replace(/<<.*?>>|[[\]{}]/g, ''));
}

/** Whether a Harlowe macro may apply to the link, as in `(if: $key)[[Hall]]`. */
function hasChanger(body: string, { open }: WrittenLink, dialect: TwineDialect): boolean {
  const above = body.slice(0, open).trimEnd();
  const readCode = (source: string): { source: string } => ({ source });
  const last = dialect === 'harlowe' && parseMarkup(above, { dialect, readCode }).at(-1);
  return typeof last === 'object' && 'source' in last && MAY_BE_CHANGER.test(last.source);
}

/** A link in a sentence leaves its words. Any other goes, with its line if nothing else is on it. */
export function withoutLink(
  body: string,
  link: WrittenLink,
  dialect: TwineDialect,
  label: string,
): string {
  const [above, below] = [body.slice(0, link.open), body.slice(link.close + 2)];
  const [before, after] = around(body, link.open, link.close + 2);
  const words = isInSentence(body, link, dialect) ? label.trim() : '';
  // The macro gets a hook in the link's place, or it would be an error or apply to the next link.
  if (hasChanger(body, link, dialect)) return `${above}[${words}]${below}`;
  if (words !== '') return above + words + below;
  if (isBare(before + after)) {
    const [top, bottom] = [above.slice(0, -before.length - 1), below.slice(after.length)];
    // A link between two blank lines leaves one gap, not two.
    return (bottom.startsWith('\n\n') ? top.replace(/\n$/, '') : top) + bottom;
  }
  if (SEPARATOR.after.test(below)) return above + below.replace(SEPARATOR.after, '');
  return above.replace(SEPARATOR.before, '') + below;
}

/** Adds a link on a line of its own. Under a list of links, it copies the last one's bullet and gap. */
export function withLastLink(body: string, target: string): string {
  const [, gap, bullet = '', end = ''] =
    /(\n+)([\s>*•#-]{0,9} |>?)\[\[[^[\]\n]*\]\](\s*<br ?\/?>)?[ \t]*$/.exec(body) ?? [];
  const isSpaced = gap === undefined ? body !== '' : /\]\]\n\n.*$/.test(body);
  return `${body}${isSpaced ? '\n\n' : '\n'}${bullet}[[${target}]]${end}`;
}

/** Moves a link among its neighbours. Their bullets and numbers stay where they are. */
export function withLinkMoved(
  body: string,
  links: readonly WrittenLink[],
  isDownwards: boolean,
  dialect: TwineDialect,
): string {
  const isListed = (link: WrittenLink, at: number): boolean =>
    !isInSentence(body, link, dialect) &&
    !hasChanger(body, link, dialect) &&
    isBare(body.slice(link.close + 2, links[at + 1]?.open ?? link.close + 2));
  if (!links.every(isListed))
    throw new RefusedEdit('Only links that are listed together can be put in another order.');
  const written = links.map(({ open, close }) => body.slice(open, close));
  const moved = (at: number): string =>
    written.at((at + (isDownwards ? 1 : -1)) % links.length) ?? '';
  return applyChanges(
    body,
    links.map(({ open, close }, at) => ({ from: open, to: close, insert: moved(at) })),
  );
}
