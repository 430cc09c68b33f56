import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { feedbackSheet } from '../../shared/check/marking/feedback';
import type { StudentRow } from '../../shared/check/marking/marks';
import { attempt } from '../../shared/util/attempt';
import { clip } from '../../shared/util/text/prose';
import { namesIn, readIfPresent } from '../files/disk';

/** At three bytes a character, this stays within the 255 bytes that a file's name may have. */
const LONGEST_NAME = 60;

/**
 * Writes a sheet for each student, and returns their paths. It replaces no file, since even an earlier
 * sheet may have the teacher's own words added to it: a sheet that has changed gets a number.
 */
export function writeFeedback(folder: string, rows: readonly StudentRow[]): string[] {
  mkdirSync(folder, { recursive: true });
  const folded = (name: string): string => name.normalize().toLowerCase();
  const taken = new Set(namesIn(folder).map(folded));
  return rows.map((row) => {
    const safe = row.name.replace(/[^\p{L}\p{M}\p{N} ()'_-]+/gu, '_').replace(/^[ -]+/, '');
    const stem = `${clip(safe, LONGEST_NAME)} feedback`;
    const sheet = feedbackSheet(row);
    for (let n = 1; ; n++) {
      const name = `${stem}${n > 1 ? ` ${n}` : ''}.txt`;
      const file = path.join(folder, name);
      if (!taken.has(folded(name))) writeFileSync(file, sheet, { flag: 'wx' });
      else if (attempt(() => readIfPresent(file)) !== sheet) continue;
      taken.add(folded(name));
      return file;
    }
  });
}
