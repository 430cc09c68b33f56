import type { Paragraph } from '../../engine/game/outcome';
import { findMarkers } from '../../story/markers';
import type { Story } from '../../story/story';
import { plainText, type Markup } from '../../util/text/markup';
import { weaklyRemembered } from '../../util/weakly-remembered';
import { evenlySpaced } from './parse';
import type { StepReply } from './player';

// An excerpt is a short piece of a reply that is written down as expected text. No excerpt holds
// any part of a list of choices, so that the choices can be put in another order.

const [SHORTEST, LONGEST] = [25, 78];
const SENTENCE_BREAK = /(?<=[.!?…]["”’»]?)\s+|(?<=[。！？])/;
/** A text up to the last pause in it. */
const WHOLE_CLAUSES = /^.*[,;:.!?]\S?(?= )/;
/** A text up to the end of its last whole sentence or line. */
const WHOLE_SENTENCES = /^[^]*(?:[.!?…]["”’»]?\s|[。！？\n])/;
const NUMBERED_OPTION = /(?<!\S)\(?\d\)|^ *\d\. /m;
/** Signs that would make a line a command or a comment. An excerpt simply starts after them. */
const LEADING_SIGNS = /^[>#\s]+/;
const LINK = '\0';

function withLinksMarked(markup: Markup): string {
  if (typeof markup === 'string') return markup;
  return markup.type === 'link'
    ? LINK + plainText(markup)
    : markup.children.map(withLinksMarked).join('');
}

/** A paragraph's text up to its first choice, and that text without the words that lead into the choice. */
function beforeChoices({ text, markup }: Paragraph): { all: string; whole: string } {
  const starts = [
    findMarkers(text)[0]?.start ?? -1,
    text.search(NUMBERED_OPTION),
    markup ? withLinksMarked(markup).indexOf(LINK) : -1,
  ].filter((at) => at >= 0);
  if (starts.length === 0) return { all: text, whole: text };
  const all = text.slice(0, Math.min(...starts));
  if (!/\p{L}/u.test(all)) return { all: '', whole: '' };
  return { all, whole: WHOLE_SENTENCES.exec(all)?.[0] ?? '' };
}

/** Cuts prose into excerpts of a sentence or so. A long sentence is cut at a pause, or between words. */
function cut(prose: string): string[] {
  const excerpts: string[] = [];
  for (let rest = evenlySpaced(prose); (rest = rest.replace(LEADING_SIGNS, '')) !== '';) {
    const most = rest.slice(0, LONGEST + 1);
    let end = most.slice(SHORTEST - 2).search(SENTENCE_BREAK) + SHORTEST - 2;
    if (end < SHORTEST - 2)
      end = rest.length <= LONGEST ? rest.length : (WHOLE_CLAUSES.exec(most)?.[0].length ?? 0);
    if (end < Math.min(SHORTEST - 2, rest.length)) end = most.lastIndexOf(' ');
    // Some scripts have no spaces. The cut must not fall inside a surrogate pair.
    if (end <= 0) end = most.replace(/[\ud800-\udbff]$/, '').length;
    excerpts.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return excerpts;
}

/** The excerpts of each paragraph that has any. */
function byParagraph(paragraphs: readonly Paragraph[]): { isStory: boolean; excerpts: string[] }[] {
  const proses = paragraphs.map((each) => ({ ...beforeChoices(each), kind: each.kind }));
  const whole = proses
    .map(({ kind, whole }) => ({ isStory: kind === 'story', excerpts: cut(whole) }))
    .filter(({ excerpts }) => excerpts.length > 0);
  if (whole.length > 0) return whole;
  const leadIn = proses.find(({ all }) => all !== '');
  return leadIn ? [{ isStory: true, excerpts: cut(leadIn.all) }] : [];
}

/** All the excerpts that a reply could be known by, in order. */
export function excerptsOf(paragraphs: readonly Paragraph[]): string[] {
  return byParagraph(paragraphs).flatMap(({ excerpts }) => excerpts);
}

/** The excerpts that occur in more than one vertex, and so cannot tell which one was reached. */
const commonExcerpts = weaklyRemembered((story: Story) => {
  const [seen, common] = [new Set<string>(), new Set<string>()];
  for (const { text } of story.byId)
    for (const excerpt of new Set(text.split(/\n\s*\n/).flatMap(cut)))
      (seen.has(excerpt) ? common : seen).add(excerpt);
  return common;
});

/**
 * Chooses the text to expect of a reply: an excerpt from its first paragraph, one from the last of
 * the author's paragraphs, and the ending. Text that other vertices share, or that the reply `before`
 * had too, such as a header on every page, is used only if there is nothing else.
 */
export function expectedOf(story: Story, reply: StepReply, before: readonly Paragraph[]): string[] {
  const [old, common] = [new Set(excerptsOf(before)), commonExcerpts(story)];
  const all = byParagraph(reply.paragraphs);
  const keeping = (isKept: (excerpt: string) => boolean): typeof all =>
    all
      .map(({ isStory, excerpts }) => ({ isStory, excerpts: excerpts.filter(isKept) }))
      .filter(({ excerpts }) => excerpts.length > 0);
  const isNew = (excerpt: string): boolean => !old.has(excerpt);
  const best =
    [keeping((each) => isNew(each) && !common.has(each)), keeping(isNew)].find((kept) =>
      kept.some(({ isStory }) => isStory),
    ) ?? all;
  const chosen = new Set([best[0], best.findLast(({ isStory }) => isStory)]);
  return [...chosen].flatMap((each) => each?.excerpts[0] ?? []).concat(reply.ending ?? []);
}
