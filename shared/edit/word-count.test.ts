import { expect, it } from 'vitest';
import { load } from '../story/testing/stories';
import { wordCountsOf } from './word-count';

function counts(source, ...names) {
  const { total, byVertex } = wordCountsOf(load(source), names);
  return [total, ...byVertex];
}

it('counts what the player reads, and no names, rules or markup', () => {
  const link = { to: 'END', label: 'Go on', if: 'has lamp', do: ['gold += 1'], say: 'Off.' };
  const story = {
    $story: { title: 'A Long Title', markdown: true },
    $items: { lamp: { description: 'a tin lamp', aliases: ['light'] } },
    START: { text: "It's *well-lit* — {gold} coins. ![A map](map.png)", adjacent: [link, 'END'] },
    END: { text: 'Fin.', items: ['lamp'], ending: 'win' },
  };
  expect(counts(story, 'START', 'END')).toEqual([10, 6, 1]);
});

it('leaves out the letters of choices, and counts Japanese by the character', () => {
  expect(counts('START| A, A| Do you a) run or (b) hide?\nA|| おわり', 'START', 'A')).toEqual([
    8, 5, 3,
  ]);
});

it('counts a Twine link by its label, and every branch of a macro', () => {
  const end = '\n\n:: The End\nFin.';
  expect(counts(`:: Start\nDark. [[Go on->The End]]${end}`, 'Start', 'The End')).toEqual([4, 3, 1]);
  const macros = '(set: $a to 1)(if: $a is 1)[Very dark.](else:)[Light.] [[Go on->The End]]';
  expect(counts(`:: Start\n${macros}${end}`, 'Start', 'The End')).toEqual([6, 5, 1]);
});
