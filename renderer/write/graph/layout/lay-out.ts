import { layOutRanks } from './dagre-layout';
import { layOutGrid } from './grid-layout';
import type { GraphLayout, LayoutPlan } from './plan';

export function layOut(plan: LayoutPlan): GraphLayout {
  return plan.cells ? layOutGrid(plan.cells, plan.edges) : layOutRanks(plan);
}
