import { plainText, WORD_STYLES, type Markup, type MarkupPart } from '../../../util/text/markup';

// While play stays on one page, the earlier turns are still in view above. So a turn tells only the
// paragraphs that have changed or hold a link, and leaves out their long runs of old sentences.

/** A run of old text is left out only if it has at least this many characters. */
const LEAST_LEFT_OUT = 160;
/** A phrase is a sentence with the space after it, or about 80 characters of a longer one. */
const PHRASE = /[^\n]{1,80}?[.!?…]['"’”)]* +|[^\n]{1,80}(?:\s|$)|[^]{1,80}/gu;
const SENTENCE_END = /(?:[.!?…]['"’”)]*\s*|\n)$/;
const SENTENCE_START = /^\s*(?:\n|['"‘“(•]? ?\p{Lu})/u;

const STYLES = new Set<string>([...WORD_STYLES, 'colour']);

const hasLink = (markup: Markup): boolean =>
  typeof markup !== 'string' && (markup.type === 'link' || markup.children.some(hasLink));

const keyOf = (markup: Markup): string => plainText(markup).trim() || JSON.stringify(markup);

function phrasesIn(markup: Markup): Markup[] {
  if (typeof markup === 'string') return markup.match(PHRASE) ?? [];
  if (!STYLES.has(markup.type)) return [markup];
  return markup.children.flatMap(phrasesIn).map((phrase) => ({ ...markup, children: [phrase] }));
}

/** Makes a test of whether a piece is in `read`. Each is found once, so a second copy counts as new. */
function checklistOf(read: readonly Markup[]): (markup: Markup) => boolean {
  const counts = new Map<string, number>();
  for (const key of read.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (markup) => {
    const key = keyOf(markup);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count > 0;
  };
}

/** Replaces each long run of old phrases by an ellipsis. A new phrase keeps the rest of its sentence. */
function abridged(block: MarkupPart, isOld: (phrase: Markup) => boolean): MarkupPart {
  const phrases = block.children.flatMap(phrasesIn);
  const texts = phrases.map(plainText);
  const isTold = phrases.map((each, at) => /\S/.test(texts[at] ?? '') && !isOld(each));
  const isJoin = (at: number): boolean =>
    at > 0 &&
    at < texts.length &&
    !SENTENCE_END.test(texts[at - 1] ?? '') &&
    !SENTENCE_START.test(texts[at] ?? '');
  const children: Markup[] = [];
  let done = 0;
  for (let at = 0, next; at < phrases.length; at = next + 1) {
    next = isTold.indexOf(true, at);
    if (next < 0) next = phrases.length;
    const [from, to] = [at + Number(isJoin(at)), next - Number(isJoin(next))];
    if (from >= to || texts.slice(from, to).join('').length < LEAST_LEFT_OUT) continue;
    const gap = (text = ' '): string => /\s$|^\n/.exec(text)?.[0] ?? ' ';
    const [lead, trail] = [gap(texts[from]?.[0]), to < texts.length ? gap(texts[to - 1]) : ''];
    const isSpaced = from === 0 || /\s$/.test(texts[from - 1] ?? '');
    for (const phrase of phrases.slice(done, from)) children.push(phrase);
    children.push(
      block.type === 'list' ? (from > 0 && trail ? '\n' : '') : `${isSpaced ? '' : lead}…${trail}`,
    );
    done = to;
  }
  return done === 0 ? block : { ...block, children: [...children, ...phrases.slice(done)] };
}

/** The parts of `page` that must be told to a player who has read `before`. */
export function newsIn(page: readonly MarkupPart[], before: readonly MarkupPart[]): MarkupPart[] {
  const [wasRead, isKept] = [checklistOf(before), checklistOf(page)];
  const gone = before.filter((block) => !isKept(block));
  const isOldPhrase = checklistOf(gone.flatMap(({ children }) => children.flatMap(phrasesIn)));
  return page.flatMap((block) => {
    const isSame = wasRead(block);
    if (isSame && !hasLink(block)) return [];
    const news = abridged(block, (each) => (isSame || isOldPhrase(each)) && !hasLink(each));
    // A paragraph that has only lost some words is told whole, since an ellipsis alone says nothing.
    return /[^\s…]/.test(plainText(news)) ? news : block;
  });
}
