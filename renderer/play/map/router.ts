import type { Connection, Place, PlaceChart, ExitName } from '../../../shared/play/map/chart';
import { isWord, OPPOSITE } from '../../../shared/play/map/ways';
import { isCompassPoint } from '../../../shared/story/directions';
import { knotOf, Lattice, portFor, sparePorts, type Port } from './lattice';
import { findRoute, isClear, straightRoute, type Route } from './find-route';

/** In cells. Places further apart get a tag at each end instead of a line across the map. */
const LONGEST_LINE = 6;
const LONGEST_WORD_LINE = 2;
/** In pixels of line, turns and crossings included. A dearer line is harder to follow than tags. */
const BUDGET = 800;
const MAZE_BUDGET = 300;

export interface RoutedLink {
  readonly key: string;
  readonly connection: Connection;
  readonly from: Place;
  readonly to: Place;
  /** Its places share a name, so their numbers can say where it leads. */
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
  const { i, j } = knotOf(port);
  return ports.map(knotOf).some((knot) => knot.i === i && knot.j === j);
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

  keep(link: RoutedLink, route: Route | undefined): Route | null {
    if (!route || !isClear(this.lattice, route)) return null;
    const ends = route.end === route.start && link.isInMaze ? [route.start] : this.ends(link);
    const fits = includes(this.starts(link), route.start) && includes(ends, route.end);
    return this.lay(fits ? route : null);
  }

  find(link: RoutedLink): Route | null {
    const budget = link.isInMaze ? MAZE_BUDGET : BUDGET;
    return this.lay(findRoute(this.lattice, this.starts(link), this.ends(link), budget));
  }

  tag({ connection, from, to, isInMaze }: RoutedLink): Route | null {
    const start = compassPort(from, connection.out) ?? this.tagPort(from);
    if (start && isInMaze && connection.back.length === 0)
      return this.lay({ start, end: start, knots: [] });
    const end = compassPort(to, connection.back) ?? this.tagPort(to);
    return this.lay(start && end && { start, end, knots: [] });
  }

  /** With every port in use, one is shared rather than lose the link. */
  private tagPort(place: Place): Port | null {
    const ports = sparePorts(place);
    return ports.find((port) => this.lattice.isFree(port)) ?? ports.at(-1) ?? null;
  }

  private reserve(place: Place, way: ExitName, isTried: boolean): void {
    const port = portFor(place, way);
    if (port) this.lattice.claim(port);
    if (isTried) this.taken.add(`${place.id} ${way}`);
  }

  private spare(place: Place): Port[] {
    return sparePorts(place).filter((port) => this.lattice.isFree(port));
  }

  private starts({ from, connection }: RoutedLink): Port[] {
    const port = compassPort(from, connection.out);
    return port ? [port] : this.spare(from);
  }

  private ends({ to, connection }: RoutedLink): Port[] {
    const port = compassPort(to, connection.back);
    return port ? [port] : this.spare(to);
  }

  private lay(route: Route | null): Route | null {
    if (!route) return null;
    this.lattice.claim(route.start);
    this.lattice.claim(route.end);
    this.lattice.lay(route.knots);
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
