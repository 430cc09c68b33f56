import type { GameState } from '../game/state';
import { hashOf } from '../text/hash';

/**
 * Raise this with any change to `GameState` or to how a story's parts are numbered. Older snapshots
 * are then ignored, and their games are replayed from the stored moves instead.
 */
const STATE_LAYOUT = 5;

export const TURNS_PER_SNAPSHOT = 100;

/** A shortcut past replaying. Its numbers mean something only in the very story it was taken in. */
export interface Snapshot {
  readonly state: unknown;
  readonly check: number;
}

/** It guards against edits and damage, not against forgery. */
function checksum(state: unknown, fingerprint: string): number {
  return hashOf(`${STATE_LAYOUT} ${fingerprint} ${JSON.stringify(state)}`);
}

export function takeSnapshot(state: GameState, fingerprint: string): Snapshot {
  return { state, check: checksum(state, fingerprint) };
}

export function openSnapshot({ state, check }: Snapshot, fingerprint: string): GameState | null {
  return check === checksum(state, fingerprint) ? (state as GameState) : null;
}
