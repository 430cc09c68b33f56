import { RULE, WORD_STYLES, type Markup, type MarkupPart } from '../../util/text/markup';
import { letterAt } from '../../util/text/prose';
import type { StyledLine, TextRun } from './lines';
import { isDecoration } from './links';

function isOnlyChoices({ runs }: StyledLine): boolean {
  if (runs.every(({ link }) => link < 0) || runs.some(({ picture }) => picture)) return false;
  return isDecoration(runs.map(({ link, text }) => (link < 0 ? text : '')).join(''));
}

function styled({ text, style: { open, colour }, picture }: TextRun): Markup {
  let markup: Markup = picture ? { type: 'picture', children: [text], name: picture } : text;
  for (const type of WORD_STYLES) if (open[type]) markup = { type, children: [markup] };
  return colour?.value && !picture
    ? { type: 'colour', children: [markup], name: colour.value }
    : markup;
}

function contentOf({ runs }: StyledLine, hasLiveLinks: boolean): Markup[] {
  const content: Markup[] = [];
  let inLink: Markup[] = [];
  for (const [at, run] of runs.entries()) {
    const name =
      hasLiveLinks && run.link >= 0 ? (letterAt(run.link) ?? String(run.link + 1)) : null;
    if (name !== null && run.link !== runs[at - 1]?.link) {
      content.push({ type: 'link', children: (inLink = []), name });
    }
    (name === null ? content : inLink).push(styled(run));
  }
  return content;
}

/** A page's paragraphs, headings and lists. A line of nothing but links is left to the choices. */
export function blocksOf(lines: readonly StyledLine[], hasLiveLinks = false): MarkupPart[] {
  const blocks: MarkupPart[] = [];
  let open: { type: MarkupPart['type']; children: Markup[] } | undefined;
  let items = 0;
  for (const line of lines) {
    const { kind, runs } = line;
    if (kind === 'rule') blocks.push((open = { ...RULE, children: [...RULE.children] }));
    if (runs.length === 0 && open?.type !== 'list') open = undefined;
    if (runs.length === 0 || kind === 'rule' || isOnlyChoices(line)) continue;

    const type = kind === 'bullet' || kind === 'number' ? 'list' : (kind ?? 'paragraph');
    if (open?.type === type) open.children.push('\n');
    else blocks.push((open = { type, children: [] }));
    items = open.children.length === 0 ? 1 : items + 1;
    const content = contentOf(line, hasLiveLinks);
    const sign = kind === 'number' ? `${items}. ` : '• ';
    const marker: MarkupPart = { type: 'marker', children: [sign] };
    if (type === 'list') open.children.push({ type: 'item', children: [marker, ...content] });
    else for (const each of content) open.children.push(each);
  }
  return blocks;
}
