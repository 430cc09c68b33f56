import type { GameState } from '../../engine/game/state';
import { hashOf } from '../../util/text/hash';

/**
 * Raise this with any change to `GameState` or to how a story's parts are numbered. Older snapshots
 * are then ignored, and their games are replayed from the stored moves instead.
 */
const STATE_LAYOUT = 8;

export const TURNS_PER_SNAPSHOT = 100;

/** A stored state, which saves replaying the turns before it. It fits only the unedited story. */
export interface Snapshot {
  readonly state: unknown;
  readonly check: number;
}

/** Roughly how many of `room` characters are left after writing `value` as JSON. Stops once below 0. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value !== 'object' || value === null) return room - String(value).length - 2;
  const isList = Array.isArray(value);
  for (const part of isList ? value : Object.entries(value))
    if ((room = roomAfter(part, room)) < 0) break;
  return room;
}

/**
 * Every hundredth turn has a snapshot. A scripted game's state can grow without limit, so its
 * snapshot must also be small: a tenth of the size of 100 lines at turn 100 or 300, of 200 lines at
 * turn 200 or 600, and so on. The journal then grows only in proportion to the turns.
 */
export function isSnapshotDue(state: GameState, index: number, lineLength: number): boolean {
  const count = index / TURNS_PER_SNAPSHOT;
  if (count === 0 || !Number.isInteger(count)) return false;
  // `count & -count` is the largest power of two that divides `count`.
  const lines = TURNS_PER_SNAPSHOT * (count & -count);
  return !state.script || roomAfter(state, (lines * lineLength) / 10) >= 0;
}

/** The checksum detects an edited story and a damaged file. It is no defence against forgery. */
function checksum(state: unknown, fingerprint: string): number {
  return hashOf(`${STATE_LAYOUT} ${fingerprint} ${JSON.stringify(state)}`);
}

export function takeSnapshot(state: GameState, fingerprint: string): Snapshot {
  return { state, check: checksum(state, fingerprint) };
}

export function openSnapshot({ state, check }: Snapshot, fingerprint: string): GameState | null {
  return check === checksum(state, fingerprint) ? (state as GameState) : null;
}
