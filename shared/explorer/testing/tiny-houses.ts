import { house, PUZZLES } from '../../story/testing/houses';
import { chances } from './chances';

/** A house small enough to search naively, with a few changes that may or may not spoil it. */
export function tinyHouse(seed: number) {
  const { below, one } = chances(seed, 0x85ebca6b);
  const puzzles = one([1, 2, 2, 3]);
  const story = house({
    rooms: one([1, 2, 2, 3, 4]),
    puzzles,
    kinds: [one(PUZZLES), one(PUZZLES), one(['lever', 'shop'])],
    isChained: below(2) === 0,
    hasLatches: below(2) === 0,
    flaw: one([undefined, undefined, undefined, undefined, 'key behind its door', 'one-way drop']),
    seed,
  });
  story.$story = { droppable: below(3) === 0 };
  const names = Object.keys(story).filter((name) => story[name].adjacent);
  const room = () => story[one(names)];
  const rule = () =>
    one(names.flatMap((name) => [...story[name].adjacent, ...story[name].actions]));
  const items = names.flatMap((name) => story[name].items);
  const flag = () => `f${below(puzzles)}`;
  const counter = () => one(['gold', 'gold', 'score']);
  const test = () =>
    one(['', '', 'not ']) +
    one([
      flag(),
      flag(),
      `${counter()} >= ${one([1, 5, 10])}`,
      `visited ${one(names)}`,
      ...items.map((item) => `has ${item}`),
    ]);
  const effect = () =>
    one([
      `set ${flag()}`,
      `clear ${flag()}`,
      `${counter()} ${one(['+=', '-=', '-=', '='])} ${one([1, 5])}`,
      ...items.slice(0, 1).map((item) => `${one(['remove', 'remove', 'give'])} ${item}`),
    ]);
  const change = (target, field, value) => target && (target[field] = value(target[field]));
  const bounds = () => ({ min: one([0, 0, -5]), max: one([5, 10, 10]), start: one([0, 0, 5]) });

  const twists = [
    () => room().adjacent.splice(below(3), 1),
    () =>
      room().adjacent.push({
        verb: one(['jump', undefined]),
        to: one(names),
        if: one([undefined, test()]),
      }),
    () => change(rule(), 'if', (old) => (old ? `${old} ${one(['and', 'or'])} ${test()}` : test())),
    () => change(rule(), 'do', (old = []) => [...old, effect()]),
    () => change(rule(), 'do', (old = []) => [...old, effect()]),
    () => change(rule(), 'once', () => true),
    () =>
      room().actions.unshift({ verb: one(['wave', 'use', 'east']), if: test(), do: [effect()] }),
    () => room().actions.push({ verb: 'work', do: ['gold += 5'] }),
    () => room().actions.push({ verb: 'pay', if: 'gold >= 5', do: ['gold -= 5', `set ${flag()}`] }),
    () => room().actions.push({ verb: 'pray', once: true, do: [effect()] }),
    () => {
      const [to, set] = [one(names), flag()];
      story[to].adjacent.push({ to: 'NOOK', if: one([`not ${set}`, `not ${set}`, test()]) });
      story.NOOK = {
        do: [`set ${set}`, ...one([[], [effect()]])],
        adjacent: [one([to, to, one(names)])],
      };
    },
    () => {
      const [to, set] = [one(names), flag()];
      story[to].adjacent.push({
        to,
        if: `not ${set}`,
        do: [`set ${set}`, ...one([[], [effect()]])],
      });
    },
    () => (room().do = [effect()]),
    () => (room().dark = test()),
    () => room().items.push(...items.slice(0, 1)),
    () => room().adjacent.unshift({ verb: 'forced', to: one(names), if: one([undefined, test()]) }),
  ];
  for (let left = below(4); left > 0; left--) one(twists)();
  if (below(4) > 0) story.$counters = { gold: bounds(), score: bounds() };
  return story;
}
