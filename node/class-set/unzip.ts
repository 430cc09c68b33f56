import { isUtf8 } from 'node:buffer';
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import AdmZip from 'adm-zip';
import iconv from 'iconv-lite';
import { attempt } from '../../shared/util/attempt';
import { guessEncoding } from '../../shared/formats/decode';
import { reasonFor } from '../files/file-errors';
import { reasonToSkipFolder } from './skip-files';

const DAMAGED = 'its part of the zip is damaged';
const MEGABYTE = 2 ** 20;
/** The limits apply to a zip together with all the zips inside it. */
export const ZIP_LIMITS = { bytes: 512 * MEGABYTE, entries: 20_000, depth: 3 } as const;

/** What is left of the limits. */
export interface Allowance {
  bytes: number;
  entries: number;
}

/** adm-zip refuses a zip that repeats a name, so this decoder gives it each name's offset as the name. */
const BY_POSITION = {
  encode: (name: string) => Buffer.from(name),
  decode: (name: Buffer) => String(name.byteOffset),
};

/**
 * Guesses the DOS code page of a zip's names, which Windows does not record. The detector knows only
 * East Asian ones, so Russian is recognised by whole Cyrillic words, and anything else is taken as
 * Western.
 */
function codePageOf(names: readonly Buffer[]): string {
  const bytes = Buffer.from(names.map((name) => name.toString('latin1')).join('\n'), 'latin1');
  const asRussian = iconv.decode(bytes, 'cp866');
  if (!/[^\n -~а-яё№]|[a-z][а-яё]|[а-яё][a-z]/i.test(asRussian)) return 'cp866';
  const guess = /[^\n -~]{3}/.test(asRussian) ? guessEncoding(bytes) : '';
  const fits = /^(shift|big5|euc|gb)/.test(guess) && !iconv.decode(bytes, guess).includes('\ufffd');
  return fits ? guess : 'cp850';
}

/** Splits an entry's name into safe path parts, since a name may try to lead out of the folder. */
function partsOf(entryName: string): string[] {
  return entryName
    .split(/[/\\]/)
    .filter((part) => !/^[. ]*$/.test(part))
    .map((part) =>
      part.replace(/[<>:"|?*\p{Cc}]|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/giu, '_'),
    );
}

/** Writes an entry as a plain file, even if it is a link. A repeated name becomes `a (2).txt`. */
function writeNew(file: string, bytes: Uint8Array, copies: Map<string, number>): void {
  const { dir, name, ext } = path.parse(file);
  let free = file;
  while (existsSync(free)) {
    copies.set(file, (copies.get(file) ?? 1) + 1);
    free = path.join(dir, `${name} (${copies.get(file)})${ext}`);
  }
  writeFileSync(free, bytes, { flag: 'wx' });
}

/** Unpacks into a new folder. Returns why each failed entry failed, or one reason if all did. */
export function unzip(zip: string, folder: string, left: Allowance): Map<string, string> | string {
  const tooLarge = `it holds more than ${ZIP_LIMITS.bytes / MEGABYTE} MB, which is the limit. Unpack it, and check the folder`;
  if (statSync(zip).size > ZIP_LIMITS.bytes) return tooLarge;
  const archive = attempt(() => new AdmZip(zip, { decoder: BY_POSITION }));
  if (archive && archive.getEntryCount() > left.entries)
    return `it holds more than ${ZIP_LIMITS.entries.toLocaleString('en')} files, which is the limit. Unpack it, and check the folder`;
  const all = archive && attempt(() => archive.getEntries());
  if (!all) return 'it is damaged, or is not a zip. Download it again';
  const codePage = codePageOf(all.map((each) => each.rawEntryName).filter((name) => !isUtf8(name)));
  const nameOf = (raw: Buffer): string => iconv.decode(raw, isUtf8(raw) ? 'utf-8' : codePage);
  const entries = all
    .map((entry) => ({ entry, parts: partsOf(nameOf(entry.rawEntryName)) }))
    .map((each) => ({ ...each, skipsAt: each.parts.slice(0, -1).findIndex(reasonToSkipFolder) }));
  // The declared sizes can be trusted, because adm-zip unpacks no more than an entry declares.
  const bytes = entries
    .filter(({ skipsAt }) => skipsAt < 0)
    .reduce((sum, { entry }) => sum + Math.max(entry.header.size, entry.header.compressedSize), 0);
  if (bytes > left.bytes) return tooLarge;
  left.bytes -= bytes;
  left.entries -= all.length;

  const [lost, copies] = [new Map<string, string>(), new Map<string, number>()];
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const { entry, parts, skipsAt } of entries) {
    // A student's folder is made even if all that it holds is left out, as `.git` is.
    const file = path.join(folder, ...(skipsAt < 0 ? parts : parts.slice(0, skipsAt)));
    const isFolder = entry.isDirectory || parts.length === 0 || skipsAt >= 0;
    const data = !isFolder && attempt(() => entry.getData());
    try {
      mkdirSync(isFolder ? file : path.dirname(file), { recursive: true });
      if (isFolder) continue;
      if (data) writeNew(file, data, copies);
      else lost.set(path.join(...parts), entry.header.encrypted ? 'it needs a password' : DAMAGED);
    } catch (error) {
      lost.set(path.join(...parts), reasonFor(error));
    }
  }
  return lost;
}
