import { nextMarkup, type Meaning } from '../twine/dialects';
import { Finder } from '../twine/finder';

// A Harlowe story is parsed and analysed whole, which takes far more memory than its text. Its weight
// is an estimate of that memory, in points of about 50 bytes, which is found without parsing it.

const PASSAGE = 30;
const CHARACTERS_PER_POINT = 10;
/** A link has four brackets and a hook two, and each counts. */
const MARKUP: Partial<Record<Meaning['does'], number>> = { macro: 6, code: 6 };
const OTHER_MARKUP = 3;
/** Passages are laid out one at a time, so only the spaces and line ends of the longest count. */
const SPACE = 5;
/** No text can weigh more than this for each character. */
const DENSEST = 10;
const TOKEN = /"[^"]{0,999}"|\w+|\S/g;
const SPACES = /\s/g;

function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

function weightOfMarkup(body: string, most: number): number {
  const finder = new Finder(body);
  let [weight, endOfMacro] = [0, 0];
  for (let at = 0, found; weight <= most && (found = nextMarkup(body, at, 'harlowe'));) {
    const { does } = found.meaning;
    at = found.at + found.written.length;
    weight += MARKUP[does] ?? OTHER_MARKUP;
    if (does !== 'macro' || found.at < endOfMacro) continue;
    endOfMacro = finder.endOfMacro(found.at);
    if (endOfMacro > at) weight += countOf(TOKEN, body.slice(at, endOfMacro - 1));
  }
  return weight;
}

/** A story's weight, counted only as far as it takes to tell whether it is over `most`. */
export function weightOf(bodies: readonly string[], most: number): number {
  const characters = bodies.reduce((sum, { length }) => sum + length, 0);
  let weight = bodies.length * PASSAGE + characters / CHARACTERS_PER_POINT;
  if (weight + characters * DENSEST <= most) return weight;
  const longest = bodies.reduce((a, b) => (b.length > a.length ? b : a));
  weight += SPACE * countOf(SPACES, longest);
  for (const body of bodies) if (weight <= most) weight += weightOfMarkup(body, most - weight);
  return weight;
}
