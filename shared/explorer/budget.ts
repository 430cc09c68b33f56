export const DEFAULT_MAX_STATES = 3_000_000;

/** What each piece of work counts as, in states, so that one number bounds both time and memory. */
export const COST = {
  state: 1,
  /** Each 32 bits of a state that is kept. */
  word: 1 / 16,
  /** Keeping a move between two states. */
  edge: 1 / 10,
  /** Passing over something that is already worked out. */
  glance: 1 / 50,
  /** Asking the engine for one move. */
  step: 1 / 2,
  /** A small object or table entry that is kept. */
  entry: 1,
  /** Typing a command into the real game. */
  command: 6,
} as const;

const PROGRESS_REPORTS = 200;
const OUT_OF_BUDGET = new Error('The search ran out of its budget.');

/** Counts work, never time, so that answers are the same on every machine. */
export class Budget {
  /** How many states the searches hold. */
  states = 0;
  private used = 0;
  private limit: number;
  private nextReport = 0;

  constructor(
    readonly total: number,
    private readonly onProgress?: (states: number, maxStates: number) => void,
  ) {
    this.limit = total;
  }

  get left(): number {
    return Math.max(0, this.limit - this.used);
  }

  /** Abandons the innermost `attempt` when the cost cannot be met. */
  spend(cost: number): void {
    if (this.used + cost > this.limit) throw OUT_OF_BUDGET;
    this.used += cost;
    if (this.used < this.nextReport) return;
    this.nextReport = this.used + this.total / PROGRESS_REPORTS;
    this.onProgress?.(Math.floor(this.used), this.total);
  }

  /** Abandons the innermost `attempt`. */
  giveUp(): never {
    throw OUT_OF_BUDGET;
  }

  /** The work's result, or `null` if it needs more than this share of what is left, or than `most`. */
  attempt<T>(share: number, work: () => T, most = Infinity): T | null {
    const { limit } = this;
    this.limit = this.used + Math.min(most, this.left * share);
    try {
      return work();
    } catch (error) {
      if (error !== OUT_OF_BUDGET) throw error;
      return null;
    } finally {
      this.limit = limit;
    }
  }
}
