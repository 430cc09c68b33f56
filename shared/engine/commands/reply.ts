import { answerOf } from '../../util/text/words';
import type { Scope } from './scope';

// While the story waits for an answer, whatever is typed is that answer, except for a few commands.

const ABOUT_THE_GAME = /^(?:undo|restart|save|restore|quit|help|hint)$/i;
const UNLESS_AN_ANSWER = /^(?:look|map|\?)$/;
const IN_QUOTES = /^["“](.*)["”]$/;

/** The answer that a line gives: `null` for the one suggested, or `undefined` if it is a command. */
export function replyIn(line: string): string | null | undefined {
  if (ABOUT_THE_GAME.test(line)) return undefined;
  return IN_QUOTES.exec(line)?.[1] ?? (line || null);
}

/** The line to type to give an answer. It is quoted if it would otherwise be read differently. */
export function lineFor(reply: string): string {
  return replyIn(reply) === reply && reply.trim() === reply ? reply : `"${reply}"`;
}

/** The answer that a line gives in a quiz, or `null` if the line is a command or the key of a choice. */
export function answerIn(line: string, { vocabulary, offers }: Scope): string | null {
  const typed = answerOf(line);
  // A quiz about programming may well have quotation marks, or `map`, as an answer.
  if (vocabulary.verbs.get(typed) === typed && !ABOUT_THE_GAME.test(typed)) return typed;
  if (offers(typed) || UNLESS_AN_ANSWER.test(typed)) return null;
  return answerOf(replyIn(line.trim()) ?? '') || null;
}
