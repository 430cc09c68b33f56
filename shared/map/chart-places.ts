import { tally } from '../game/narration/names';
import { itemsAt, monsterAt, type GameState } from '../game/state';
import { itemOf } from '../story/story';
import { spokenName } from '../text/prose';
import type { Connection, Exit, Place, PlaceChart, Way } from './chart';
import { connect } from './connections';
import type { Findings, Site } from './site';
import { choiceWay } from './ways';

export const MOST_PLACES = 200;

/** The places fewest moves away. */
function nearest({ neighbours }: Findings, here: Site): Set<Site> {
  const found = new Set([here]);
  for (const site of found) {
    for (const next of neighbours.all(site)) {
      if (found.size === MOST_PLACES) return found;
      found.add(next);
    }
  }
  return found;
}

function exitsOf(
  findings: Findings,
  site: Site,
  vertex: number,
  now: GameState,
  shown: Set<Site>,
): Exit[] {
  const { directions, choices } = findings.sightings.offeredAt(vertex, now);
  const states = new Map<Way, Exit['state']>();
  for (const way of directions) states.set(way, 'untried');
  for (const { label } of choices) states.set(choiceWay(label), 'untried');

  const trips = findings.trips.all(site);
  // A way that was barred in one guise of a place is worth trying again in another.
  for (const { way, end, from } of trips) {
    if (typeof end === 'string' && from === vertex) states.set(way, end);
  }
  for (const { way, end } of trips) {
    if (typeof end === 'string') continue;
    if (!shown.has(end)) states.set(way, 'beyond');
    else if (states.get(way) !== 'ending') states.delete(way);
  }
  return Array.from(states, ([way, state]) => ({ way, state }));
}

function placeOf(findings: Findings, site: Site, state: GameState, shown: Set<Site>): Place {
  const { story, namesakes } = findings;
  const guises = findings.guises.all(site);
  const vertex = guises.includes(state.at) ? state.at : (findings.lastGuise.last(site) ?? state.at);
  const items = tally(guises.flatMap((guise) => itemsAt(story, state, guise)));
  return {
    id: site.id,
    x: site.cell.x,
    y: site.cell.y,
    name: site.name,
    number: namesakes.all(site.name).length > 1 ? site.number : null,
    exits: exitsOf(findings, site, vertex, state, shown),
    items: items.map(([item, count]) => {
      const name = spokenName(itemOf(story, item).name);
      return count > 1 ? `${name} ×${count}` : name;
    }),
    monster: monsterAt(story, state, vertex)?.name ?? null,
  };
}

export function chartPlaces(findings: Findings, here: Site, state: GameState): PlaceChart {
  const shown = nearest(findings, here);
  const sites = [...shown].sort((a, b) => a.id - b.id);
  const places = sites.map((site) => placeOf(findings, site, state, shown));
  const unexplored = new Set(
    places.filter(({ exits }) => exits.some((e) => e.state === 'untried')).map(({ id }) => id),
  );
  const connections: Connection[] = [];
  for (const site of sites) {
    for (const other of findings.neighbours.all(site)) {
      if (site.id > other.id || !shown.has(other)) continue;
      connections.push(...connect(findings, site, other, unexplored));
    }
  }
  const omitted = findings.sites.size - places.length;
  return { kind: 'places', places, connections, here: here.id, omitted };
}
