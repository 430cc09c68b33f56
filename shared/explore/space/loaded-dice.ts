import type { Dice } from '../../game/dice';
import type { Range } from '../../story/story';

export interface Roll {
  readonly range: Range;
  readonly roll: number;
}

/**
 * Dice that go through every way in which the rolls of some work can fall, whatever makes them. Do
 * the work with `roll`, and again after each `next`. A later roll may depend on an earlier one.
 */
export class LoadedDice {
  /** Those of the work just done. */
  rolls: Roll[] = [];
  /** For each roll, how far it is from its first value, and how far it can go. */
  private readonly dials: { turned: number; readonly most: number }[] = [];

  /** If `isLucky`, a roll that has a best end falls only there. */
  constructor(private readonly isLucky: boolean) {}

  readonly roll: Dice = (random, range, best) => {
    const [low, high] = range;
    const most = this.isLucky && best ? 0 : high - low;
    const { turned } = (this.dials[this.rolls.length] ??= { turned: 0, most });
    const roll = best === 'high' ? high - turned : low + turned;
    this.rolls.push({ range, roll });
    return { roll, random };
  };

  /** `false` once every way has been tried. */
  next(): boolean {
    this.rolls = [];
    for (let dial = this.dials.at(-1); dial; dial = this.dials.at(-1)) {
      if (dial.turned++ < dial.most) return true;
      this.dials.pop();
    }
    return false;
  }
}
