import { refused, type Outcome } from '../../engine/game/outcome';
import type { History } from './history';

/** A game that was restored, and the sentence that tells the player so. */
export interface Restored {
  readonly past: History;
  readonly remark: string;
}

/** What a `Session` cannot do itself, and asks of the front end that it runs in. */
export interface Host {
  readonly save: () => Outcome;
  readonly restore: () => Outcome | Restored;
  /** A host that cannot draw the map leaves this out, and the map is then given in words. */
  readonly showMap?: () => Outcome;
  /** The names of the endings that the player has reached in earlier games. */
  readonly endingsFound?: () => Iterable<string>;
}

/** A host that keeps no saves, and says why. */
export function hostWithoutSaves(reason: string): Host {
  return { save: () => refused(reason), restore: () => refused(reason) };
}

export const NO_HOST = hostWithoutSaves('Games cannot be saved or restored here.');
