import type { GameState } from '../../engine/game/state';
import { hashOf } from '../../util/text/hash';

/**
 * Raise this with any change to `GameState` or to how a story's parts are numbered. Older snapshots
 * are then ignored, and their games are replayed from the stored moves instead.
 */
const STATE_LAYOUT = 6;

export const TURNS_PER_SNAPSHOT = 100;

/** A shortcut past replaying. Its numbers mean something only in the very story it was taken in. */
export interface Snapshot {
  readonly state: unknown;
  readonly check: number;
}

/** About how much of some room is left once a value is written as JSON. It stops counting below 0. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value !== 'object' || value === null) return room - String(value).length - 2;
  const isList = Array.isArray(value);
  for (const part of isList ? value : Object.entries(value))
    if ((room = roomAfter(part, room)) < 0) break;
  return room;
}

/**
 * A Harlowe game's state can grow for ever, so its snapshots are spaced out as it does. Turn 100 or
 * 300 may have one that is a tenth as large as 100 lines like its own, turn 200 or 600 one twice
 * as large, and so on. The journal then grows only in step with the turns.
 */
export function isSnapshotDue(state: GameState, index: number, lineLength: number): boolean {
  const count = index / TURNS_PER_SNAPSHOT;
  if (count === 0 || !Number.isInteger(count)) return false;
  const lines = TURNS_PER_SNAPSHOT * (count & -count);
  return !state.script || roomAfter(state, (lines * lineLength) / 10) >= 0;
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
