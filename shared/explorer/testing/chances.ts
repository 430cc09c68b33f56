import { fairDice } from '../../engine/game/dice';

/** The random choices that a story generator makes. Each generator has a `salt` of its own. */
export function chances(seed: number, salt: number) {
  let random = Math.imul(seed + 1, salt) >>> 0;
  const between = (low, high) => {
    const rolled = fairDice(random, [low, high]);
    random = rolled.random;
    return rolled.roll;
  };
  const chance = (percent) => between(0, 99) < percent;
  return {
    between,
    chance,
    below: (limit) => between(0, limit - 1),
    one: (values) => values[between(0, values.length - 1)],
    some: (low, high, make) => Array.from({ length: between(low, high) }, make),
    maybe: (percent, make) => (chance(percent) ? make() : undefined),
  };
}
