import type { Story } from '../../story/story';
import { quoted } from '../../util/text/prose';
import { evenlySpaced, parseWalkthrough } from './parse';
import type { WalkthroughFault, WalkthroughLine, WalkthroughStep } from './parse';
import { WalkthroughPlayer, type StepReply } from './player';

/** Where a walkthrough first parts from what was expected. A malformed one has only a line and a reason. */
export interface WalkthroughFailure extends WalkthroughFault {
  /** The index of the step that failed. */
  readonly step?: number;
  /** The text that the reply lacks. Absent if the command only had to be done. */
  readonly expected?: string;
  /** The whole reply. */
  readonly got?: string;
}

export interface WalkthroughResult {
  readonly failure: WalkthroughFailure | null;
  /** The names of the endings that the commands reach, whether or not the text was as expected. */
  readonly endings: readonly string[];
}

/** The first of the lines that the text does not hold, each being looked for after the one before. */
function firstMissing(
  lines: readonly WalkthroughLine[],
  text: string,
): WalkthroughLine | undefined {
  let from = 0;
  return lines.find((line) => {
    const at = text.indexOf(line.text, from);
    from = at + line.text.length;
    return at < 0;
  });
}

/** Says how a reply differs from what its step expects, or gives `null` if it does not. */
export function mismatchOf(
  { command, expected }: WalkthroughStep,
  { result, text, isTooLate }: StepReply,
): WalkthroughFailure | null {
  // Most replies match as they stand, which saves the time that evening out their spaces takes.
  const missing = firstMissing(expected, text) && firstMissing(expected, evenlySpaced(text));
  if (!missing && (expected.length > 0 || (result === 'done' && !isTooLate))) return null;
  const said = quoted(command.text);
  const isEarlier = missing && evenlySpaced(text).includes(missing.text);
  let reason = `The reply to ${said} ${isEarlier ? 'has its text in another order' : 'lacks the expected text'}.`;
  if (isTooLate) reason = `The game was over before ${said}.`;
  else if (result !== 'done')
    reason = `${said} was ${result === 'refused' ? result : 'not understood'}.`;
  return { line: (missing ?? command).line, reason, expected: missing?.text, got: text.trim() };
}

/** Plays a walkthrough, given its text with `\n` for line ends. */
export function runWalkthrough(story: Story, source: string): WalkthroughResult {
  const walkthrough = parseWalkthrough(source);
  if ('reason' in walkthrough) return { failure: walkthrough, endings: [] };
  const player = new WalkthroughPlayer(story, walkthrough.seed);
  let failure: WalkthroughFailure | null = null;
  for (const [index, step] of walkthrough.steps.entries()) {
    const reply = player.send(step.command.text);
    const mismatch: WalkthroughFailure | null = failure ? null : mismatchOf(step, reply);
    if (mismatch) failure = { ...mismatch, step: index };
  }
  return { failure, endings: [...player.session.endings] };
}
