import type { Vertex } from '../../story/story';
import { placeTitle } from './titles';
import { TurnLog, type UndoLog } from './turn-log';

export const UNLIT = 'Somewhere dark';

export interface PlaceName {
  readonly name: string;
  /** Tells apart places that share a name, as in a maze. */
  readonly number: number | null;
}

export function fullName({ name, number }: PlaceName): string {
  return number === null ? name : `${name} (${number})`;
}

/**
 * The names by which the player knows the visited places. A place that can be dark has no name until it
 * is seen lit. Each `place` is the id of the vertex that stands for all its variants.
 */
export class PlaceNames {
  private readonly names = new TurnLog<number, { name: string; number: number }>();
  private readonly placesByName = new TurnLog<string, number>();
  private readonly foundDark = new TurnLog<typeof UNLIT, number>();
  private readonly lit = new TurnLog<number, true>();

  enter(undo: UndoLog, place: number, vertex: Readonly<Vertex>): void {
    if (vertex.dark === null) this.learn(undo, place, vertex);
    else if (!this.isNamed(place)) this.foundDark.addOnce(undo, UNLIT, place);
  }

  /** Records that the player has seen a vertex lit that can be dark. */
  light(undo: UndoLog, place: number, vertex: Readonly<Vertex>): void {
    this.lit.addOnce(undo, vertex.id, true);
    this.learn(undo, place, vertex);
  }

  /** Whether the player, having entered this vertex, has also seen it and not only its darkness. */
  isSeen({ id, dark }: Readonly<Vertex>): boolean {
    return dark === null || this.lit.first(id) === true;
  }

  isNamed(place: number): boolean {
    return this.names.first(place) !== undefined;
  }

  of(place: number): PlaceName {
    const known = this.names.first(place);
    if (known) {
      const { name, number } = known;
      return { name, number: this.placesByName.all(name).length > 1 ? number : null };
    }
    const unlit = this.foundDark.all(UNLIT).filter((each) => !this.isNamed(each));
    return { name: UNLIT, number: unlit.length > 1 ? unlit.indexOf(place) + 1 : null };
  }

  private learn(undo: UndoLog, place: number, vertex: Readonly<Vertex>): void {
    if (this.isNamed(place)) return;
    const name = placeTitle(vertex);
    this.placesByName.add(undo, name, place);
    this.names.add(undo, place, { name, number: this.placesByName.all(name).length });
  }
}
