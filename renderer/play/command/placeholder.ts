import type { View } from '../../../shared/engine/game/view';
import type { Latest } from '../../../shared/ipc/play';
import { listOf } from '../../../shared/util/text/prose';

const MOST_KEYS_NAMED = 4;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const FIGHT_KEYS = [
  'Type f to fight, r to run or p for a potion',
  'Type f to fight or r to run',
  'Type f, r or p',
];
const MOVE_KEYS = [
  'Type w, a, s or d to move, or ? for help',
  'Type w, a, s or d to move',
  'Type w, a, s or d',
];

/** Ways to name every choice, from the fullest. Naming only some would say that there are no more. */
function namesFor(keys: readonly string[]): (readonly string[])[] {
  if (keys.length === 0) return [[]];
  const isRun = keys.length > 2 && keys.every((key, at) => key === ALPHABET[at]);
  const summary = [isRun ? `a to ${keys.at(-1)}` : 'a choice'];
  return keys.length > MOST_KEYS_NAMED ? [summary] : [keys, summary];
}

/** What to type just now, in this story, from the fullest wording to the shortest. */
function wordingsFor(view: View): string[] {
  const { controls, choices, signs, exits, here, monster, isAsking } = view;
  if (isAsking) return ['Type your answer'];
  if (controls === 'keys') return monster ? FIGHT_KEYS : MOVE_KEYS;
  const others = [
    ...(exits ?? []).slice(0, 1),
    ...here.slice(0, 1).map(({ name }) => `take ${name.toLowerCase()}`),
    ...(controls === 'words' ? ['look'] : []),
  ];
  const fight = monster ? ['fight', 'run'] : [];
  const named = namesFor(choices.map(({ key }) => signs?.[key] ?? key));
  const lists = [
    ...others.map((_, dropped) => [
      ...(named[0] ?? []),
      ...others.slice(0, others.length - dropped),
    ]),
    ...named,
  ];
  return lists.map((list) => `Type ${listOf([...fight, ...list, 'help'], 'or')}`);
}

/** The fullest hint that has no more letters than there is room for. */
export function placeholderFor(
  { view, answers, canUndo }: Pick<Latest, 'view' | 'answers' | 'canUndo'>,
  room: number,
): string {
  const keys = answers.map(({ key }) => key);
  if (keys.length > 0) return `Type ${listOf(keys, 'or')}`;
  if (view.status !== 'playing') return canUndo ? 'Type restart or undo' : 'Type restart';
  return wordingsFor(view).find(({ length }) => length <= room) ?? 'Type help';
}
