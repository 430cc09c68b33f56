import type { Connection, Place, PlaceChart, ExitName } from '../../../shared/play/map/chart';
import { isWord, OPPOSITE } from '../../../shared/play/map/ways';
import { isCompassPoint } from '../../../shared/story/directions';
import { Lattice, portFor, portKey, sparePorts, type Port, type Route } from './lattice';
import { findRoute, isClear, straightRoute } from './find-route';

/** Places more cells apart than this get a tag at each end instead of a line across the map. */
const LONGEST_LINE = 6;
const LONGEST_WORD_LINE = 2;
/** The most that a line may cost, in pixels with turns and crossings, before tags replace it. */
const BUDGET = 800;
const MAZE_BUDGET = 300;

interface RoutedLink {
  readonly key: string;
  readonly connection: Connection;
  readonly from: Place;
  readonly to: Place;
  /** Whether both places have the same name, in which case they are told apart by numbers. */
  readonly isInMaze: boolean;
}

/** A link with its route. One shown by tags has no knots, and ends at its start if it has one tag. */
export type Wire = RoutedLink & Route;

function linksOf({ places, connections }: PlaceChart): RoutedLink[] {
  const byId = new Map(places.map((place) => [place.id, place]));
  return connections.flatMap((connection) => {
    const [from, to] = [byId.get(connection.from), byId.get(connection.to)];
    if (!from || !to) return [];
    const key = [from.id, to.id, connection.out[0], connection.back[0]].join(' ');
    return { key, connection, from, to, isInMaze: from.name === to.name };
  });
}

function compassPort(place: Place, ways: readonly ExitName[]): Port | null {
  const way = ways.find(isCompassPoint);
  return way ? portFor(place, way) : null;
}

/** The side by which a walker would come in, unless that is known to lead somewhere else. */
function naturalEntry({ connection, to }: RoutedLink, taken: ReadonlySet<string>): Port | null {
  const way = connection.out.find(isCompassPoint);
  if (!way || taken.has(`${to.id} ${OPPOSITE[way]}`)) return null;
  return portFor(to, OPPOSITE[way]);
}

function isFar({ connection, from, to }: RoutedLink): boolean {
  const isMagic = [...connection.out, ...connection.back].every(isWord);
  const cells = Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
  return cells > (isMagic ? LONGEST_WORD_LINE : LONGEST_LINE);
}

function includes(ports: readonly Port[], port: Port): boolean {
  return ports.map(portKey).includes(portKey(port));
}

/** One pass over a chart, in which each link takes what the earlier ones have left. */
class Wiring {
  private readonly lattice: Lattice;
  /** The compass points that have been tried, by place. */
  private readonly taken = new Set<string>();

  constructor(places: readonly Place[], links: readonly RoutedLink[]) {
    this.lattice = new Lattice(places);
    for (const place of places) {
      for (const { way, state } of place.exits) this.reserve(place, way, state !== 'untried');
    }
    for (const { connection, from, to } of links) {
      for (const way of connection.out.filter(isCompassPoint)) this.reserve(from, way, true);
      for (const way of connection.back.filter(isCompassPoint)) this.reserve(to, way, true);
    }
  }

  straight(link: RoutedLink): Route | null {
    const start = compassPort(link.from, link.connection.out);
    const end = compassPort(link.to, link.connection.back) ?? naturalEntry(link, this.taken);
    return this.lay(start && end && straightRoute(this.lattice, start, end));
  }

  keep({ connection, from, to, isInMaze }: RoutedLink, route: Route | undefined): Route | null {
    if (!route || !isClear(this.lattice, route)) return null;
    const { start, end } = route;
    const endFits = (isInMaze && end === start) || includes(this.ports(to, connection.back), end);
    return this.lay(endFits && includes(this.ports(from, connection.out), start) ? route : null);
  }

  find({ connection, from, to, isInMaze }: RoutedLink): Route | null {
    const [starts, ends] = [this.ports(from, connection.out), this.ports(to, connection.back)];
    return this.lay(findRoute(this.lattice, starts, ends, isInMaze ? MAZE_BUDGET : BUDGET));
  }

  /** Shows a link as a tag at each end. With every port in use, one is shared rather than lose it. */
  tag({ connection, from, to, isInMaze }: RoutedLink): Route | null {
    const start = this.ports(from, connection.out)[0] ?? sparePorts(from).at(-1);
    const hasOneTag = isInMaze && connection.back.length === 0;
    const end = hasOneTag ? start : (this.ports(to, connection.back)[0] ?? sparePorts(to).at(-1));
    return this.lay(start && end ? { start, end, knots: [] } : null);
  }

  private reserve(place: Place, way: ExitName, isTried: boolean): void {
    const port = portFor(place, way);
    if (port) this.lattice.claim(port);
    if (isTried) this.taken.add(`${place.id} ${way}`);
  }

  /** Where a link may meet a place: at its compass point if it has one, else at any free port. */
  private ports(place: Place, ways: readonly ExitName[]): Port[] {
    const port = compassPort(place, ways);
    return port ? [port] : sparePorts(place).filter((spare) => this.lattice.isFree(spare));
  }

  private lay(route: Route | null): Route | null {
    if (route) this.lattice.lay(route);
    return route;
  }
}

/** Finds a way across the map for each connection. Routes that still fit are kept between turns. */
export class Router {
  private routes = new Map<string, Route>();

  wire(chart: PlaceChart): Wire[] {
    const links = linksOf(chart);
    const wiring = new Wiring(chart.places, links);
    const routes = new Map<RoutedLink, Route>();
    const attempt = (plan: (link: RoutedLink) => Route | null): void => {
      for (const link of links) {
        const route = routes.has(link) ? null : plan(link);
        if (route) routes.set(link, route);
      }
    };
    attempt((link) => (isFar(link) ? null : wiring.straight(link)));
    attempt((link) => wiring.keep(link, this.routes.get(identityOf(link))));
    attempt((link) => (isFar(link) ? wiring.tag(link) : null));
    attempt((link) => wiring.find(link) ?? wiring.tag(link));

    this.routes = new Map(Array.from(routes, ([link, route]) => [identityOf(link), route]));
    return links.flatMap((link) => {
      const route = routes.get(link);
      return route ? { ...link, ...route } : [];
    });
  }
}

/** After an undo, the same ids may stand for other places. */
function identityOf({ key, from, to }: RoutedLink): string {
  return [key, from.x, from.y, to.x, to.y].join(' ');
}
