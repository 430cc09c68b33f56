import type { Network } from './network';

/** Beyond these a layout takes seconds, and nobody could read it. */
export const WHOLE = { nodes: 100, edges: 220 } as const;
export const NEIGHBOURHOOD = { nodes: 36, edges: 60 } as const;
/** How many neighbours one vertex may bring in, so that a hub leaves room for the rest. */
const FAN = { next: 12, previous: 4 } as const;

export type Pair = readonly [number, number];

/** The part of a story that is drawn. Two vertices make one pair, however many links join them. */
export interface Region {
  readonly ids: readonly number[];
  readonly pairs: readonly Pair[];
}

/** Each vertex's pair with the nearest to the front comes first, so that a cut strands nobody. */
function pairsAmong(network: Network, ids: readonly number[]): Pair[] {
  const groups = ids.map((id, index) => {
    const neighbours = new Set(network.neighboursOf(id));
    const earlier = ids.slice(0, index).filter((other) => neighbours.has(other));
    return earlier.map((other): Pair => [other, id]);
  });
  return [...groups.flatMap((all) => all.slice(0, 1)), ...groups.flatMap((all) => all.slice(1))];
}

/** Everything, or `null` if that is too much. */
export function wholeOf(network: Network): Region | null {
  if (network.names.length > WHOLE.nodes) return null;
  const ids = [...network.names.keys()];
  const pairs = pairsAmong(network, ids);
  return pairs.length > WHOLE.edges ? null : { ids, pairs };
}

/** What is fewest links from `centre`, in either direction. */
export function neighbourhoodOf(network: Network, centre: number): Region {
  const found = new Set([centre]);
  for (const id of found) {
    for (const side of ['next', 'previous'] as const) {
      const limit = Math.min(NEIGHBOURHOOD.nodes, found.size + FAN[side]);
      for (const other of network[side][id] ?? []) {
        if (found.size === limit) break;
        found.add(other);
      }
    }
  }
  const ids = [...found];
  return { ids, pairs: pairsAmong(network, ids).slice(0, NEIGHBOURHOOD.edges) };
}
