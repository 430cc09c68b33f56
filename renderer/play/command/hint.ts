import type { View } from '../../../shared/game/view';
import { listOf } from '../../../shared/text/prose';

const MOST_KEYS_NAMED = 4;

/** What to type just now, in this story. */
export function hintFor({ status, controls, choices, exits, here, monster }: View): string {
  if (status !== 'playing') return 'Type restart or undo';
  if (controls === 'keys') {
    return monster
      ? 'Type f to fight, r to run or p for a potion'
      : 'Type w, a, s or d to move, or ? for help';
  }
  const examples = [
    ...(monster ? ['fight', 'run'] : []),
    ...choices.slice(0, MOST_KEYS_NAMED).map(({ key }) => key),
    ...(exits ?? []).slice(0, 1),
    ...here.slice(0, 1).map(({ name }) => `take ${name.toLowerCase()}`),
    ...(controls === 'words' ? ['look'] : []),
    'help',
  ];
  return `Type ${listOf(examples, 'or')}`;
}
