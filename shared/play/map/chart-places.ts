import { tally } from '../../engine/game/narration/names';
import { itemsAt, monsterAt, withContents, type GameState } from '../../engine/game/state';
import { PlaceNames } from '../places/place-names';
import { TurnLog } from '../places/turn-log';
import { isCompassPoint } from '../../story/directions';
import { choicesOf } from '../../story/labels';
import { itemOf, vertexOf, type Story } from '../../story/story';
import { spokenName } from '../../util/text/prose';
import type { Cell, Connection, Exit, Place, PlaceChart, ExitName } from './chart';
import type { Sightings } from './sightings';
import { choiceWay, isWord, OPPOSITE } from './ways';

/** What never changes about a visited place. */
export interface VisitedPlace {
  readonly id: number;
  readonly cell: Cell;
  /** The vertex that stands for all variants of the place. See `Neighbourhood.variants`. */
  readonly place: number;
}

/** An exit that the player has tried, and what came of it. */
export interface Trip {
  readonly from: number;
  readonly to: number;
  readonly way: ExitName;
  readonly end: VisitedPlace | 'blocked' | 'loop' | 'ending';
}

/** What the player has found out about a story's places and the ways between them. */
export class Discoveries {
  /** The visited places in the order found. `sites` has the same places by their vertex. */
  readonly found: VisitedPlace[] = [];
  readonly sites = new TurnLog<number, VisitedPlace>();
  readonly names = new PlaceNames();
  /** The variants of each place that have been seen, such as a hall with its snake and without. */
  readonly variants = new TurnLog<VisitedPlace, number>();
  /** The variant in which each place was last seen. An entry is added only when that changes. */
  readonly lastVariant = new TurnLog<VisitedPlace, number>();
  readonly trips = new TurnLog<VisitedPlace, Trip>();
  readonly neighbours = new TurnLog<VisitedPlace, VisitedPlace>();

  constructor(
    readonly story: Story,
    readonly sightings: Sightings,
  ) {}
}

type ExitsBothWays = [out: ExitName[], back: ExitName[]];

function waysBetween({ trips }: Discoveries, from: VisitedPlace, to: VisitedPlace): ExitName[] {
  return [...new Set(trips.all(from).flatMap(({ way, end }) => (end === to ? way : [])))];
}

/** Groups the exits between two places into lines. Each compass point needs a line of its own. */
function linesOf(out: readonly ExitName[], back: readonly ExitName[]): ExitsBothWays[] {
  const lines: ExitsBothWays[] = [];
  const [going, coming] = [out.filter(isCompassPoint), back.filter(isCompassPoint)];
  const strays = coming.filter((way) => !going.includes(OPPOSITE[way]));
  for (const way of going) {
    const partner = coming.includes(OPPOSITE[way]) ? OPPOSITE[way] : strays.shift();
    lines.push([[way], partner ? [partner] : []]);
  }
  for (const way of strays) lines.push([[], [way]]);

  const [first = [[], []], ...rest] = lines;
  first[0].push(...out.filter((way) => !isCompassPoint(way)));
  first[1].push(...back.filter((way) => !isCompassPoint(way)));
  return [first, ...rest];
}

/** The door on any of these exits of a place, as a field to spread into a line or an exit. */
function doorOn(
  known: Discoveries,
  site: VisitedPlace,
  ways: ExitName[],
): Pick<Exit, 'door'> | null {
  const { story, lastVariant } = known;
  const vertex = vertexOf(story, lastVariant.last(site) ?? site.place);
  if (!vertex.doors) return null;
  const chosen = choicesOf(vertex).filter(({ label }) => ways.includes(choiceWay(label)));
  const walked = vertex.adjacent.filter(({ verb }) => verb !== null && ways.includes(verb));
  const [door] = [...walked, ...chosen.map(({ link }) => link)].flatMap(
    ({ through }) => through ?? [],
  );
  return door === undefined ? null : { door: spokenName(itemOf(story, door).name) };
}

/** The lines between two places. `unexplored` holds the places that have an exit left to try. */
function connect(
  known: Discoveries,
  a: VisitedPlace,
  b: VisitedPlace,
  unexplored: ReadonlySet<number>,
): Connection[] {
  const [there, home] = [waysBetween(known, a, b), waysBetween(known, b, a)];
  if (there.length + home.length === 0) return [];
  const hasReturn = there.length > 0 && home.length > 0;
  return linesOf(there, home).map(([going, coming]) => {
    const [from, to, out, back] =
      going.length > 0 ? [a.id, b.id, going, coming] : [b.id, a.id, coming, going];
    // Words such as `xyzzy` are never listed as exits, so one may work from the other end too.
    const isOneWay = !hasReturn && !unexplored.has(to) && !out.every(isWord);
    return {
      from,
      to,
      out,
      back,
      isOneWay,
      ...(doorOn(known, a, going) ?? doorOn(known, b, coming)),
    };
  });
}

export const MOST_PLACES = 200;

/** The `MOST_PLACES` places that are fewest moves away. */
function nearest({ neighbours }: Discoveries, here: VisitedPlace): Set<VisitedPlace> {
  const found = new Set([here]);
  for (const site of found) {
    for (const next of neighbours.all(site)) {
      if (found.size === MOST_PLACES) return found;
      found.add(next);
    }
  }
  return found;
}

/** What a chart is drawn from: the discoveries, the game as it is now, and the places near enough to show. */
interface ChartMoment {
  readonly known: Discoveries;
  readonly state: GameState;
  readonly shown: ReadonlySet<VisitedPlace>;
}

function exitsOf({ known, state, shown }: ChartMoment, site: VisitedPlace, vertex: number): Exit[] {
  const { directions, choices } = known.sightings.offeredAt(vertex, state);
  const states = new Map<ExitName, Exit['state']>();
  for (const way of directions) states.set(way, 'untried');
  for (const { label } of choices) states.set(choiceWay(label), 'untried');

  const trips = known.trips.all(site);
  // An exit that was blocked in one variant of a place counts as untried in another.
  for (const { way, end, from } of trips) {
    if (typeof end === 'string' && from === vertex) states.set(way, end);
  }
  for (const { way, end } of trips) {
    if (typeof end === 'string') continue;
    if (!shown.has(end)) states.set(way, 'beyond');
    else if (states.get(way) !== 'ending') states.delete(way);
  }
  return Array.from(states, ([way, result]) => ({
    way,
    state: result,
    ...doorOn(known, site, [way]),
  }));
}

function placeOf(moment: ChartMoment, site: VisitedPlace): Place {
  const { known, state } = moment;
  const { story, names } = known;
  const variants = known.variants.all(site);
  const vertex = variants.includes(state.at)
    ? state.at
    : (known.lastVariant.last(site) ?? state.at);
  const seen = variants.filter((variant) => names.isSeen(vertexOf(story, variant)));
  const lying = seen.flatMap((variant) =>
    withContents(story, state, itemsAt(story, state, variant)),
  );
  const items = tally(lying.filter((item) => !itemOf(story, item).isFixed));
  return {
    id: site.id,
    ...site.cell,
    ...names.of(site.place),
    exits: exitsOf(moment, site, vertex),
    items: items.map(([item, count]) => {
      const thing = spokenName(itemOf(story, item).name);
      return count > 1 ? `${thing} ×${count}` : thing;
    }),
    monster: monsterAt(story, state, vertex)?.name ?? null,
  };
}

export function chartPlaces(known: Discoveries, here: VisitedPlace, state: GameState): PlaceChart {
  const shown = nearest(known, here);
  const sites = [...shown].sort((a, b) => a.id - b.id);
  const places = sites.map((site) => placeOf({ known, state, shown }, site));
  const unexplored = new Set(
    places.filter(({ exits }) => exits.some((e) => e.state === 'untried')).map(({ id }) => id),
  );
  const connections: Connection[] = [];
  for (const site of sites) {
    for (const other of known.neighbours.all(site)) {
      if (site.id > other.id || !shown.has(other)) continue;
      connections.push(...connect(known, site, other, unexplored));
    }
  }
  const omitted = known.found.length - places.length;
  return { kind: 'places', places, connections, here: here.id, omitted };
}
