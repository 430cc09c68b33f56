import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { feedbackSheet } from '../../shared/check/marking/feedback';
import type { StudentRow } from '../../shared/check/marking/marks';
import { clip } from '../../shared/util/text/prose';
import { namesIn } from '../files/disk';

/** At three bytes a character, this stays within the 255 bytes that a file's name may have. */
const LONGEST_NAME = 60;

/**
 * Writes a sheet for each student, and returns their paths. It replaces no file, since even an earlier
 * sheet may have the teacher's own words added to it: a name that is taken gets a number.
 */
export function writeFeedback(folder: string, rows: readonly StudentRow[]): string[] {
  mkdirSync(folder, { recursive: true });
  const folded = (name: string): string => name.normalize().toLowerCase();
  const taken = new Set(namesIn(folder).map(folded));
  return rows.map((row) => {
    const safe = row.name.replace(/[^\p{L}\p{M}\p{N} ()'_-]+/gu, '_').replace(/^[ -]+/, '');
    const stem = `${clip(safe, LONGEST_NAME)} feedback`;
    let name = `${stem}.txt`;
    for (let n = 2; taken.has(folded(name)); n++) name = `${stem} ${n}.txt`;
    taken.add(folded(name));
    writeFileSync(path.join(folder, name), feedbackSheet(row), { flag: 'wx' });
    return path.join(folder, name);
  });
}
