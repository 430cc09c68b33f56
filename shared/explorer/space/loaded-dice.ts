import { fairDice, type Dice } from '../../engine/game/dice';
import type { Range } from '../../story/story';

export interface Roll {
  readonly range: Range;
  readonly roll: number;
}

/** Stands for a roll that may fall anyhow. It moves the dice on as any other does. */
const IDLE: Roll = { range: [0, 0], roll: 0 };

/** Past this many ways for the rolls of one piece of work to fall, only samples are tried. */
const MOST_WAYS = 50_000;
const SAMPLES = 100;

/**
 * Dice that go through every way in which the rolls of some work can fall, whatever makes them. Do
 * the work with `roll`, and again after each `next`. A later roll may depend on an earlier one.
 */
export class LoadedDice {
  /** Those of the work just done. */
  rolls: Roll[] = [];
  /** For each roll, how far it is from its first value, and how far it can go. */
  private readonly dials: { turned: number; readonly most: number }[] = [];
  private samples = 0;
  private random = 0;

  /** If `isLucky`, a roll that has a best end falls only there. So does one into a counter that is idle. */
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
    const turned = this.isSampling
      ? this.sample(most)
      : (this.dials[this.rolls.length] ??= { turned: 0, most }).turned;
    const roll = best === 'high' ? high - turned : low + turned;
    this.rolls.push(isIdle ? IDLE : { range, roll });
    return { roll, random };
  };

  /** `false` once every way, or every sample, has been tried. */
  next(): boolean {
    this.rolls = [];
    const ways = this.dials.reduce((product, { most }) => product * (most + 1), 1);
    if (ways > MOST_WAYS) return ++this.samples <= SAMPLES;
    for (let dial = this.dials.at(-1); dial; dial = this.dials.at(-1)) {
      if (dial.turned++ < dial.most) return true;
      this.dials.pop();
    }
    return false;
  }

  /** The first sample has every roll at its far end. */
  private sample(most: number): number {
    if (this.samples === 1) return most;
    const { roll, random } = fairDice(this.random, [0, most]);
    this.random = random;
    return roll;
  }
}
