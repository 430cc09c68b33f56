import type { StoredMove } from '../turn';

/** A key that is the same for all moves that take one way out of one vertex, wherever it led. */
export function keyOfWay(move: StoredMove): string {
  return JSON.stringify({ ...move, to: undefined, ends: undefined });
}

/** The ways that have ended a game. They are remembered after undo and restart, as the player would. */
export class FatalWays {
  private readonly keys = new Set<string>();

  note(move: StoredMove | null | undefined): void {
    if (move?.ends) this.keys.add(keyOfWay(move));
  }

  has(way: StoredMove): boolean {
    return this.keys.has(keyOfWay(way));
  }
}
