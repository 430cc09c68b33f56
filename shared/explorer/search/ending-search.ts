import { NO_STEP } from '../space/model';
import type { Space } from '../space/space';
import { endingWithin, GreedySearch } from '../strategies/greedy-search';
import { escalate, type Trial } from './escalation';
import { BreadthFirstSearch, type SearchEnd } from './breadth-first-search';
import type { SearchContext } from './search-context';

/** Errands give a longer way than a search of every state does, so this much is spent on that first. */
const WORTH_A_SHORTEST_WAY = { small: 700_000, large: 100_000 };

/** What a search from the start has shown so far. It stays true if the budget runs out. */
export class EndingSearch {
  readonly impossible = new Set<number>();
  /** For each ending that was reached, what gives the steps to it. */
  readonly ways = new Map<number, () => number[]>();
  private readonly open: Set<number>;

  constructor(
    private readonly context: SearchContext,
    private readonly space: Space,
    endings: Iterable<number>,
  ) {
    this.open = new Set(endings);
  }

  /** Looks for all the endings at once. */
  run(): void {
    if (this.open.size === 0) return;
    const bound = this.context.overApproximationOf(this.space);
    const after = WORTH_A_SHORTEST_WAY[this.context.isLarge ? 'large' : 'small'];
    escalate<true>(this.space, {
      leap: this.context.hasPuzzles ? { after, run: () => this.leap() } : null,
      search: (trial) => this.search(trial),
      refute: bound && ((limit) => this.refute(bound, limit)),
    });
  }

  /** Rules out the endings beyond the horizon, and runs errands to each of the others. */
  private leap(): true | null {
    const { context, space, open } = this;
    this.ruleOut([...open].filter((ending) => !context.reachableAtStart.endings.has(ending)));
    const [[opening, root] = [NO_STEP, 0]] = context.startsOf(space);
    for (const ending of [...open]) {
      const isMet = (state: number): boolean => space.endingOf(state) === ending;
      const within = endingWithin((each) => each === ending);
      const errands = new GreedySearch(space, context.index, { isMet, within });
      const route = context.budget.attempt(open.size > 1 ? 1 / 2 : 1, () =>
        errands.routeFrom(root),
      );
      if (!route) continue;
      const steps = [opening, ...route.map(([, step]) => step)].filter((step) => step !== NO_STEP);
      this.ways.set(ending, () => steps);
      open.delete(ending);
    }
    return open.size === 0 || null;
  }

  private search({ drops, limit, isExact }: Trial): true | 'exhausted' | 'cut' {
    const { space, open } = this;
    const walk = new BreadthFirstSearch(space);
    const end = walk.run(this.context.startsOf(space), {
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
    if (end === 'exhausted' && isExact) this.ruleOut([...open], space);
    return this.outcomeOf(end);
  }

  private refute(bound: Space, limit: number): true | 'exhausted' | 'cut' {
    const unseen = new Set(this.open);
    const end = new BreadthFirstSearch(bound).run(this.context.startsOf(bound), {
      limit,
      meet: (state) =>
        unseen.delete(bound.endingOf(state)) && unseen.size === 0 ? 'stop' : 'expand',
    });
    if (end === 'exhausted') this.ruleOut([...unseen], bound);
    return this.outcomeOf(end);
  }

  private ruleOut(endings: readonly number[], searched?: Space): void {
    searched?.requireEveryRoll();
    for (const ending of endings) {
      this.open.delete(ending);
      this.impossible.add(ending);
    }
  }

  private outcomeOf(end: SearchEnd): true | 'exhausted' | 'cut' {
    return this.open.size === 0 || (end === 'cut' ? 'cut' : 'exhausted');
  }
}
