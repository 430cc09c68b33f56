import { Position, type Edge, type Node } from '@xyflow/svelte';
import type { GraphNode, StoryGraph } from '../../../shared/edit/graph/graph';
import { COMPASS } from '../../../shared/story/directions';
import type { Board } from './board.svelte';
import type { DrawnLink } from './curves';
import { spokenNode } from './marks';
import { CARD } from './space';

// Turns the board into the nodes and edges of Svelte Flow.

export type FlowNode = Node<{ node: GraphNode }, 'page'>;
export type FlowEdge = Edge<{ link: DrawnLink }, 'link'>;
type CardHandle = NonNullable<Node['handles']>[number];

function handleAt(id: string | null, [x, y]: readonly [number, number]): CardHandle {
  const place = { x: ((x + 1) * CARD.width) / 2, y: ((y + 1) * CARD.height) / 2 };
  return { id, type: 'source', position: Position.Bottom, ...place };
}

const LINK_HANDLES = [handleAt(null, [0, 1])];
const COMPASS_HANDLES = Object.entries(COMPASS).map(([verb, step]) => handleAt(verb, step));

/** The points of a card that a link can be dragged from. A compass point's `id` is its verb. */
export const handlesFor = (kind?: StoryGraph['kind']): CardHandle[] =>
  kind === 'compass' ? COMPASS_HANDLES : LINK_HANDLES;

/** Svelte Flow puts ids in CSS selectors without escaping them. */
export const idOf = (name: string): string =>
  name.replace(/["\\%\n]/g, (sign) => `%${sign.charCodeAt(0)};`);

/** Gives back the last list's own object for each element that is the same, so that it is not redrawn. */
export function reusing<Element extends Node | Edge>(): (elements: Element[]) => Element[] {
  let known = new Map<string, Element>();
  return (elements) => {
    const keyed = elements.map((element) => {
      const key = JSON.stringify(element, (field, value: unknown) =>
        field === 'handles' || field === 'links' ? undefined : value,
      );
      return [key, known.get(key) ?? element] as const;
    });
    known = new Map(keyed);
    return [...known.values()];
  };
}

export function flowNodes(board: Board, nodes: readonly GraphNode[]): FlowNode[] {
  const selected = new Set(board.selected);
  return nodes.map((node) => ({
    id: idOf(node.name),
    type: 'page',
    position: board.positionOf(node.name),
    ...CARD,
    measured: CARD,
    handles: handlesFor(board.graph?.kind),
    selected: selected.has(node.name),
    draggable: board.editing.canEdit && board.isMovable(node),
    ariaRole: 'group',
    ariaLabel: spokenNode(node),
    data: { node },
  }));
}

export function flowEdges(board: Board, links: readonly DrawnLink[]): FlowEdge[] {
  return links.map((link) => ({
    id: `${idOf(link.from)}%>${idOf(link.to)}`,
    type: 'link',
    source: idOf(link.from),
    target: idOf(link.to),
    // A box would select the links of its pages too, but Delete is then meant for the pages.
    selectable: false,
    selected: board.link?.from === link.from && board.link.to === link.to,
    zIndex: link.isCrowded && link.from === board.editing.vertex ? 1 : 0,
    ariaLabel: `Link from ${link.from} to ${link.to}`,
    data: { link },
  }));
}
