import { fairDice } from '../../shared/engine/game/dice';

const WORDS = 'the a cold lantern stair under rain door old quiet river stone and of past'.split(
  ' ',
);
const WAYS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

/** Returns a source of random whole numbers below a bound, which is the same for the same seed. */
export function seededPicker(seed: number): (below: number) => number {
  let random = seed;
  return (below) => {
    const rolled = fairDice(random, [0, below - 1]);
    random = rolled.random;
    return rolled.roll;
  };
}

/** Random words, about 300 characters in all. */
export function prose(pick: (below: number) => number): string {
  return `${Array.from({ length: 58 }, () => WORDS[pick(WORDS.length)]).join(' ')}.`;
}

/** A square of rooms, each joined to its neighbours and described in full on every visit. */
export function gridWorld(side: number): object {
  const pick = seededPicker(1);
  const world: Record<string, object> = { $story: { start: 'R0_0' } };
  for (let cell = 0; cell < side * side; cell++) {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    const adjacent = Object.entries(WAYS).flatMap(([verb, [east, south]]) => {
      const to = [x + east, y + south];
      return to.every((at) => at >= 0 && at < side) ? { verb, to: `R${to.join('_')}` } : [];
    });
    world[`R${x}_${y}`] = { text: prose(pick), adjacent };
  }
  return world;
}

/** Moves through `gridWorld` that never meet its edge. */
export function gridWalk(side: number, length: number): string[] {
  const pick = seededPicker(2);
  const ways = Object.entries(WAYS);
  const walk: string[] = [];
  for (let [x, y] = [0, 0]; walk.length < length;) {
    const [verb, [east, south]] = ways[pick(ways.length)] ?? ['east', WAYS.east];
    if ([x + east, y + south].some((at) => at < 0 || at >= side)) continue;
    [x, y] = [x + east, y + south];
    walk.push(verb);
  }
  return walk;
}
