import type { StoredMove } from '../turn';

/** Equal for moves that take the same way out of the same vertex, wherever it led. */
export function keyOfWay(move: StoredMove): string {
  return JSON.stringify({ ...move, to: undefined, ends: undefined });
}

/** The ways that have ended a game. The player remembers them, though that game is undone or begun again. */
export class FatalWays {
  private readonly keys = new Set<string>();

  note(move: StoredMove | null | undefined): void {
    if (move?.ends) this.keys.add(keyOfWay(move));
  }

  has(way: StoredMove): boolean {
    return this.keys.has(keyOfWay(way));
  }
}
