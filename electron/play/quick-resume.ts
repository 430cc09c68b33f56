import { statSync } from 'node:fs';
import path from 'node:path';
import { readPart } from '../../node/files/disk';
import { attempt } from '../../shared/util/attempt';
import { addTurns, readTurnLine, snapshotsIn } from '../../shared/play/saves/journal';
import type { StoryVersion } from '../../shared/play/saves/resume';
import { TURNS_PER_SNAPSHOT } from '../../shared/play/saves/snapshot';
import { Session } from '../../shared/play/session/session';
import type { Turn } from '../../shared/play/session/turn';
import { upgradeTurns } from '../../shared/play/upgrade/saved-games';
import { AUTOSAVE_FILE } from '../storage/save-folder';

/** How much of a journal's end is read. A journal no longer than this is quick to read whole. */
const END_BYTES = 256 * 1024;
const UNREAD: Turn = { index: 0, input: null, result: 'done', paragraphs: [], moves: [] };

/**
 * Resumes a long game from the end of its journal alone, to show while the whole is read and checked.
 * The session's earlier turns are blank, so it must never be played or saved.
 */
export function quickResume(folder: string, { story, fingerprint }: StoryVersion): Session | null {
  const file = path.join(folder, AUTOSAVE_FILE);
  const size = attempt(() => statSync(file).size) ?? 0;
  if (size <= END_BYTES) return null;
  const end = readPart(file, END_BYTES, size - END_BYTES).toString();
  const [, ...whole] = end.split('\n');
  const lines = whole.slice(-2 * TURNS_PER_SNAPSHOT);
  // A damaged index could otherwise ask for billions of blanks.
  const unread = Math.min(readTurnLine(lines[0] ?? '')?.index ?? 0, size);
  const turns = Array<Turn>(unread).fill(UNREAD);
  const snapshots = addTurns(turns, lines) ? snapshotsIn({ turns }, fingerprint) : [];
  if (snapshots.length === 0) return null;
  // A snapshot holds the dice, so the seed is not needed.
  const upgraded = upgradeTurns(story, { seed: 0, turns });
  return new Session(story, { resume: { seed: 0, turns: upgraded, snapshots } });
}
