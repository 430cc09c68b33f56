import type { Space } from '../space/space';
import { escalate, type Trial } from './escalation';
import { Walk, type WalkEnd } from './walk';
import type { World } from './world';

/** What a search from the start has shown so far. It stays true if the budget runs out. */
export class EndingSearch {
  readonly impossible = new Set<number>();
  /** For each ending that was reached, what gives the steps to it. */
  readonly ways = new Map<number, () => number[]>();
  private readonly open: Set<number>;

  constructor(
    private readonly world: World,
    private readonly space: Space,
    endings: Iterable<number>,
  ) {
    this.open = new Set(endings);
  }

  /** Looks for all the endings at once. */
  run(): void {
    if (this.open.size === 0) return;
    const bound = this.world.boundOf(this.space);
    escalate<true>(this.space, {
      search: (trial) => this.search(trial),
      refute: bound && ((limit) => this.refute(bound, limit)),
    });
  }

  private search({ drops, limit, isExact }: Trial): true | 'exhausted' | 'cut' {
    const { space, open } = this;
    const walk = new Walk(space);
    const end = walk.run(this.world.startsOf(space), {
      drops,
      limit,
      meet: (state) => {
        const ending = space.endingOf(state);
        if (ending < 0 || !open.delete(ending)) return 'expand';
        const index = walk.length;
        this.ways.set(ending, () => walk.stepsTo(index));
        return open.size === 0 ? 'stop' : 'expand';
      },
    });
    if (end === 'exhausted' && isExact) this.ruleOut(space, [...open]);
    return this.outcomeOf(end);
  }

  private refute(bound: Space, limit: number): true | 'exhausted' | 'cut' {
    const unseen = new Set(this.open);
    const end = new Walk(bound).run(this.world.startsOf(bound), {
      limit,
      meet: (state) =>
        unseen.delete(bound.endingOf(state)) && unseen.size === 0 ? 'stop' : 'expand',
    });
    if (end === 'exhausted') this.ruleOut(bound, [...unseen]);
    return this.outcomeOf(end);
  }

  private ruleOut(searched: Space, endings: readonly number[]): void {
    searched.requireEveryRoll();
    for (const ending of endings) {
      this.open.delete(ending);
      this.impossible.add(ending);
    }
  }

  private outcomeOf(end: WalkEnd): true | 'exhausted' | 'cut' {
    return this.open.size === 0 || (end === 'cut' ? 'cut' : 'exhausted');
  }
}
