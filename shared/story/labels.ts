import { cleanName } from '../text/clean';
import { capitalise, spokenName } from '../text/prose';
import type { Link, Vertex } from './story';

/** `a)`, `(a)` or `A)`; failing that, a bracket, so that "(or plan b)" is seen to be an aside. */
const MARKER_OR_BRACKET = /(?<![\p{L}\p{N}'’(])(\(?)([a-z])\)|[()]/giu;
const LONGEST_LABEL = 400;
const SENTENCE_END = /(?<!\b(?:Mrs?|Ms|Dr|St|vs|[A-Z]))\.\s|[?!]\s/g;
const EDGE_PUNCTUATION = /^[\s,;:.\-–—]+|[\s,;:.?!\-–—/]+$/g;
const TRAILING_JOINER =
  /(?:(?:^|\s)or(?: (?:else|perhaps|maybe|to|(?:do|would|will|should|shall|can|could) (?:you|we|i)(?: \w+){0,3}))?|, and)$/i;

interface Marker {
  readonly letter: string;
  readonly start: number;
  readonly end: number;
}

export interface Option {
  readonly letter: string;
  readonly label: string;
}

function findMarkers(text: string): Marker[] {
  const markers: Marker[] = [];
  let isInAside = false;
  for (const { 0: match, 1: opener, 2: letter, index } of text.matchAll(MARKER_OR_BRACKET)) {
    if (letter && (opener || !isInAside)) {
      markers.push({ letter: letter.toLowerCase(), start: index, end: index + match.length });
    } else {
      isInAside = match === '(' && text[index - 1] !== ':';
    }
  }
  return markers;
}

function firstSentence(text: string): string {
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
    return { letter, label: tidy(next ? paragraph : firstSentence(paragraph)) };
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

function labelChoices(vertex: Readonly<Vertex>): Choice[] {
  const links = [...vertex.adjacent.entries()].filter(([, link]) => link.verb === null);
  if (links.length === 0) return [];
  const options = [vertex, ...vertex.details].flatMap(({ text }) => optionsIn(text));
  const marked = new Map<string | null, string>(options.map((o) => [o.letter, o.label]));
  const unmarked = ({ target }: Link): string =>
    links.length === 1 ? 'Continue' : capitalise(spokenName(target ?? 'The end'));
  return links.map(([index, link], position) => {
    const label = link.label ?? (marked.get(letterAt(position)) || unmarked(link));
    return { index, position, link, label };
  });
}

// Labels are worked out on the first visit, so that loading never reads the prose.
const choicesByVertex = new WeakMap<Readonly<Vertex>, readonly Choice[]>();

/** Every choice that the vertex declares, on offer or not. */
export function choicesOf(vertex: Readonly<Vertex>): readonly Choice[] {
  const choices = choicesByVertex.get(vertex) ?? labelChoices(vertex);
  choicesByVertex.set(vertex, choices);
  return choices;
}
