// A line that is typed while the story waits for an answer is that answer, with these exceptions.

const ABOUT_THE_GAME = /^(?:undo|restart|save|restore|quit|help|hint)$/i;
const IN_QUOTES = /^["“](.*)["”]$/;

/** The answer that a line gives: `null` for the one suggested, or `undefined` if it is a command. */
export function replyIn(line: string): string | null | undefined {
  if (ABOUT_THE_GAME.test(line)) return undefined;
  return IN_QUOTES.exec(line)?.[1] ?? (line || null);
}

/** What to type for an answer. */
export function lineFor(reply: string): string {
  return replyIn(reply) === reply && reply.trim() === reply ? reply : `"${reply}"`;
}
