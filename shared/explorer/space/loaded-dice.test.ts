import { expect, it } from 'vitest';
import { LoadedDice } from './loaded-dice';

function everyWay(isLucky, work) {
  const dice = new LoadedDice(isLucky);
  const results = [];
  do results.push(work((range, best) => dice.roll(0, range, best).roll));
  while (dice.next());
  return results;
}

it('does work that rolls nothing once', () => {
  expect(everyWay(false, () => 'done')).toEqual(['done']);
});

it('tries every roll, also those that an earlier one leads to', () => {
  const work = (roll) => {
    const first = roll([1, 3]);
    return first === 1 ? `${first}` : `${first} ${roll([1, first])}`;
  };
  expect(everyWay(false, work)).toEqual(['1', '2 1', '2 2', '3 1', '3 2', '3 3']);
});

it('lets luck settle only the rolls that have a best end', () => {
  const work = (roll) => [roll([1, 2], 'high'), roll([5, 6]), roll([1, 2], 'low')].join('');
  expect(everyWay(true, work)).toEqual(['251', '261']);
  expect(everyWay(false, work)).toHaveLength(8);
});
