import fs from 'node:fs';
import path from 'node:path';
import { readFileText, unfitCharacter, writeFileText } from '../../shared/edit/file-text';
import { decodeFile } from '../../shared/formats/decode';
import { splitArchiveName } from '../../shared/formats/format';
import type { WalkthroughFault } from '../../shared/play/walkthrough/parse';
import { isFailure } from '../../shared/story/diagnostics';
import { namesIn, writeWhole } from './disk';
import { errorCode } from './file-errors';
import { readSource } from './read-story';

const LONGEST_NAME = 50;
/** Windows keeps these names for devices, whatever their extension. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Makes a title into a name that every file system allows: `The End?` becomes `the-end`. */
function safeName(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['walkthrough'];
  const name = Array.from(words.join('-')).slice(0, LONGEST_NAME).join('');
  return DEVICE.test(name) ? `${name}-1` : name;
}

/** `cave.tests` for `cave.json`. Each story of a Twine archive has a folder of its own. */
export function walkthroughFolder(storyPath: string): string {
  const [file, title] = splitArchiveName(storyPath);
  const { dir, name } = path.parse(file);
  return path.join(dir, `${name}${title ? `.${safeName(title)}` : ''}.tests`);
}

/** The paths of a story's walkthroughs, in order of name. Hidden files and editors' lock files are left out. */
export function listWalkthroughs(storyPath: string): string[] {
  const folder = walkthroughFolder(storyPath);
  const names = namesIn(folder).filter((name) => /^(?!\.|~\$).*\.txt$/is.test(name));
  return names.sort().map((name) => path.join(folder, name));
}

/** A walkthrough's text, with `\n` for line ends, or why the file cannot be read. */
export function readWalkthrough(file: string): string | WalkthroughFault {
  const source = readSource(file);
  if (isFailure(source)) return { line: 1, reason: source.problem.message };
  const decoded = decodeFile(source);
  if (isFailure(decoded)) return { line: 1, reason: decoded.problem.message };
  return readFileText(source.bytes).text;
}

/** Replaces a walkthrough's text. Keeps its line ends, and its encoding if that can hold the text. */
export function rewriteWalkthrough(file: string, text: string): void {
  const old = readFileText(fs.readFileSync(file));
  const like = unfitCharacter(text, old) === null ? old : { ...old, encoding: 'utf-8' };
  writeWhole(file, writeFileText(text, like));
}

/** Gives a copy of a story the original's walkthroughs. One whose name is taken there gets another. */
export function copyWalkthroughs(storyPath: string, copyPath: string): void {
  for (const file of listWalkthroughs(storyPath)) {
    const { base, name } = path.parse(file);
    const [target, text] = [path.join(walkthroughFolder(copyPath), base), readWalkthrough(file)];
    if (typeof text !== 'string') continue;
    if (!fs.existsSync(target)) writeWhole(target, fs.readFileSync(file));
    else if (readWalkthrough(target) !== text) addWalkthrough(copyPath, name, text);
  }
}

/** Writes a new walkthrough, named after `title`, and gives its path. No file is ever replaced. */
export function addWalkthrough(storyPath: string, title: string, text: string): string {
  const folder = walkthroughFolder(storyPath);
  fs.mkdirSync(folder, { recursive: true });
  for (let copy = 1; ; copy++) {
    const file = path.join(folder, `${safeName(title)}${copy > 1 ? `-${copy}` : ''}.txt`);
    try {
      // Creating the empty file claims its name, and fails if the name is taken.
      fs.writeFileSync(file, '', { flag: 'wx' });
    } catch (error) {
      if (errorCode(error) === 'EEXIST') continue;
      throw error;
    }
    try {
      writeWhole(file, text);
      return file;
    } catch (error) {
      fs.rmSync(file, { force: true });
      throw error;
    }
  }
}
