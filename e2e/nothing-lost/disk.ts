import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { ModelGame, ModelSave } from './model';

// Reads what is on disk as the manual describes it, with none of the app's own code.

const namesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder).sort() : []);

export function textOf(file: string) {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if (error.code === 'ENOENT') return null;
    throw error;
  }
}

/** A temporary file has another ending, and is passed over. */
export function filesIn(folder: string, ending: string) {
  return namesIn(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => ({ name, text: textOf(path.join(folder, name)) }))
    .filter(({ text }) => text !== null);
}

function parse(name: string, json: string) {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error(`${name} was cut short: ${json}`);
  }
}

function readJournal(name: string, text: string) {
  const [header, ...lines] = text
    .trimEnd()
    .split('\n')
    .map((line) => parse(name, line));
  const turns = [];
  for (const line of lines) turns.splice(line.index, Infinity, line);
  const moves: ModelGame = turns
    .filter((turn) => turn.moves.length > 0)
    .map((turn) => turn.moves[0].label ?? turn.input);
  return { name: header.name, moves };
}

/** The autosave is read first, so that a game on its way from there to a save is not missed. */
export function gamesOnDisk(profile: string) {
  const [id = 'none'] = namesIn(path.join(profile, 'stories'));
  const folder = path.join(profile, 'stories', id);
  const journal = textOf(path.join(folder, 'autosave.jsonl'));
  // Only an append may be torn, and it takes no earlier turn with it.
  const wholeLines = journal?.slice(0, journal.lastIndexOf('\n') + 1);
  const autosave = journal === null ? [] : readJournal('The autosave', wholeLines).moves;
  const saves: ModelSave[] = filesIn(path.join(folder, 'saves'), '.wayfork-save').map(
    ({ name, text }) => ({ id: path.parse(name).name, ...readJournal(name, text) }),
  );
  for (const { name, text } of [
    ...filesIn(profile, 'settings.json'),
    ...filesIn(folder, '.json'),
  ]) {
    parse(name, text);
  }
  return { autosave, saves };
}

export function draftsOnDisk(profile: string): string[] {
  return filesIn(path.join(profile, 'drafts'), '.json').flatMap(({ name, text }) =>
    parse(name, text).files.flatMap((file) => file?.text ?? []),
  );
}

/** The story's own files, and the conflict copies beside them. */
export function filesBeside(story: string) {
  return filesIn(path.dirname(story), path.extname(story));
}
