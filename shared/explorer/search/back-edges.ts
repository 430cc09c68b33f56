import { COST } from '../budget';
import type { GoalMemory } from './goal-memory';
import type { BreadthFirstSearch } from './breadth-first-search';

/** The moves of a search, reversed, so that every state which leads to a winning one can be marked too. */
export class BackEdges {
  /** The moves into state `s` are those from `starts[s]` up to `starts[s + 1]`. */
  private readonly starts: Int32Array;
  private readonly sources: Int32Array;
  private readonly steps: Int32Array;

  constructor(
    private readonly memory: GoalMemory,
    search: BreadthFirstSearch,
  ) {
    const { space } = memory;
    const starts = new Int32Array(space.size + 1);
    let from = 0;
    const forEachEdge = (visit: (step: number, to: number) => void): void => {
      for (let index = 0; index < search.expanded; index++) {
        from = search.stateAt(index);
        space.forEachEdge(from, visit);
      }
    };

    forEachEdge((_step, to) => (starts[to] = (starts[to] ?? 0) + 1));
    let total = 0;
    for (let state = 0; state < starts.length; state++) starts[state] = total += starts[state] ?? 0;
    space.model.budget.spend(COST.glance * total);
    this.starts = starts;
    this.sources = new Int32Array(total);
    this.steps = new Int32Array(total);
    forEachEdge((step, to) => {
      const at = (starts[to] = (starts[to] ?? 0) - 1);
      this.sources[at] = from;
      this.steps[at] = step;
    });
  }

  /** Marks all that leads to the given winning states, and appends it to their list. */
  spread(winning: number[]): void {
    const { memory, starts } = this;
    for (const to of winning) {
      for (let at = starts[to] ?? 0; at < (starts[to + 1] ?? 0); at++) {
        const from = this.sources[at] ?? 0;
        if (memory.known(from) !== null) continue;
        memory.markWinning(from, this.steps[at] ?? 0, to);
        winning.push(from);
      }
    }
  }
}
