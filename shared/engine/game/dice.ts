import type { Range } from '../../story/story';

/**
 * Rolls a whole number in the range, and moves the generator on. A roll that can only be better or
 * worse for the hero's health names its `best` end, and an effect's the variable that it goes `into`.
 */
export type Dice = (
  random: number,
  range: Range,
  best?: 'low' | 'high',
  into?: number,
) => { roll: number; random: number };

/** Mulberry32. Its whole state is one number, so it can live in the game's. */
export const fairDice: Dice = (random, [low, high]) => {
  const next = (random + 0x6d2b79f5) >>> 0;
  let mixed = Math.imul(next ^ (next >>> 15), next | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  const fraction = ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  return { roll: low + Math.floor(fraction * (high - low + 1)), random: next };
};

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
