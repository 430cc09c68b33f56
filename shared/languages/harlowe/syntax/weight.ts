import { nextMarkup } from '../../twine/dialects';
import { Finder } from '../../twine/finder';

// A Harlowe story is parsed and analysed whole, which takes far more memory than its text. Its weight
// is an estimate of that memory, in points of about 35 bytes, which is found without parsing it.

const PASSAGE = 24;
const CHARACTERS_PER_POINT = 10;
/** The points for a macro or a variable. The first of each spelling also costs `NEW_CODE`. */
const CODE = 8;
const NEW_CODE = 14;
/** Any other piece of markup. A link has four brackets and a hook two, and each counts. */
const MARKUP = 3;
/** Passages are laid out one at a time, so only the spaces and line ends of the longest count. */
const SPACE = 8;
/** No text can weigh more than this for each character. */
const DENSEST = 20;
const TOKEN = /"[^"]{0,999}"|\w+|\S/g;
/** Words that stand for a comparison or a value that is not written out. */
const IMPLYING = /\b(?:and|or|its?|else)\b|[:,] ?(?:is\b|[<>])/gi;
const SPACES = /\s/g;

function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

function weightOfMarkup(body: string, most: number, met: Set<string>): number {
  const finder = new Finder(body);
  let [weight, endOfCode] = [0, 0];
  for (let at = 0, found; weight <= most && (found = nextMarkup(body, at, 'harlowe'));) {
    const { does } = found.meaning;
    at = found.at + found.written.length;
    const isCode = does === 'macro' || does === 'code';
    let source = found.written;
    if (!isCode || found.at < endOfCode) weight += MARKUP;
    else {
      endOfCode = does === 'macro' ? Math.max(at, finder.endOfMacro(found.at)) : at;
      source = body.slice(found.at, endOfCode);
      weight += CODE * (1 + countOf(IMPLYING, source));
      weight += countOf(TOKEN, body.slice(at, endOfCode - 1));
    }
    if (isCode && met.size < met.add(source).size) weight += NEW_CODE;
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
  const met = new Set<string>();
  for (const body of bodies) weight += weightOfMarkup(body, most - weight, met);
  return weight;
}
