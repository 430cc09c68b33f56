import type { Range } from '../../story/story';

/**
 * Rolls a whole number in the range, and returns it with the generator's next state. The last two
 * arguments are for the explorer, which supplies its own dice: `best` is the end of the range that
 * is better for the hero's health, and `into` is the variable that an effect stores the roll in.
 */
export type Dice = (
  random: number,
  range: Range,
  best?: 'low' | 'high',
  into?: number,
) => { roll: number; random: number };

/** The Mulberry32 generator. Its whole state is one number, which is kept in `GameState.random`. */
export const fairDice: Dice = (random, [low, high]) => {
  const next = (random + 0x6d2b79f5) >>> 0;
  let mixed = Math.imul(next ^ (next >>> 15), next | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  const fraction = ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  return { roll: low + Math.floor(fraction * (high - low + 1)), random: next };
};

/** The seed that a whole number stands for, or `null` if the text is not one. */
export function seedFrom(text: string): number | null {
  return /^-?\d+$/.test(text) ? Number(BigInt.asUintN(32, BigInt(text))) : null;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
