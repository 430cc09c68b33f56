import type { Point, Size } from '../../../../shared/util/geometry';
import type { GraphEdge, StoryGraph } from '../../../../shared/edit/graph/graph';
import { widthOf } from '../drawing/lettering';

function turned({ from, to, forth, back }: GraphEdge): GraphEdge {
  return { from: to, to: from, forth: back, back: forth };
}

/** Breadth first, along the links that `edges` hold in their `from` to `to` direction. */
function reachedFrom(root: number, edges: readonly GraphEdge[]): Set<number> {
  const reached = new Set([root]);
  for (const id of reached) {
    for (const { from, to } of edges) if (from === id) reached.add(to);
  }
  return reached;
}

/**
 * Turns each edge so that `from` is the upper node. A link points down unless that closes a loop.
 * Left to itself, dagre breaks loops depth first, which draws a room world as one long string.
 */
function orient({ nodes, edges }: StoryGraph): GraphEdge[] {
  const links = edges.flatMap((edge) => [edge, turned(edge)]).filter(({ forth }) => forth);
  const start = nodes.findIndex(({ marks }) => marks.includes('start'));
  const met = new Set<number>();
  for (const root of [Math.max(0, start), ...nodes.keys()]) {
    if (!met.has(root)) for (const id of reachedFrom(root, links)) met.add(id);
  }
  const order = [...met];

  const outward = edges.map((edge) =>
    order.indexOf(edge.from) < order.indexOf(edge.to) ? edge : turned(edge),
  );
  const settled = outward.filter(({ forth }) => forth);
  return outward.map((edge) => {
    if (edge.forth) return edge;
    const chosen = reachedFrom(edge.from, settled).has(edge.to) ? edge : turned(edge);
    settled.push(chosen);
    return chosen;
  });
}

/** Every node has one size, so that no edit to a name or a text moves anything. */
export const NODE = { width: 148, height: 46 } as const;
export const LABEL = { size: 11, leading: 14, padding: 4 } as const;
/** A label grows in steps, so that few keystrokes in a condition call for a new layout. */
const LABEL_STEP = 24;
const LONGEST_LINE = 22;
/** Three rows of three, as they point from the middle one. */
const ARROWS = '↖↑↗← →↙↓↘';

/** All that a layout depends on: two graphs with equal plans share one. */
export interface LayoutPlan {
  readonly nodeCount: number;
  readonly cells: StoryGraph['cells'];
  readonly edges: readonly { from: number; to: number; width: number; height: number }[];
}

/** Positions, in the order of the plan. */
export interface GraphLayout extends Size {
  readonly nodes: readonly Point[];
  readonly edges: readonly { points: readonly Point[]; label: Point }[];
}

export interface LabelLine {
  readonly text: string;
  readonly isCondition: boolean;
}

/** Which way each end of an edge lies from the other. With no cells, `orient` has it run down. */
function arrowsOf({ from, to }: GraphEdge, cells: StoryGraph['cells']): string {
  const [a, b] = [cells?.[from], cells?.[to]];
  if (!a || !b) return '↓↑';
  const turn = 3 * Math.sign(b.y - a.y) + Math.sign(b.x - a.x);
  return ARROWS.charAt(4 + turn) + ARROWS.charAt(4 - turn);
}

/** Parts a long label at the space nearest its middle. */
function wrapped(text: string): string[] {
  const offCentre = (at: number): number => Math.abs(at - text.length / 2);
  const spaces = Array.from(text.matchAll(/ /g), ({ index }) => index).filter((at) => at > 2);
  const [cut] = spaces.sort((a, b) => offCentre(a) - offCentre(b));
  if (text.length <= LONGEST_LINE || cut === undefined) return [text];
  return [text.slice(0, cut), text.slice(cut + 1)];
}

/** The words of an edge. If it runs both ways, an arrow shows which words go with which. */
export function labelOf(edge: GraphEdge, cells: StoryGraph['cells']): LabelLine[] {
  const arrows = edge.forth && edge.back ? arrowsOf(edge, cells) : '';
  return [edge.forth, edge.back].flatMap((course, side) => {
    if (!course) return [];
    const ways = `${arrows.charAt(side)} ${course.ways}`.trim();
    const lines = wrapped(ways).map((text) => ({ text, isCondition: false }));
    if (course.condition === null) return lines;
    const test = `if ${course.condition}`;
    const isShort = ways.length + test.length < LONGEST_LINE;
    return [
      ...(isShort ? [] : lines),
      { text: isShort ? `${ways} ${test}` : test, isCondition: true },
    ];
  });
}

export function sizeOfLabel(lines: readonly LabelLine[]): Size {
  return {
    width: Math.max(...lines.map(({ text }) => widthOf(text, LABEL.size))) + 2 * LABEL.padding,
    height: lines.length * LABEL.leading + LABEL.padding,
  };
}

/** The graph with its edges turned to run down the page, and the plan for laying that out. */
export function planOf(given: StoryGraph): { graph: StoryGraph; plan: LayoutPlan } {
  const graph = { ...given, edges: orient(given) };
  const edges = graph.edges.map((edge) => {
    const { width, height } = sizeOfLabel(labelOf(edge, graph.cells));
    const stepped = Math.ceil(width / LABEL_STEP) * LABEL_STEP;
    return { from: edge.from, to: edge.to, width: stepped, height };
  });
  return { graph, plan: { nodeCount: graph.nodes.length, cells: graph.cells, edges } };
}
