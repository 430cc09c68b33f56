import type { View } from './view';

/** What to call the end of a game. An ending that its author left unmarked is never a win. */
export function endingLine({ status, ending }: View): string | null {
  if (status === 'dead') return 'Game over';
  if (status !== 'ended') return null;
  if (ending === null) return 'The end';
  return ending === 'win' ? 'You have won' : 'You have lost';
}
