import { COST } from '../budget';
import type { GoalMemory } from './goal-memory';
import type { BreadthFirstSearch } from './breadth-first-search';

/**
 * Reverses the moves of a search. The function that it returns marks every state that leads to the
 * given winning states as winning too, and appends them to that list.
 */
export function backEdgesOf(
  memory: GoalMemory,
  search: BreadthFirstSearch,
): (winning: number[]) => void {
  const { space } = memory;
  /** The moves into state `s` are those from `starts[s]` up to `starts[s + 1]`. */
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
  const [sources, steps] = [new Int32Array(total), new Int32Array(total)];
  forEachEdge((step, to) => {
    const at = (starts[to] = (starts[to] ?? 0) - 1);
    sources[at] = from;
    steps[at] = step;
  });

  return (winning) => {
    for (const to of winning) {
      for (let at = starts[to] ?? 0; at < (starts[to + 1] ?? 0); at++) {
        const source = sources[at] ?? 0;
        if (memory.known(source) !== null) continue;
        memory.markWinning(source, steps[at] ?? 0, to);
        winning.push(source);
      }
    }
  };
}
