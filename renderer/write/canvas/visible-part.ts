import type { GraphLink, GraphNode, StoryGraph } from '../../../shared/edit/graph/graph';
import { groupBy } from '../../../shared/util/group-by';
import { drawLinks, type DrawnLink } from './curves';
import type { Positions } from './layout';
import { cardAt, overlaps, type Area } from './space';

/** Svelte Flow does some work for each node and edge in every frame, even for those off screen. */
const MOST_SHOWN = { nodes: 120, links: 600, farLinksOfNode: 20 } as const;

/** The nodes in `area` (all of them, in a small story), with their links and the nodes at the far ends. */
export function partIn(
  { nodes }: StoryGraph,
  positions: Positions,
  area: Area,
): { nodes: GraphNode[]; links: DrawnLink[] } {
  const isNear = nodes.map(({ name }) => {
    const position = positions.get(name);
    return nodes.length <= MOST_SHOWN.nodes || (!!position && overlaps(cardAt(position), area));
  });
  const linksWhere = (isSourceNear: boolean, isTargetNear: boolean): [GraphNode, GraphLink][] =>
    nodes.flatMap((node, index) =>
      node.links
        .filter(({ to }) => isNear[index] === isSourceNear && isNear[to] === isTargetNear)
        .map((link): [GraphNode, GraphLink] => [node, link]),
    );
  // A hub's hundreds of links to far pages must not crowd out those between the pages on screen.
  const far = [
    ...groupBy(linksWhere(true, false), ([source]) => source).values(),
    ...groupBy(linksWhere(false, true), ([, { to }]) => to).values(),
  ].flatMap((ofNode) => ofNode.slice(0, MOST_SHOWN.farLinksOfNode));
  const links = [...linksWhere(true, true), ...far].slice(0, MOST_SHOWN.links);
  const ends = new Set(links.flatMap(([node, { to }]) => [node, nodes[to]]));
  const shown = nodes.filter((node, index) => isNear[index] === true || ends.has(node));
  const shownAt = new Map(shown.map(({ name }) => [name, positions.get(name) ?? { x: 0, y: 0 }]));
  return { nodes: shown, links: drawLinks(nodes, links, shownAt) };
}
