import { rowOf } from '../../../engine/game/commands';
import { isDark } from '../../../engine/game/conditions';
import { exitsAt } from '../../../engine/game/offers';
import { isMessage, neighbourhoodOf } from '../../places/neighbourhood';
import { PlaceNames, type PlaceName } from '../../places/place-names';
import { NO_UNDO } from '../../places/turn-log';
import { isDirection, oppositeOf } from '../../../story/directions';
import { choicesOf } from '../../../story/labels';
import { ANY_VERB, vertexOf, type Story, type Vertex } from '../../../story/story';
import type { History } from '../history';
import { storeChoice } from '../stored-choices';
import { keyOfWay, type StoredMove } from '../turn';

/** An action with one of these verbs moves the player by accident, so travel never uses it. */
const ACCIDENTAL_VERBS = [ANY_VERB, 'take', 'drop'];

/** The places visited, named as on the map, and the "ways": the moves that led between them. */
export class KnownPlaces {
  /** In the order found. A place may have several vertices, its variants, and one stands for all. */
  readonly places: number[] = [];
  readonly names = new PlaceNames();
  /** The vertices that were dark when the player last stood there. */
  readonly leftDark = new Set<number>();
  private readonly variants: ReadonlyMap<number, number>;
  /** By place, the latest move along each way out of it. */
  private readonly ways = new Map<number, Map<string, StoredMove>>();
  /** Guessed ways back: `south` has not been tried here, but `north` led here. */
  readonly untried = new Set<StoredMove>();
  /** The verbs that have been used at each vertex, as in "HALL north". */
  private readonly tried = new Set<string>();

  constructor(
    readonly story: Story,
    past: History,
  ) {
    const start = past.reach(0).state.at;
    this.variants = neighbourhoodOf(story, start).variants;
    let at = this.enter(vertexOf(story, start));
    const lastTurnAt = new Map<string, number>();
    for (const { index, moves } of past.turns) {
      for (const move of moves) at = this.follow(move) ?? at;
      // A walk passes through places within one turn, and learns nothing new of them.
      if (moves.length > 0) lastTurnAt.set(at.name, index);
      if (at.dark === null) continue;
      if (isDark(story, past.reach(index).state)) this.leftDark.add(at.id);
      else {
        this.leftDark.delete(at.id);
        this.names.light(NO_UNDO, this.placeOf(at.id), at);
      }
    }
    for (const way of [...this.ways.values()].flatMap((ways) => [...ways.values()]))
      this.addWayBack(way, past, lastTurnAt.get(way.to));
  }

  placeOf(vertex: number): number {
    return this.variants.get(vertex) ?? vertex;
  }

  nameAt(vertex: number): PlaceName {
    return this.names.of(this.placeOf(vertex));
  }

  waysFrom(place: number): StoredMove[] {
    return [...(this.ways.get(place)?.values() ?? [])];
  }

  /** The vertex at which a known way came out. */
  endOf({ to }: StoredMove): number {
    return this.story.vertices.get(to)?.id ?? -1;
  }

  /** Guesses the opposite way, if that exit was in sight when the player was last there, at `turn`. */
  private addWayBack(way: StoredMove, past: History, turn: number | undefined): void {
    const verb = 'verb' in way ? oppositeOf(way.verb) : undefined;
    if (!verb || turn === undefined || this.tried.has(`${way.to} ${verb}`)) return;
    const { state } = past.reach(turn);
    if (isDark(this.story, state) || !exitsAt(this.story, state).some((exit) => exit === verb))
      return;
    const back: StoredMove = { type: 'go', verb, from: way.to, to: way.from };
    const ways = this.ways.get(this.placeOf(state.at));
    if (ways?.has(keyOfWay(back))) return;
    ways?.set(keyOfWay(back), back);
    this.untried.add(back);
  }

  private enter(vertex: Readonly<Vertex>): Readonly<Vertex> {
    const place = this.placeOf(vertex.id);
    if (!this.ways.has(place)) {
      this.ways.set(place, new Map());
      this.places.push(place);
    }
    this.names.enter(NO_UNDO, place, vertex);
    return vertex;
  }

  private follow(move: StoredMove): Readonly<Vertex> | undefined {
    const { via, ends, ...own } = move;
    if (via !== undefined) {
      // The way leads where the move itself did. Being taken on by a rule is no way, as waiting is not.
      const reached = this.follow({ ...own, to: via });
      return this.follow({ type: 'wait', from: via, to: move.to, ends }) ?? reached;
    }
    const [from, to] = [this.story.vertices.get(move.from), this.story.vertices.get(move.to)];
    if ('verb' in move) this.tried.add(`${move.from} ${move.verb}`);
    if (!from || !to || from === to || (move.ends && isMessage(to))) return undefined;
    const way = this.wayOf(move, from, to);
    if (way) this.ways.get(this.placeOf(from.id))?.set(keyOfWay(way), way);
    return this.enter(to);
  }

  /** The move as a way to take again. `run` becomes its exit or choice, but never a magic word. */
  private wayOf(move: StoredMove, from: Readonly<Vertex>, to: Readonly<Vertex>): StoredMove | null {
    const { sort } = rowOf(move);
    if (sort === 'link') return move;
    if (sort === 'action')
      return 'verb' in move && !ACCIDENTAL_VERBS.includes(move.verb) ? move : null;
    if (sort !== 'retreat') return null;
    const ends = { from: move.from, to: move.to };
    const verb = from.adjacent.find((link) => link.to === to.id && isDirection(link.verb))?.verb;
    if (verb) return { type: 'go', verb, ...ends };
    const choice = choicesOf(from).find(({ link }) => link.to === to.id);
    return choice
      ? { type: 'choose', ...storeChoice(this.story, choicesOf(from), choice.index), ...ends }
      : null;
  }
}
