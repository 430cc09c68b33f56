import { refused, type Outcome } from '../../engine/game/outcome';
import type { History } from './history';

/** A game to go on with, and what to say of it. */
export interface Restored {
  readonly past: History;
  readonly remark: string;
}

/** What a `Session` cannot do itself, and asks of the front end that it runs in. */
export interface Host {
  readonly save: () => Outcome;
  readonly restore: () => Outcome | Restored;
  /** Without this, the map is given in words. */
  readonly showMap?: () => Outcome;
  /** The names of the endings that the player has reached in earlier games. */
  readonly endingsFound?: () => Iterable<string>;
}

/** A host that keeps no saves, and says why. */
export function hostWithoutSaves(reason: string): Host {
  return { save: () => refused(reason), restore: () => refused(reason) };
}

export const NO_HOST = hostWithoutSaves('Games cannot be saved or restored here.');
