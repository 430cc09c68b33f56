import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import AdmZip from 'adm-zip';
import { attempt } from '../../shared/attempt';
import { reasonFor } from '../files/file-errors';
import { reasonToSkipFolder } from './skip-files';

const MEGABYTE = 2 ** 20;
/** For a zip together with all the zips inside it. */
export const ZIP_LIMITS = { bytes: 512 * MEGABYTE, entries: 20_000, depth: 3 } as const;

/** What is left of the limits. */
export interface Allowance {
  bytes: number;
  entries: number;
}

/** An entry's name is a stranger's, and may try to lead out of the folder on any system. */
function partsOf(entryName: string): string[] {
  return entryName
    .split(/[/\\]/)
    .filter((part) => !/^[. ]*$/.test(part))
    .map((part) =>
      part.replace(/[<>:"|?*\p{Cc}]|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/giu, '_'),
    );
}

/** Of two entries with one name, the second is numbered. Links become plain files. */
function writeNew(file: string, bytes: Uint8Array, copies: Map<string, number>): void {
  const { dir, name, ext } = path.parse(file);
  const copy = (copies.get(file.toLowerCase()) ?? 0) + 1;
  copies.set(file.toLowerCase(), copy);
  mkdirSync(dir, { recursive: true });
  writeFileSync(copy === 1 ? file : path.join(dir, `${name} (${copy})${ext}`), bytes, {
    flag: 'wx',
  });
}

/**
 * Unpacks a zip into a new folder. Gives the entries that could not be had, each with the reason, or
 * the reason for unpacking nothing.
 */
export function unzip(zip: string, folder: string, left: Allowance): Map<string, string> | string {
  const tooLarge = `it holds more than ${ZIP_LIMITS.bytes / MEGABYTE} MB, which is the limit. Unpack it, and check the folder`;
  if (statSync(zip).size > ZIP_LIMITS.bytes) return tooLarge;
  const archive = attempt(() => new AdmZip(zip));
  if (archive && archive.getEntryCount() > left.entries)
    return `it holds more than ${ZIP_LIMITS.entries.toLocaleString('en')} files, which is the limit. Unpack it, and check the folder`;
  const all = archive && attempt(() => archive.getEntries());
  if (!all) return 'it is damaged, or is not a zip. Download it again';
  const entries = all
    .map((entry) => ({ entry, parts: partsOf(entry.entryName) }))
    .filter(({ parts }) => !parts.slice(0, -1).some(reasonToSkipFolder));
  // The library unpacks no more than an entry declares.
  const bytes = entries.reduce(
    (sum, { entry }) => sum + Math.max(entry.header.size, entry.header.compressedSize),
    0,
  );
  if (bytes > left.bytes) return tooLarge;
  left.bytes -= bytes;
  left.entries -= all.length;

  const [lost, copies] = [new Map<string, string>(), new Map<string, number>()];
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const { entry, parts } of entries) {
    const file = path.join(folder, ...parts);
    const data = attempt(() => entry.getData());
    try {
      if (entry.isDirectory || parts.length === 0) mkdirSync(file, { recursive: true });
      else if (data) writeNew(file, data, copies);
      else
        lost.set(
          path.join(...parts),
          entry.header.encrypted ? 'it needs a password' : 'its part of the zip is damaged',
        );
    } catch (error) {
      lost.set(path.join(...parts), reasonFor(error));
    }
  }
  return lost;
}
