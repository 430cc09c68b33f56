import { layOutRanks } from './dagre-layout';
import { layOutGrid } from './grid-layout';
import type { Layout, Plan } from './plan';

export function layOut(plan: Plan): Layout {
  return plan.cells ? layOutGrid(plan.cells, plan.edges) : layOutRanks(plan);
}
