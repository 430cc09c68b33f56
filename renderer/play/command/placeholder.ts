import type { View } from '../../../shared/game/view';
import { listOf } from '../../../shared/text/prose';

const MOST_KEYS_NAMED = 4;

/** What to type just now, in this story, from the fullest wording to the shortest. */
function wordingsFor({
  status,
  controls,
  choices,
  exits,
  here,
  monster,
  isAsking,
}: View): string[] {
  if (status !== 'playing') return ['Type restart or undo'];
  if (isAsking) return ['Type your answer'];
  if (controls === 'keys') {
    return monster
      ? [
          'Type f to fight, r to run or p for a potion',
          'Type f to fight or r to run',
          'Type f, r or p',
        ]
      : [
          'Type w, a, s or d to move, or ? for help',
          'Type w, a, s or d to move',
          'Type w, a, s or d',
        ];
  }
  const examples = [
    ...(monster ? ['fight', 'run'] : []),
    ...choices.slice(0, MOST_KEYS_NAMED).map(({ key }) => key),
    ...(exits ?? []).slice(0, 1),
    ...here.slice(0, 1).map(({ name }) => `take ${name.toLowerCase()}`),
    ...(controls === 'words' ? ['look'] : []),
  ];
  return examples.map((_, dropped) => {
    const kept = examples.slice(0, examples.length - dropped);
    return `Type ${listOf([...kept, 'help'], 'or')}`;
  });
}

/** The fullest hint that has no more letters than there is room for. */
export function placeholderFor(view: View, room: number): string {
  return wordingsFor(view).find(({ length }) => length <= room) ?? 'Type help';
}
