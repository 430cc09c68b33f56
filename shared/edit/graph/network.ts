import { MISSING, type Story } from '../../story/story';
import type { LabelledLink } from './links';

/** Who links to whom. Names that are linked to but not written are numbered after the vertices. */
export class Network {
  /** By number, without repeats or links to itself. */
  readonly next: number[][];
  readonly previous: number[][];
  readonly names: string[];
  private readonly missing = new Map<string, number>();

  constructor(story: Story, ofActions: ReadonlyMap<number, readonly LabelledLink[]>) {
    this.names = story.byId.map(({ name }) => name);
    this.next = story.byId.map(() => []);
    this.previous = story.byId.map(() => []);
    for (const { id, adjacent } of story.byId) {
      const more = ofActions.get(id)?.map(({ link }) => link);
      for (const link of more ? [...adjacent, ...more] : adjacent) {
        if (link.to === MISSING && link.target) this.addMissing(link.target);
        const to = this.endOf(link);
        if (to === null || to === id || this.previous[to]?.at(-1) === id) continue;
        this.next[id]?.push(to);
        this.previous[to]?.push(id);
      }
    }
  }

  /** `null` for an exit, and for a link that could not be read. */
  endOf({ to, target }: LabelledLink['link']): number | null {
    if (to >= 0) return to;
    return target === null ? null : (this.missing.get(target) ?? null);
  }

  neighboursOf(id: number): number[] {
    return [...new Set([...(this.next[id] ?? []), ...(this.previous[id] ?? [])])];
  }

  private addMissing(name: string): void {
    if (this.missing.has(name)) return;
    this.missing.set(name, this.names.length);
    this.names.push(name);
    this.next.push([]);
    this.previous.push([]);
  }
}

/** Beyond these a layout takes seconds, and nobody could read it. */
export const WHOLE = { nodes: 100, edges: 220 } as const;
export const NEIGHBOURHOOD = { nodes: 36, edges: 60 } as const;
/** How many neighbours one vertex may bring in, so that a hub leaves room for the rest. */
const FAN = { next: 12, previous: 4 } as const;

export type Pair = readonly [number, number];

/** The part of a story that is drawn. Two vertices make one pair, however many links join them. */
export interface Subgraph {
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
export function wholeOf(network: Network): Subgraph | null {
  if (network.names.length > WHOLE.nodes) return null;
  const ids = [...network.names.keys()];
  const pairs = pairsAmong(network, ids);
  return pairs.length > WHOLE.edges ? null : { ids, pairs };
}

/** What is fewest links from `centre`, in either direction. */
export function neighbourhoodOf(network: Network, centre: number): Subgraph {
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
