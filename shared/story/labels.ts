import { cleanName } from '../text/clean';
import { plainWords, proseOf } from '../text/markdown';
import { capitalise, spokenName } from '../text/prose';
import type { Link, Vertex } from './story';

/** The label of a lone choice that has none of its own. */
export const ONWARD = 'Continue';

/** `a)`, `(a)` or `A)`. The pattern is slow, so it is tried only where there is a bracket. */
const MARKER = /(?<![\p{L}\p{N}'’(])\(?([a-z])\)/iuy;
const LONGEST_LABEL = 400;
const SENTENCE_END = /(?<!\b(?:Mrs?|Ms|Dr|St|vs|[A-Z]))\.\s|[?!]\s/g;
const EDGE_PUNCTUATION = /^[\s,;:.\-–—]+|[\s,;:.?!\-–—/]+$/g;
const MODAL = 'do|would|will|should|shall|can|could|may|might';
/** The words that lead up to the next marker: "do you want to", "you could". */
const LEAD_IN = `(?:(?:${MODAL}) (?:you|we|i)|(?:you|we|i) (?:${MODAL}))(?: \\w+){0,3}`;
const TRAILING_JOINER = new RegExp(
  `(?:(?:^|\\s)or(?:,? (?:else|perhaps|maybe|instead|to|${LEAD_IN}))?|, and)$`,
  'i',
);
const TRAILING_QUESTION = new RegExp(`[.?!,;] ${LEAD_IN}:?$`, 'i');
/** Far more than any page has, so that a book-long text with many brackets stays quick. */
const MOST_MARKERS = 1000;

interface Marker {
  readonly letter: string;
  readonly start: number;
  readonly end: number;
}

export interface Option {
  readonly letter: string;
  readonly label: string;
}

/** How far a text has been read. In an aside, such as "(or plan b)", a letter is no marker. */
export interface ProseState {
  isInAside: boolean;
}

/** A text may be read a line at a time, by passing the same `state` for each. */
export function findMarkers(text: string, state: ProseState = { isInAside: false }): Marker[] {
  const markers: Marker[] = [];
  const next = (sign: string, from: number): number => text.indexOf(sign, from) + 1 || Infinity;
  // Each is the position just past the next such bracket.
  let [opener, closer] = [next('(', 0), next(')', 0)];
  while (Math.min(opener, closer) < Infinity && markers.length < MOST_MARKERS) {
    const opens = opener < closer;
    const bracket = Math.min(opener, closer) - 1;
    if (opens) opener = next('(', opener);
    else closer = next(')', closer);
    const start = (MARKER.lastIndex = opens ? bracket : bracket - 1);
    const letter = opens || !state.isInAside ? MARKER.exec(text)?.[1] : undefined;
    if (letter === undefined) {
      state.isInAside = opens && text[bracket - 1] !== ':';
      continue;
    }
    const end = MARKER.lastIndex;
    if (opens) closer = next(')', end);
    // "(s)he" is a word, and the stop in "a). Run" is part of the marker.
    if (text.startsWith('(s)he', start)) continue;
    const stop = !opens && text[end] === '.' ? 1 : 0;
    markers.push({ letter: letter.toLowerCase(), start, end: end + stop });
  }
  return markers;
}

function firstSentence(text: string): string {
  if (text.search(SENTENCE_END) < 0) return text;
  for (const { index } of text.matchAll(SENTENCE_END)) {
    const quotes = text.slice(0, index).match(/["“”]/g)?.length ?? 0;
    if (quotes % 2 === 0) return text.slice(0, index);
  }
  return text;
}

function tidy(option: string): string {
  const trimmed = cleanName(option).replace(EDGE_PUNCTUATION, '');
  return trimmed.replace(TRAILING_JOINER, '').replace(EDGE_PUNCTUATION, '').replace(/^or /i, '');
}

/** The lettered options that a text offers, in the order written. */
export function optionsIn(text: string): Option[] {
  const markers = findMarkers(text);
  return markers.map(({ letter, end }, index) => {
    const next = markers[index + 1];
    const words = text.slice(end, Math.min(next?.start ?? Infinity, end + LONGEST_LABEL));
    const [paragraph = ''] = words.trimStart().split('\n\n');
    // Only the last option can run on into the rest of the page.
    const isLast = !next || next.letter <= letter;
    const own = isLast
      ? firstSentence(paragraph)
      : paragraph.trimEnd().replace(TRAILING_QUESTION, '');
    return { letter, label: tidy(own) };
  });
}

/** The letter for a choice's position, or `null` past z. */
export function letterAt(position: number): string | null {
  return position < 26 ? String.fromCharCode('a'.charCodeAt(0) + position) : null;
}

export interface Choice {
  /** Its index in the adjacency list. */
  readonly index: number;
  /** Its place among the vertex's choices, hidden ones included. */
  readonly position: number;
  readonly link: Link;
  readonly label: string;
}

/** Options parted into lists, of which each starts at `a)`. */
export function listsOf(options: readonly Option[]): Option[][] {
  const lists: Option[][] = [];
  for (const option of options) {
    const list = lists.at(-1);
    if (list && option.letter !== 'a') list.push(option);
    else lists.push([option]);
  }
  return lists;
}

/**
 * A list with an option that has no words is not used. Its markers follow their words, as in
 * "left (a) or right (b)?", or only recall an earlier list, and would label the wrong choices.
 */
export function isUsable(list: readonly Option[]): boolean {
  return list.every(({ label }) => label !== '');
}

/** One of a vertex's texts, without any markup. */
export function proseAt(vertex: Readonly<Vertex>, text = vertex.text): string {
  return vertex.isMarkdown ? proseOf(text) : text;
}

function labelChoices(vertex: Readonly<Vertex>): Choice[] {
  const links = [...vertex.adjacent.entries()].filter(([, link]) => link.verb === null);
  if (links.length === 0) return [];
  const marked = new Map<string | null, string>();
  for (const { text } of [vertex, ...vertex.details]) {
    for (const { letter, label } of listsOf(optionsIn(proseAt(vertex, text)))
      .filter(isUsable)
      .flat())
      marked.set(letter, label);
  }
  const unmarked = ({ target }: Link): string =>
    links.length === 1 ? ONWARD : capitalise(spokenName(target ?? 'The end') || (target ?? ''));
  return links.map(([index, link], position) => {
    const own = vertex.isMarkdown && link.label ? plainWords(link.label) || null : link.label;
    const label = own ?? marked.get(letterAt(position)) ?? unmarked(link);
    return { index, position, link, label };
  });
}

// Labels are worked out on the first visit, so that loading never reads the prose.
const choicesByVertex = new WeakMap<Readonly<Vertex>, readonly Choice[]>();

/** Every choice that the vertex declares, on offer or not. */
export function choicesOf(vertex: Readonly<Vertex>): readonly Choice[] {
  let choices = choicesByVertex.get(vertex);
  if (!choices) choicesByVertex.set(vertex, (choices = labelChoices(vertex)));
  return choices;
}
