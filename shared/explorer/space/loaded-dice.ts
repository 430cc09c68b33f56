import { fairDice, type Dice } from '../../engine/game/dice';
import type { Range } from '../../story/story';

export interface Roll {
  readonly range: Range;
  readonly roll: number;
}

/** Records a roll whose value does not matter. A real game still uses up a random number on it. */
const IDLE: Roll = { range: [0, 0], roll: 0 };

/** If one move's rolls have more outcomes than this, only a sample of them is tried. */
const MOST_WAYS = 50_000;
const SAMPLES = 100;
/** Past this many open rolls in a move the dice are fair, so that a loop which rolls again can end. */
const MOST_LOADED = 300;

/**
 * Goes through every outcome of the rolls that a move makes. Make the move with `roll` as its dice, and
 * again after each call of `next`. How many dice are rolled, and which, may depend on the earlier rolls.
 */
export class LoadedDice {
  /** The rolls of the move that was just made. */
  rolls: Roll[] = [];
  /** For each roll, how far it is from its first value, and how far it can go. */
  private readonly dials: { turned: number; readonly most: number }[] = [];
  private samples = 0;
  private random = 0;
  /** How many of this move's rolls had more than one value to try. */
  private open = 0;

  /** Only one value is tried for a roll into a counter that `isIdle`, or for a blow if `isLucky`: the best. */
  constructor(
    private readonly isLucky: boolean,
    private readonly isIdle: (variable: number) => boolean = () => false,
  ) {}

  /** Whether there were too many ways, so that some are left untried. */
  get isSampling(): boolean {
    return this.samples > 0;
  }

  readonly roll: Dice = (random, range, best, into) => {
    const [low, high] = range;
    const isIdle = into !== undefined && this.isIdle(into);
    const most = isIdle || (this.isLucky && best) ? 0 : high - low;
    if (most > 0) this.open++;
    const turned =
      this.isSampling || this.open > MOST_LOADED
        ? this.sample(most)
        : (this.dials[this.rolls.length] ??= { turned: 0, most }).turned;
    const roll = best === 'high' ? high - turned : low + turned;
    this.rolls.push(isIdle ? IDLE : { range, roll });
    return { roll, random };
  };

  /** `false` once every way, or every sample, has been tried. */
  next(): boolean {
    [this.rolls, this.open] = [[], 0];
    const ways = this.dials.reduce((product, { most }) => product * (most + 1), 1);
    if (ways > MOST_WAYS) return ++this.samples <= SAMPLES;
    for (let dial = this.dials.at(-1); dial; dial = this.dials.at(-1)) {
      if (dial.turned++ < dial.most) return true;
      this.dials.pop();
    }
    return false;
  }

  /** The first sample gives every roll its last value, since an extreme is often what a story needs. */
  private sample(most: number): number {
    if (this.samples === 1 && this.open <= MOST_LOADED) return most;
    const { roll, random } = fairDice(this.random, [0, most]);
    this.random = random;
    return roll;
  }
}
