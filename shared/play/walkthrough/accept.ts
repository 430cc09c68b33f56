import { ENDING_LINES } from '../../engine/game/ending-line';
import type { Story } from '../../story/story';
import { quoted } from '../../util/text/prose';
import { wordsOf } from '../../util/text/words';
import { excerptsOf } from './excerpts';
import { evenlySpaced, parseWalkthrough, type WalkthroughStep } from './parse';
import { endingIn, WalkthroughPlayer, type StepReply } from './player';
import { mismatchOf, type WalkthroughFailure } from './run';

export interface AcceptedLine {
  readonly line: number;
  readonly was: string;
  /** `null` if the line is removed, because the reply has nothing to put in its place. */
  readonly now: string | null;
  /** Set if the new text is a refusal, which the author must be told: the command may once have worked. */
  readonly warning?: string;
}

export interface Accepted {
  readonly text: string;
  readonly changes: readonly AcceptedLine[];
}

/** The excerpt that shares the most words with a line. The first one wins a tie. */
function mostLike(line: string, excerpts: readonly string[]): string | null {
  const words = new Set(wordsOf(line));
  const shares = excerpts.map(
    (each) => new Set(wordsOf(each).filter((word) => words.has(word))).size,
  );
  return excerpts[shares.indexOf(shares.reduce((a, b) => Math.max(a, b), 0))] ?? null;
}

/** Puts the lines in the reply's order. Gives `null` unless their order is all that is wrong. */
function reorder(step: WalkthroughStep, reply: StepReply): AcceptedLine[] | null {
  const text = evenlySpaced(reply.text);
  const expected = step.expected.toSorted((a, b) => text.indexOf(a.text) - text.indexOf(b.text));
  if (mismatchOf({ ...step, expected }, reply)) return null;
  return step.expected
    .map(({ line, text: was }, index) => ({ line, was, now: expected[index]?.text ?? null }))
    .filter(({ was, now }) => was !== now);
}

/** Replaces each line that the reply lacks with an excerpt from between the lines that it holds. */
function rewrite({ expected }: WalkthroughStep, reply: StepReply): AcceptedLine[] {
  const [text, excerpts] = [evenlySpaced(reply.text), excerptsOf(reply.paragraphs)];
  let from = 0;
  const places = expected.map((line) => {
    const at = text.indexOf(line.text, from);
    if (at >= 0) from = at + line.text.length;
    return at;
  });
  from = 0;
  return expected.flatMap(({ line, text: was }, index) => {
    const isHeld = places[index] !== -1;
    const gap = text.slice(
      from,
      places.slice(index).find((at) => at >= 0),
    );
    const fitting = excerpts.filter((each) => !isHeld && gap.includes(each));
    const now = isHeld ? was : endingIn(was) ? reply.ending : mostLike(was, fitting);
    if (now !== null) from = text.indexOf(now, from) + now.length;
    return isHeld ? [] : [{ line, was, now }];
  });
}

/** Whether more than the wording has changed: the command no longer works, or the game ends otherwise. */
function isOffTheRails(step: WalkthroughStep, reply: StepReply, changes: AcceptedLine[]): boolean {
  // An ending that was unmarked may since have been marked as a win or a loss.
  const endsOtherwise = changes.some(({ was }) => {
    const old = endingIn(was);
    return old === ENDING_LINES.unmarked ? !reply.ending : old && old !== reply.ending;
  });
  if (reply.isTooLate || endsOtherwise) return true;
  if (reply.result === 'done') return false;
  // The author may have reworded a refusal of their own. Wayfork's refusals do not change with the story.
  const isAuthors = reply.turns.at(-1)?.paragraphs.some(({ kind }) => kind === 'story');
  return !isAuthors || changes.filter(({ now }) => now === null).length === step.expected.length;
}

/**
 * Rewrites the expected lines that today's replies lack, and leaves every other line as it is. A
 * walkthrough that is malformed or has gone off its rails is not rewritten, and gives its failure.
 */
export function acceptWalkthrough(story: Story, source: string): Accepted | WalkthroughFailure {
  const walkthrough = parseWalkthrough(source);
  if ('reason' in walkthrough) return walkthrough;
  const player = new WalkthroughPlayer(story, walkthrough.seed);
  const changes: AcceptedLine[] = [];
  for (const [index, step] of walkthrough.steps.entries()) {
    const reply = player.send(step.command.text);
    const mismatch = mismatchOf(step, reply);
    if (!mismatch) continue;
    const rewritten = reorder(step, reply) ?? rewrite(step, reply);
    if (isOffTheRails(step, reply, rewritten)) return { ...mismatch, step: index };
    const warning = `${quoted(step.command.text)} is refused. Check that it should be.`;
    for (const change of rewritten)
      changes.push(reply.result === 'done' ? change : { ...change, warning });
  }
  const lines: (string | null)[] = source.split('\n');
  for (const { line, now } of changes)
    lines[line - 1] = now && (lines[line - 1] ?? '').replace(/\S(.*\S)?/s, () => now);
  return { text: lines.filter((line) => line !== null).join('\n'), changes };
}
