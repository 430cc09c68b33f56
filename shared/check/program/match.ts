import type { Expected, ProgramTurn } from './moves';

/** Colours and other terminal codes, and the `\n` that a program may turn into a line break. */
// eslint-disable-next-line no-control-regex
const NOT_WORDS = /\x1b\[[0-?]*[ -/]*[@-~]|\\[nt]/g;
const LETTER = /[\p{L}\p{M}\p{N}]/gu;
const NOT_LETTERS = /[^\p{L}\p{M}\p{N}]+/gu;

export const readable = (output: string): string => output.replace(NOT_WORDS, ' ').normalize('NFC');

/** Only letters and digits are compared, since wrapping may break a line anywhere or draw a box round it. */
export const lettersOf = (text: string): string =>
  readable(text).replace(NOT_LETTERS, '').toLowerCase();

/** A reply that lacks something. `turn` is an index in the game's turns. */
export interface MissingText {
  readonly turn: number;
  readonly missing: Expected[number];
  /** What was printed after the last turn that matched. */
  readonly got: string;
}

/** How many letters are in the first lines of the output, as far as those are the opening's too. */
function lettersInCommon(output: string, opening: string): number {
  const [lines, others] = [output.split('\n'), opening.split('\n')];
  const first = lines.findIndex((line, at) => line !== others[at]);
  return lettersOf((first < 0 ? lines : lines.slice(0, first)).join('')).length;
}

/**
 * Looks in the output for each turn's texts, after those of the turn before. `opening` is what the
 * program prints when it is given no input: as far as the output repeats that, it answers no input.
 */
export function findMismatch(
  turns: readonly ProgramTurn[],
  output: string,
  opening = '',
): MissingText | null {
  const letters = lettersOf(output);
  let from = 0;
  const endOf = (text: string, rivals: readonly string[]): number => {
    const at = letters.indexOf(text, from);
    const isWithin = (rival: string): boolean =>
      rival !== text && letters.startsWith(rival, at - rival.indexOf(text));
    return at < 0 || rivals.map(lettersOf).some(isWithin) ? Infinity : at + text.length;
  };
  for (const [turn, { expected }] of turns.entries()) {
    if (turn === 1) from = Math.max(from, lettersInCommon(output, opening));
    const anyWords = from < letters.length ? from : Infinity;
    const ends = expected.map(({ texts, rivals = [] }) =>
      texts.length > 0
        ? Math.min(...texts.map((text) => endOf(lettersOf(text), rivals)))
        : anyWords,
    );
    const missing = expected[ends.indexOf(Infinity)];
    if (missing) return { turn, missing, got: after(output, from) };
    from = Math.max(from, ...ends);
  }
  return null;
}

/** Whether most of the pages, given as letters, are in the output at least `times` more often than in `opening`. */
export function repeatsMost(
  pages: readonly string[],
  times: number,
  output: string,
  opening = '',
): boolean {
  const [now, before] = [lettersOf(output), lettersOf(opening)];
  const added = (page: string): number => now.split(page).length - before.split(page).length;
  return 2 * pages.filter((page) => added(page) >= times).length > pages.length;
}

/** The output that follows its first `count` letters. */
function after(output: string, count: number): string {
  const text = readable(output);
  let seen = 0;
  for (const { index } of text.matchAll(LETTER)) if (seen++ === count) return text.slice(index);
  return '';
}
