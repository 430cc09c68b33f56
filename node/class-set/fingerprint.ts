import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import path from 'node:path';
import { attempt } from '../../shared/util/attempt';
import { fileOf } from '../files/archives';
import { readPart } from '../files/disk';
import type { FoundStudent } from './found';

/** A video need not be read to its end: its size and its start tell it from another. */
const MOST_BYTES_READ = 2 ** 20;

/** A hash of a student's files, wherever they are unpacked. It is empty if they handed in none. */
export function fingerprintOf({ files }: FoundStudent): string {
  const real = files.filter((file) => attempt(() => statSync(fileOf(file.path)).isFile()));
  const hash = createHash('sha256');
  for (const file of real.map((each) => fileOf(each.path))) {
    const size = attempt(() => statSync(file).size) ?? 0;
    hash.update(`${path.basename(file)}/${size}/`);
    hash.update(readPart(file, Math.min(size, MOST_BYTES_READ)));
  }
  return real.length > 0 ? hash.digest('hex').slice(0, 16) : '';
}
