import { COST } from '../budget';
import { IntList } from '../space/int-list';
import type { Drops, Space } from '../space/space';

/** What to do with a state just met: go on from it, leave it at that, or end the walk there. */
export type Verdict = 'expand' | 'skip' | 'stop';

export interface WalkOptions {
  readonly drops?: Drops;
  /** The most states to meet. */
  readonly limit?: number;
  /** Must not start another walk of the same space. */
  readonly meet: (state: number) => Verdict;
  readonly allows?: (step: number) => boolean;
}

/** `exhausted`: it met all that there is. `cut`: it reached its limit first. */
export type WalkEnd = 'stopped' | 'exhausted' | 'cut';

/** A breadth-first search, which keeps a shortest way to each state that it did not skip. */
export class Walk {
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
  run(root: number, { drops = 'none', limit = Infinity, meet, allows }: WalkOptions): WalkEnd {
    const { space, states } = this;
    const { stamps } = space;
    const stamp = ++space.walks;
    const progress = { isStopped: false };
    const reach = (step: number, to: number): void => {
      if (progress.isStopped || stamps.get(to) === stamp) return;
      if (allows && to !== root && !allows(step)) return;
      stamps.set(to, stamp);
      const verdict = meet(to);
      if (verdict === 'skip') return;
      progress.isStopped = verdict === 'stop';
      states.push(to);
      this.parents.push(this.expanded);
      this.steps.push(step);
    };

    space.model.budget.spend(COST.step);
    reach(0, root);
    while (!progress.isStopped) {
      if (this.expanded === states.length) return 'exhausted';
      if (states.length > limit) return 'cut';
      const state = states.get(this.expanded);
      space.forEachEdge(state, reach);
      space.forEachDrop(state, drops, reach);
      this.expanded++;
    }
    return 'stopped';
  }

  /** Visits the moves that lead to a state, from the last to the first. */
  retrace(index: number, visit: (from: number, step: number, to: number) => void): void {
    for (let at = index; at > 0; at = this.parents.get(at)) {
      this.space.model.budget.spend(COST.edge);
      visit(this.stateAt(this.parents.get(at)), this.steps.get(at), this.stateAt(at));
    }
  }

  stepsTo(index: number): number[] {
    const steps: number[] = [];
    this.retrace(index, (_from, step) => steps.push(step));
    return steps.reverse();
  }
}
