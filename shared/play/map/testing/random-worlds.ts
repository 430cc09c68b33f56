import fc from 'fast-check';
import { DIRECTIONS } from '../../../story/directions';

const WORDS = ['plover', 'zork'];
const VERBS = [...DIRECTIONS, ...WORDS];
const ROOMS = 14;

const link = fc.record({
  verb: fc.constantFrom(...VERBS),
  to: fc.nat(ROOMS - 1),
  isLocked: fc.nat(5).map((n) => n === 0),
});
const rooms = fc.array(
  fc.record({
    links: fc.array(link, { minLength: 2, maxLength: 9 }),
    isMaze: fc.nat(3).map((n) => n === 0),
  }),
  { minLength: ROOMS, maxLength: ROOMS },
);
const nameOf = (id: number) => (id === 0 ? 'START' : `ROOM_${id}`);

/** A tangle that obeys no geometry. What is in room n is called "Hall n!" and "gem n!". */
export const randomWorld = rooms.map((all) =>
  Object.fromEntries(
    all.map(({ links, isMaze }, id) => [
      nameOf(id),
      {
        short: isMaze ? 'Maze' : `Hall ${id}!`,
        text: 'Rock.',
        items: [`gem ${id}!`],
        adjacent: links.map(({ verb, to, isLocked }) => ({
          verb,
          to: nameOf(to),
          if: isLocked ? `visited ${nameOf((to + 1) % ROOMS)}` : undefined,
        })),
      },
    ]),
  ),
);

export const randomWalk = fc.array(fc.constantFrom(...VERBS, 'undo', 'look'), {
  minLength: 30,
  maxLength: 120,
  size: 'max',
});
