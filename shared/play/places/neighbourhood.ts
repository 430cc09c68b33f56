import { FORCED, vertexOf, waysFrom, type Story, type Vertex } from '../../story/story';

/** A link from one place to another, which skips any message rooms between them (see `isMessage`). */
export interface PlaceLink {
  readonly from: number;
  readonly to: number;
  readonly verb: string | null;
}

export interface Neighbourhood {
  readonly passages: readonly PlaceLink[];
  /** Maps each vertex that is only a variant of a place, such as a hall without its snake, to that place. */
  readonly variants: ReadonlyMap<number, number>;
}

const LONGEST_FORCED_CHAIN = 50;
const MOST_LINKS_READ = 40;
const MOST_PLACES_READ = 150;

/** Whether a room only shows its text and then always forces the player on. It is not on the map. */
export function isMessage({ adjacent, monsters, ending }: Readonly<Vertex>): boolean {
  const isForced = adjacent.some(({ verb, condition }) => verb === FORCED && condition === null);
  return isForced && monsters.length === 0 && ending === null;
}

/** The places where a link to the vertex `to` may leave the player, after any message rooms. */
function destinations(story: Story, to: number): number[] {
  const places: number[] = [];
  const reached = new Set([to]);
  for (const id of reached) {
    const vertex = story.byId[id];
    if (!vertex) continue;
    if (!isMessage(vertex)) places.push(id);
    else if (reached.size < LONGEST_FORCED_CHAIN) {
      for (const link of vertex.adjacent) if (link.verb === FORCED) reached.add(link.to);
    }
  }
  return places;
}

/**
 * Whether two vertices are one room in two states. Such a pair has the same name and shares an exit,
 * while the rooms of a maze share only the name. The caller checks that one verb leads to both.
 */
function areVariants(a: Readonly<Vertex> | undefined, b: Readonly<Vertex> | undefined): boolean {
  if (!a || !b || a === b || a.short === null || a.short !== b.short) return false;
  return a.adjacent.some((x) => b.adjacent.some((y) => x.verb === y.verb && x.to === y.to));
}

/** The passages among the places nearest the start. A story that has its own `$map` needs none. */
export function neighbourhoodOf(story: Story, start: number): Neighbourhood {
  if (story.map) return { passages: [], variants: new Map() };
  const reached = new Set([start]);
  const variants = new Map<number, number>();
  const placeOf = (id: number): number => variants.get(id) ?? id;
  const passages: PlaceLink[] = [];
  for (const from of reached) {
    const own: PlaceLink[] = [];
    for (const link of waysFrom(vertexOf(story, from)).slice(0, MOST_LINKS_READ)) {
      for (const to of destinations(story, link.to)) {
        if (!reached.has(to)) {
          if (reached.size === MOST_PLACES_READ) continue;
          reached.add(to);
          const twin = own.find(
            (other) =>
              link.verb !== null &&
              other.verb === link.verb &&
              areVariants(story.byId[other.to], story.byId[to]),
          );
          if (twin) variants.set(to, placeOf(twin.to));
        }
        own.push({ from, to, verb: link.verb });
      }
    }
    passages.push(...own);
  }

  const distinct = new Map<string, PlaceLink>();
  for (const passage of passages) {
    const [from, to, verb] = [placeOf(passage.from), placeOf(passage.to), passage.verb];
    if (from !== to) distinct.set(`${from} ${to} ${verb ?? ''}`, { from, to, verb });
  }
  return { passages: [...distinct.values()], variants };
}
