import type { View } from './view';

export const ENDING_LINES = {
  dead: 'Game over',
  unmarked: 'The end',
  win: 'You have won',
  lose: 'You have lost',
} as const;

/** What to call the end of a game. An ending that its author left unmarked is never a win. */
export function endingLine({ status, ending }: View): string | null {
  if (status === 'dead') return ENDING_LINES.dead;
  return status === 'ended' ? ENDING_LINES[ending ?? 'unmarked'] : null;
}
