import { seedFrom } from '../../engine/game/dice';
import { cleanName, cleanText } from '../../util/text/clean';
import { quoted } from '../../util/text/prose';

/** The seed of a walkthrough that names none, so that a story with dice still plays the same way. */
export const DEFAULT_SEED = 0;

/** A command, or a piece of expected text. Lines count from 1. */
export interface WalkthroughLine {
  readonly line: number;
  readonly text: string;
}

export interface WalkthroughStep {
  readonly command: WalkthroughLine;
  /** The pieces of text that the reply must hold, in order. With none, the command must be done. */
  readonly expected: WalkthroughLine[];
}

export interface Walkthrough {
  readonly seed: number;
  readonly steps: readonly WalkthroughStep[];
}

/** A line of a walkthrough, and a sentence about what is wrong there. */
export interface WalkthroughFault {
  readonly line: number;
  readonly reason: string;
}

/** Puts text in the form in which it is compared: one line, with single spaces. */
export const evenlySpaced = (text: string): string => cleanName(cleanText(text));

/** Reads a walkthrough's text, or gives the first line that is malformed. */
export function parseWalkthrough(source: string): Walkthrough | WalkthroughFault {
  const steps: WalkthroughStep[] = [];
  let seed: number | null = null;
  let line = 0;
  for (const written of source.split('\n')) {
    line++;
    const text = evenlySpaced(written);
    const step = steps.at(-1);
    // Under a command, a comment needs a space after its sign, since "#1 fan" may be expected text.
    if (text === '' || (text.startsWith('#') && (!step || /^#+( |$)/.test(text)))) continue;
    if (text === '>') return { line, reason: 'There is no command after the ">".' };
    if (text.startsWith('>'))
      steps.push({ command: { line, text: text.slice(1).trimStart() }, expected: [] });
    else if (step) step.expected.push({ line, text });
    else {
      const number = /^seed ?: ?(.*)$/i.exec(text)?.[1];
      if (number === undefined)
        return { line, reason: 'This text comes before any command. A command begins with ">".' };
      if (seed !== null) return { line, reason: 'The seed is given twice.' };
      seed = seedFrom(number);
      if (seed === null)
        return { line, reason: `The seed must be a whole number, not ${quoted(number)}.` };
    }
  }
  if (steps.length > 0) return { seed: seed ?? DEFAULT_SEED, steps };
  return { line: 1, reason: 'There are no commands. A command begins with ">".' };
}
