import { COST } from '../budget';
import { IntList } from '../space/int-list';
import { NO_STEP } from '../space/model';
import type { Drops, Space } from '../space/space';

/** What to do with a state just met: try its moves, ignore it, or end the search there. */
export type Verdict = 'expand' | 'skip' | 'stop';

/** A state to start from. The step holds the dice that a new game rolled to get there, or is `NO_STEP`. */
export type Root = readonly [step: number, state: number];

/** One move of a route. */
export type Edge = readonly [from: number, step: number, to: number];

const NO_PARENT = -1;

/** The beginning of a route from a root: its opening rolls, if it has any, as a move from no state. */
export function openingOf([step, state]: Root): Edge[] {
  return step === NO_STEP ? [] : [[NO_PARENT, step, state]];
}

export interface SearchOptions {
  readonly drops?: Drops;
  /** The most states to meet. */
  readonly limit?: number;
  /** Called once for each state. It must not start another search of the same space. */
  readonly meet: (state: number) => Verdict;
  readonly allows?: (step: number) => boolean;
}

/** `exhausted`: the search met every state. `cut`: it reached its limit first. */
type SearchEnd = 'stopped' | 'exhausted' | 'cut';

/** A breadth-first search, which keeps a shortest route to each state that it did not skip. */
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

  /** If `meet` stops the search, the state that stopped it is the last in the list. */
  run(
    from: number | readonly Root[],
    { drops = 'none', limit = Infinity, meet, allows }: SearchOptions,
  ): SearchEnd {
    const { space, states } = this;
    const { stamps } = space;
    const stamp = ++space.searches;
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

  /** The moves that lead to the state at an index. */
  routeTo(index: number): Edge[] {
    const edges: Edge[] = [];
    let at = index;
    for (; this.parents.get(at) !== NO_PARENT; at = this.parents.get(at)) {
      this.space.model.budget.spend(COST.edge);
      edges.push([this.stateAt(this.parents.get(at)), this.steps.get(at), this.stateAt(at)]);
    }
    return openingOf([this.steps.get(at), this.stateAt(at)]).concat(edges.reverse());
  }

  stepsTo(index: number): number[] {
    return this.routeTo(index).map(([, step]) => step);
  }
}
