import { proseAt } from '../story/labels';
import { findMarkers } from '../story/markers';
import { isUsable, listsOf, optionsIn, type Option } from '../story/options';
import { EXIT, type Link, type Story, type Vertex } from '../story/story';
import { letterAt } from '../util/text/prose';
import type { CheckContext } from './check-context';

// Checks that the lettered options in a page's text, as in "a) row or b) swim", match its links.

const LETTER_A = 'a'.charCodeAt(0);
/** An author may skip a letter by mistake. A marker further off is only prose, as in "a) … (x)". */
const LONGEST_SKIP = 2;

interface Mismatch {
  readonly letters: readonly string[];
  readonly choices: number;
}

function positionOf({ letter }: Option): number {
  return letter.charCodeAt(0) - LETTER_A;
}

/** A fast path that passes a typical page by its markers alone. `false` only asks for the full check. */
function isPlainlyMatched({ text, adjacent, details }: Readonly<Vertex>): boolean {
  if (details.length > 0) return false;
  const markers = findMarkers(text);
  const isMarked = ({ verb }: Link, at: number): boolean =>
    verb === null && markers[at]?.letter === letterAt(at);
  return markers.length === 0 || (markers.length === adjacent.length && adjacent.every(isMarked));
}

/** A text's lists of options, without stray markers and lists that only recall the letters. */
function listsIn(text: string, choices: number): Option[][] {
  const options: Option[] = [];
  let furthest = Math.max(choices, 1);
  for (const option of optionsIn(text)) {
    const position = positionOf(option);
    if (position > furthest || (choices === 0 && position > 0 && options.length === 0)) continue;
    furthest = Math.max(furthest, position + LONGEST_SKIP);
    options.push(option);
  }
  const lists = listsOf(options);
  const worded = lists.filter(isUsable);
  return worded.length > 0 ? worded : lists;
}

/** A text's options, with a repeated list counted once. "a) row or a) swim" is still two options. */
function optionsOnce(text: string, choices: number): Option[] {
  const lists = listsIn(text, choices);
  const [first = []] = lists;
  const lettersOf = (list: Option[]): string => list.map(({ letter }) => letter).join('');
  const isRepeated = first.length > 1 && lists.every((l) => lettersOf(l) === lettersOf(first));
  return isRepeated ? first : lists.flat();
}

/** Whether the text must offer the link. A labelled link need not be offered, nor one that was unreadable. */
export function needsOption({ label, to, target }: Link, position: number): boolean {
  return label === null && (target !== null || to === EXIT) && letterAt(position) !== null;
}

/** The options in a vertex's text, then those that its details add. */
export function optionsAt(vertex: Readonly<Vertex>, choices: number): [Option[], Option[]] {
  const added = vertex.details.flatMap(({ text }) =>
    listsIn(proseAt(vertex, text), choices).flat(),
  );
  return [optionsOnce(proseAt(vertex), choices), added];
}

/** How a vertex's options and choices disagree, or `null` if they match in order or it has no options. */
export function mismatchAt(vertex: Readonly<Vertex>): Mismatch | null {
  const choices = vertex.adjacent.filter(({ verb }) => verb === null);
  const [written, added] = optionsAt(vertex, choices.length);
  const options = [...written, ...added];
  const positions = options.map(positionOf);
  const matches =
    written.every((option, index) => positionOf(option) > (positions[index - 1] ?? -1)) &&
    positions.every((position) => position < choices.length) &&
    choices.every((link, at) => !needsOption(link, at) || positions.includes(at));
  if (matches || options.length === 0) return null;
  return { letters: options.map(({ letter }) => letter), choices: choices.length };
}

/** Whether the vertex should have options. In a room adventure, a lettered list may be mere description. */
function isPage({ controls }: Story, { adjacent }: Readonly<Vertex>): boolean {
  if (adjacent.length === 0) return controls === 'choices';
  return adjacent.some(({ verb }) => verb === null);
}

/** Whether a link reads `LEFT RIGHT` for `LEFT, RIGHT`. That is already reported as a missing vertex. */
function lacksComma({ vertices }: Story, { adjacent }: Readonly<Vertex>): boolean {
  return adjacent.some(
    ({ to, target }) => to < 0 && target?.split(/[\s;]+/).every((name) => vertices.has(name)),
  );
}

export function optionMismatches({ story, incomplete, report }: CheckContext): void {
  if (story.hasMacros || !story.usesMarkers) return;
  for (const vertex of story.byId) {
    if (isPlainlyMatched(vertex) || !isPage(story, vertex)) continue;
    const mismatch = mismatchAt(vertex);
    if (!mismatch || incomplete.has(vertex.name) || lacksComma(story, vertex)) continue;
    report('option-mismatch', [vertex.name], vertex.name, mismatch.letters, mismatch.choices);
  }
}
