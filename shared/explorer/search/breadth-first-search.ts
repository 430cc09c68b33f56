import { COST } from '../budget';
import { IntList } from '../space/int-list';
import { NO_STEP } from '../space/model';
import type { Drops, Space } from '../space/space';

/** What to do with a state just met: go on from it, leave it at that, or end the walk there. */
export type Verdict = 'expand' | 'skip' | 'stop';

/** A state to start from, and the step that led to it, if any. */
export type Root = readonly [step: number, state: number];

const NO_PARENT = -1;

export interface SearchOptions {
  readonly drops?: Drops;
  /** The most states to meet. */
  readonly limit?: number;
  /** Must not start another walk of the same space. */
  readonly meet: (state: number) => Verdict;
  readonly allows?: (step: number) => boolean;
}

/** `exhausted`: it met all that there is. `cut`: it reached its limit first. */
export type SearchEnd = 'stopped' | 'exhausted' | 'cut';

/** A breadth-first search, which keeps a shortest way to each state that it did not skip. */
export class BreadthFirstSearch {
  /** How many of the states, from the first, have had all their moves tried. */
  expanded = 0;
  private readonly states = new IntList();
  private readonly parents = new IntList();
  private readonly steps = new IntList();

  constructor(private readonly space: Space) {}

  get length(): number {
    return this.states.length;
  }

  stateAt(index: number): number {
    return this.states.get(index);
  }

  /** When it stops, the state that stopped it is the last. */
  run(
    from: number | readonly Root[],
    { drops = 'none', limit = Infinity, meet, allows }: SearchOptions,
  ): SearchEnd {
    const { space, states } = this;
    const { stamps } = space;
    const stamp = ++space.walks;
    const progress = { isStopped: false };
    let parent = NO_PARENT;
    const reach = (step: number, to: number): void => {
      if (progress.isStopped || stamps.get(to) === stamp) return;
      if (allows && parent !== NO_PARENT && !allows(step)) return;
      stamps.set(to, stamp);
      const verdict = meet(to);
      if (verdict === 'skip') return;
      progress.isStopped = verdict === 'stop';
      states.push(to);
      this.parents.push(parent);
      this.steps.push(step);
    };

    space.model.budget.spend(COST.step);
    if (typeof from === 'number') reach(NO_STEP, from);
    else for (const root of from) reach(...root);
    while (!progress.isStopped) {
      if (this.expanded === states.length) return 'exhausted';
      if (states.length > limit) return 'cut';
      parent = this.expanded;
      const state = states.get(parent);
      space.forEachEdge(state, reach);
      space.forEachDrop(state, drops, reach);
      this.expanded++;
    }
    return 'stopped';
  }

  /** Visits the moves that lead to a state, from the last to the first. Gives its root's step. */
  retrace(index: number, visit: (from: number, step: number, to: number) => void): number {
    let at = index;
    for (; this.parents.get(at) !== NO_PARENT; at = this.parents.get(at)) {
      this.space.model.budget.spend(COST.edge);
      visit(this.stateAt(this.parents.get(at)), this.steps.get(at), this.stateAt(at));
    }
    return this.steps.get(at);
  }

  stepsTo(index: number): number[] {
    const steps: number[] = [];
    const opening = this.retrace(index, (_from, step) => steps.push(step));
    if (opening !== NO_STEP) steps.push(opening);
    return steps.reverse();
  }
}
