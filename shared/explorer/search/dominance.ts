import type { SpentCounter } from '../analysis/spent-counters';
import { COST } from '../budget';
import { write } from '../space/layout';
import { RowTable } from '../space/row-table';
import type { Space } from '../space/space';

/** Says whether one search can pass over a state that it has just met, given those that it met before. */
export type Pruning = (state: number) => boolean;

/** Splits a state into how much of each counter it has spent, and the words for all the rest. */
export function splitSpent(
  space: Space,
  counters: readonly SpentCounter[],
  state: number,
): { spent: number[]; rest: Int32Array } {
  const { layout, budget } = space.model;
  budget.spend(COST.edge * counters.length);
  const rest = space.wordsOf(state);
  const spent = counters.map(({ key, direction }) => {
    const gauge = layout.variables.get(key);
    if (!gauge) return 0;
    const value = space.codec.readGauge(rest, gauge);
    write(rest, gauge, 0);
    return value * direction;
  });
  return { spent, rest };
}

/** Passes over a state if an earlier one was just like it, and had spent no more of any of the counters. */
export function byDominance(space: Space, counters: readonly SpentCounter[]): Pruning | undefined {
  if (counters.length === 0) return undefined;
  const alike = new RowTable(space.model.layout.width);
  const spendings: number[][][] = [];
  return (state) => {
    const { spent, rest } = splitSpent(space, counters, state);
    const known = alike.find(rest);
    const earlier = (spendings[known >= 0 ? known : alike.add(rest)] ??= []);
    space.model.budget.spend(COST.glance * earlier.length);
    if (earlier.some((each) => each.every((amount, at) => amount <= (spent[at] ?? 0)))) return true;
    earlier.push(spent);
    return false;
  };
}
