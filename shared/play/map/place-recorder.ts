import { rowOf } from '../../engine/game/commands';
import type { GameState } from '../../engine/game/state';
import { isMessage } from '../places/neighbourhood';
import { append, NO_UNDO, TurnLog, type UndoLog } from '../places/turn-log';
import { wordsOfMove } from '../session/stored-moves';
import type { StoredMove } from '../session/turn';
import { isDirection } from '../../story/directions';
import { ANY_VERB, type Story, type Vertex } from '../../story/story';
import type { PlaceChart, ExitName } from './chart';
import { chartPlaces, Discoveries, type VisitedPlace, type Trip } from './chart-places';
import { PlaceCells } from './layout/place-cells';
import type { Sightings } from './sightings';
import { choiceWay } from './ways';

/** The name of an exit that was taken by an action that fires on any command. */
const BY_CHANCE = 'by chance';

function wayOf(move: StoredMove, from: Readonly<Vertex>, to: Readonly<Vertex>): ExitName {
  if ('label' in move) return choiceWay(move.label);
  if ('verb' in move && move.verb === ANY_VERB) return BY_CHANCE;
  if ('topic' in move && move.topic) return `${wordsOfMove(move)} ${move.topic}`.toLowerCase();
  if ('verb' in move) return wordsOfMove(move).toLowerCase();
  if (rowOf(move).sort !== 'retreat') return wordsOfMove(move);
  // `run` may take a link whose word the player has never said, and the map must not give that away.
  const back = from.adjacent.find((link) => link.to === to.id);
  return back && back.condition === null && isDirection(back.verb) ? back.verb : move.type;
}

/** Whether the exit links straight to its own vertex, unlike a refusal that sends the player back. */
function isLoop(vertex: Readonly<Vertex>, way: ExitName): boolean {
  const links = vertex.adjacent.filter(({ verb }) => verb === way);
  return links.length > 0 && links.every(({ to }) => to === vertex.id);
}

/** Records the map of a story whose links have verbs, such as `north`, one move at a time. */
export class PlaceRecorder extends Discoveries {
  private readonly layout: PlaceCells;
  private readonly start: VisitedPlace;
  /** For a game that ended at a vertex that is not on the map, the place that the player came from. */
  private readonly endedFrom = new TurnLog<number, VisitedPlace>();

  constructor(story: Story, sightings: Sightings, start: Readonly<Vertex>) {
    super(story, sightings);
    this.layout = new PlaceCells(story, start);
    this.start = this.visit(NO_UNDO, start, null, null);
  }

  record(undo: UndoLog, move: StoredMove, from: Readonly<Vertex>, to: Readonly<Vertex>): void {
    const via = move.via === undefined ? undefined : this.story.vertices.get(move.via);
    if (via) {
      this.record(undo, { ...move, via: undefined, ends: undefined }, from, via);
      this.carryOff(undo, via, to, Boolean(move.ends));
      return;
    }
    const isTravel = rowOf(move).sort === 'link' || ('verb' in move && isDirection(move.verb));
    if (from === to && !isTravel) return;
    const origin = this.siteOf(from.id) ?? this.visit(undo, from, this.start, null);
    const way = wayOf(move, from, to);
    // Most moves of a long game repeat a trip that is already recorded.
    for (const trip of this.trips.all(origin)) {
      if (trip.from !== from.id || trip.to !== to.id || trip.way !== way || move.ends) continue;
      this.see(undo, typeof trip.end === 'string' ? origin : trip.end, to.id);
      return;
    }

    let end: Trip['end'];
    if (move.ends && (from === to || isMessage(to))) {
      end = 'ending';
      this.endedFrom.add(undo, to.id, origin);
    } else {
      const site = this.visit(undo, to, origin, way);
      end = site !== origin ? site : isLoop(from, way) ? 'loop' : 'blocked';
    }

    this.trips.add(undo, origin, { from: from.id, to: to.id, way, end });
    if (typeof end !== 'string') this.join(undo, origin, end);
  }

  light(undo: UndoLog, vertex: Readonly<Vertex>): void {
    this.names.light(undo, this.layout.placeOf(vertex.id), vertex);
  }

  chart(state: GameState): PlaceChart {
    const here = this.siteOf(state.at) ?? this.endedFrom.first(state.at) ?? this.start;
    return chartPlaces(this, here, state);
  }

  /** Records that a turn rule took the player elsewhere, which is no exit that they could use. */
  private carryOff(
    undo: UndoLog,
    from: Readonly<Vertex>,
    to: Readonly<Vertex>,
    ends: boolean,
  ): void {
    const origin = this.siteOf(from.id) ?? this.start;
    if (ends) this.endedFrom.add(undo, to.id, origin);
    else this.join(undo, origin, this.visit(undo, to, origin, null));
  }

  private join(undo: UndoLog, a: VisitedPlace, b: VisitedPlace): void {
    this.neighbours.addOnce(undo, a, b);
    this.neighbours.addOnce(undo, b, a);
  }

  private siteOf(vertex: number): VisitedPlace | undefined {
    return this.sites.first(this.layout.placeOf(vertex));
  }

  private visit(
    undo: UndoLog,
    vertex: Readonly<Vertex>,
    from: VisitedPlace | null,
    way: ExitName | null,
  ): VisitedPlace {
    const place = this.layout.placeOf(vertex.id);
    let site = this.sites.first(place);
    if (!site) {
      const cell = this.layout.settle(undo, place, from?.cell ?? { x: 0, y: 0 }, way);
      site = { id: this.found.length, cell, place };
      append(undo, this.found, site);
      this.sites.add(undo, place, site);
    }
    this.names.enter(undo, place, vertex);
    this.see(undo, site, vertex.id);
    return site;
  }

  private see(undo: UndoLog, site: VisitedPlace, variant: number): void {
    this.variants.addOnce(undo, site, variant);
    if (this.lastVariant.last(site) !== variant) this.lastVariant.add(undo, site, variant);
  }
}
