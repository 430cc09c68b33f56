import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { attempt } from '../../shared/util/attempt';
import { decodeFile } from '../../shared/formats/decode';
import { LIMITS } from '../../shared/util/limits';
import { readSave, type SaveReading } from '../../shared/play/saves/journal';
import { isFailure } from '../../shared/story/diagnostics';
import { readPart } from '../../node/files/disk';
import { SAVE_EXTENSION } from './save-folder';

const SNIFFED_BYTES = 128;
const SAVE_START = /^\W*\{"wayfork":"save"/;

/** Whether a file that the user opened is an exported save rather than a story. */
export function isSaveFile(file: string): boolean {
  if (!attempt(() => statSync(file).isFile())) return false;
  if (path.extname(file) === `.${SAVE_EXTENSION}`) return true;
  return SAVE_START.test(readPart(file, SNIFFED_BYTES).toString('latin1').replaceAll('\0', ''));
}

/** Reads an exported save. After mail or an editor, it may have any encoding and line ends. */
export function readSaveFile(file: string): SaveReading {
  const unreadable = { state: 'damaged', save: null } as const;
  if (statSync(file).size > LIMITS.fileBytes) return unreadable;
  const decoded = decodeFile({ name: path.basename(file), bytes: readFileSync(file) });
  return isFailure(decoded) ? unreadable : readSave(decoded.text);
}
