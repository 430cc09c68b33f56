import { letterAt, optionsIn, type Option } from '../story/labels';
import { EXIT, type Link, type Vertex } from '../story/story';

const LETTER_A = 'a'.charCodeAt(0);
const OPENER = '('.charCodeAt(0);
const LOWER_CASE_BIT = 0x20;
/** A slip may skip a letter. A marker further off than that is prose, as in "a) … (x)". */
const LONGEST_SKIP = 2;

export interface Mismatch {
  readonly letters: readonly string[];
  readonly choices: number;
}

function positionOf({ letter }: Option): number {
  return letter.charCodeAt(0) - LETTER_A;
}

function letterPosition(code: number): number {
  const position = (code | LOWER_CASE_BIT) - LETTER_A;
  return position >= 0 && position < 26 ? position : -1;
}

/**
 * Clears the usual page by looking only at its brackets, since finding its labels costs several
 * times as much as loading it. `false` means only that the page needs a closer look.
 */
export function isPlainlyMatched({ text, adjacent, details }: Readonly<Vertex>): boolean {
  if (details.length > 0) return false;
  let markers = 0;
  for (let at = text.indexOf(')'), from = 0; at >= 0; from = at, at = text.indexOf(')', at + 1)) {
    const position = letterPosition(text.charCodeAt(at - 1));
    const before = text.charCodeAt(at - 2);
    if (position < 0 || letterPosition(before) >= 0) continue;
    const opener = before === OPENER ? -1 : text.indexOf('(', from);
    if (position !== markers++ || (opener >= 0 && opener < at)) return false;
  }
  return markers === 0 || (markers === adjacent.length && adjacent.every((l) => l.verb === null));
}

/** A text's lists of options, without stray markers and lists that only recall the letters. */
function listsIn(text: string, choices: number): Option[][] {
  const lists: Option[][] = [];
  let furthest = Math.max(choices, 1);
  for (const option of text.includes(')') ? optionsIn(text) : []) {
    const position = positionOf(option);
    if (position > furthest || (choices === 0 && position > 0 && lists.length === 0)) continue;
    furthest = Math.max(furthest, position + LONGEST_SKIP);
    const list = lists.at(-1);
    if (list && position > 0) list.push(option);
    else lists.push([option]);
  }
  const worded = lists.filter((list) => list.every(({ label }) => label !== ''));
  return worded.length > 0 ? worded : lists;
}

/** A text may go through its options twice, but "a) row or a) swim" is two options. */
function optionsOnce(text: string, choices: number): Option[] {
  const lists = listsIn(text, choices);
  const [first = []] = lists;
  const lettersOf = (list: Option[]): string => list.map(({ letter }) => letter).join('');
  const isRepeated = first.length > 1 && lists.every((l) => lettersOf(l) === lettersOf(first));
  return isRepeated ? first : lists.flat();
}

/** An entry that could not be read has no target either, and is never on offer. */
export function needsOption({ label, to, target }: Link, position: number): boolean {
  return label === null && (target !== null || to === EXIT) && letterAt(position) !== null;
}

/** The options in a vertex's text, then those that its details add. */
export function optionsAt(vertex: Readonly<Vertex>, choices: number): [Option[], Option[]] {
  const added = vertex.details.flatMap(({ text }) => listsIn(text, choices).flat());
  return [optionsOnce(vertex.text, choices), added];
}

/** `null` when the options are in order, one for each unlabelled choice, or there are none. */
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
