import { linkFields, linksOf, linkTargets, pageNames, RefusedEdit } from '../content';
import { requireOnly, type PageContent } from '../content';
import { quoted } from '../../util/text/prose';
import { LineEditor } from './line-editor';
import { linesOf, type SourceLine } from '../../formats/reader';
import { respell } from '../../formats/respell';
import type { ContentChange, PageChange, Rewritten } from './rewriter';
import { tokensOf } from '../../formats/token';
import { reworded, rewriteHeading, wrapWidth } from './wrapped-prose';
import { asParagraphs } from '../../formats/writer';
import { newVertex, PIPE_EDITING } from '../../formats/pipe/edit-pipe';
import { splitLine } from '../../formats/pipe/read-pipe';

const TOO_RICH = 'This kind of file holds only a title, pages and plain choices.';
const NO_HEADING =
  'Every line of this file is a page, so a title could trip other programs that read it.';

/** The lines of each page by the number of its first, and the lines above the first page under 0. */
function blocksOf(text: string): Map<number, SourceLine[]> {
  let open: SourceLine[] = [];
  const blocks = new Map([[0, open]]);
  for (const line of linesOf(text)) {
    if (splitLine(line.text)) blocks.set(line.number, (open = []));
    open.push(line);
  }
  return blocks;
}

/** Cuts a page into its name and first bar, its links, its second bar, and its text. */
function cut(page: string): [name: string, links: string, bar: string, text: string] {
  const { first = 0, second = 0 } = splitLine(page.split('\n', 1).join()) ?? {};
  return [
    page.slice(0, first + 1),
    page.slice(first + 1, second),
    page.charAt(second),
    page.slice(second + 1),
  ];
}

/** The names that a page's links lead to. A link with anything more than that is refused. */
function targetsOf(page: PageContent): string[] {
  const links = linksOf(page).map((link) => linkFields(link));
  for (const link of links) requireOnly(link, link.to === null ? [] : ['to'], TOO_RICH);
  return linkTargets(page).filter(Boolean);
}

/** Lists names with the spaces and commas of the first of `samples` that has any to copy. */
function listLike(samples: readonly string[], names: readonly string[]): string {
  if (names.length === 0) return samples.find((each) => each.trim() === '') ?? '';
  const padded = samples.find((each) => each.trim() !== '') ?? ' name';
  const comma = /\s*[,，、،､]\s*(?=\S)/.exec(samples.join('|'))?.[0] ?? ', ';
  return padded.replace(/\S(.*\S)?/, () => names.join(comma));
}

/** Play starts at the page named START, so the chosen page takes that name from the one that has it. */
function startAt(chosen: string, { texts, before }: ContentChange): Rewritten {
  const names = pageNames(before);
  const old = names.find('START');
  if (old === chosen || !before.pages.has(chosen)) return { edits: {}, held: before };
  let spare = 'OLD_START';
  for (let number = 2; names.find(spare); number++) spare = `OLD_START_${String(number)}`;
  const swaps = new Map([
    [chosen, 'START'],
    [old ?? 'START', spare],
  ]);
  const swapped = (name = ''): string | undefined => swaps.get(names.find(name) ?? '');
  const renamed = (name: string): string => swapped(name) ?? name;
  const renames = tokensOf(texts.main, PIPE_EDITING.spans.main, (name) => !!names.find(name))
    .filter(({ name }) => swapped(name))
    .map((token) => [token, renamed(token.name ?? '')] as const);
  const pages = Array.from(
    before.pages,
    ([name, page]) => [renamed(name), { ...page, adjacent: targetsOf(page).map(renamed) }] as const,
  );
  const also = old ? `, and the old start is ${quoted(spare)}` : '';
  return {
    edits: { main: respell(texts.main, renames) ?? [] },
    held: { ...before, pages: new Map(pages) },
    page: 'START',
    renamed: [...swaps],
    message: `This kind of story begins at the page named START, so that is now the name of ${quoted(chosen)}${also}.`,
  };
}

export function rewritePipe(change: ContentChange): Rewritten {
  const { texts, draft, before, after } = change;
  const { start, ...settings } = after.sections.$story ?? {};
  requireOnly(after.sections, ['$story'], TOO_RICH);
  requireOnly(settings, ['title', 'description'], TOO_RICH);
  if (start !== undefined) return startAt(String(start), change);

  const editor = new LineEditor(texts.main);
  const blocks = blocksOf(texts.main);
  const [heading = [], ...others] = blocks.values();
  // A student's own loader may cut every line at its bars, and expect exactly three parts.
  const isStrict = others.every(
    ([line, next]) => !next && (line?.text ?? '').split('|').length <= 3,
  );
  const samples = draft.vertices.map(({ line }) => cut(editor.read(line))[1]);
  const firstLines = new Map(draft.vertices.map(({ name, line }) => [name, line]));
  const held = { pages: new Map(after.pages), sections: after.sections };
  let message: string | undefined;

  function heldText(typed: string): string {
    let text = asParagraphs(typed);
    if (isStrict && text.includes('\n')) {
      text = text.replaceAll('\n\n', ' ');
      message = 'Each page of this file is one line, so a line break is written as a space.';
    }
    // Where a file allows it, a bar on a page's first line is ordinary text.
    const safe = isStrict ? 0 : text.split('\n', 1).join().length;
    if (!text.includes('|', safe)) return text;
    message = 'A bar would cut the page in two in this file, so it is written as a slash.';
    return text.slice(0, safe) + text.slice(safe).replaceAll('|', '/');
  }

  /** `typed` is the page's lines as they stand. */
  function rewritten(typed: string, { name, before: old, after: page = {} }: PageChange): string {
    requireOnly(page, ['text', 'adjacent'], TOO_RICH);
    const [head, oldLinks, bar, oldText] = cut(typed);
    const adjacent = targetsOf(page);
    const text = page.text === old?.text ? page.text : heldText(page.text ?? '');
    held.pages.set(name, { adjacent, text });
    const isRelinked = !old || adjacent.join() !== targetsOf(old).join();
    const opening =
      head + (isRelinked ? listLike([oldLinks, ...samples], adjacent) : oldLinks) + bar;
    if (text === old?.text) return opening + oldText;
    if (!text) return opening;
    // Wrapping could carry a bar onto a later line, where it would start a page.
    const width = text.includes('|') ? Infinity : wrapWidth([[...linesOf(typed)]]);
    return opening + reworded(oldText || ' ', text, width, opening.length);
  }

  for (const page of change.pages) {
    const first = firstLines.get(page.name) ?? 0;
    const last = blocks.get(first)?.at(-1)?.number ?? first;
    if (!page.after) editor.removeBlock(first, last);
    else if (page.before) editor.replace(first, last, rewritten(editor.read(first, last), page));
    else {
      const above = (draft.vertices.at(-1)?.line ?? 1) - 1;
      const blank = newVertex(texts.main, page.name, above).before;
      editor.append(blank.slice(1).replace(/.+/, (line) => rewritten(line, page)));
    }
  }

  if (after.sections.$story !== before.sections.$story) {
    if (isStrict && heading.length === 0) throw new RefusedEdit(NO_HEADING, 'json');
    if ([settings.title, settings.description].join().includes('|'))
      throw new RefusedEdit('A bar in the title or introduction would be read as a page.', 'json');
    held.sections = { $story: rewriteHeading(editor, heading, settings) };
  }
  return { edits: { main: editor.changes() }, held, message, offer: message ? 'json' : undefined };
}
