import { rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { AUTOSAVE_FILE, saveFolder } from '../../electron/storage/save-folder';
import { WriteGuard } from '../../electron/storage/write-guard';
import { GROWING_STORIES } from '../../shared/languages/harlowe/testing/growing-stories';
import { Autosave } from '../../shared/play/saves/autosave';
import { SavedGame } from '../../shared/play/saves/saved-game';
import { storyFrom } from './books';
import { row, type Rows } from './comparison';
import { interleaved, processorTime } from './processor-time';

const TIMES = 10;
const VERSION = { title: 'Growing', file: 'growing.twee', fingerprint: 'growing' };

function* compare(folder: string, what: string, twee: string, few: number): Rows {
  const story = storyFrom(Buffer.from(twee));
  const file = path.join(folder, AUTOSAVE_FILE);
  const bytes = new Map<number, number>();
  const play = (turns: number): void => {
    rmSync(file, { force: true });
    const storage = saveFolder(folder, new WriteGuard(what, console.error), console.error);
    const game = new SavedGame(story, VERSION, new Autosave(storage), undefined);
    for (let turn = 0; turn < turns; turn++) game.advance((session) => session.send('a'));
    bytes.set(turns, statSync(file).size);
  };
  const ms = interleaved(3, {
    // One short game would end before its garbage was collected, so ten are timed in a row.
    few: () => processorTime(() => Array.from({ length: TIMES }, () => play(few))) / TIMES,
    many: () => processorTime(() => play(few * TIMES)),
  });
  const name = `Growing ${what}: ${(few * TIMES).toLocaleString('en')} turns against ${few.toLocaleString('en')}`;
  const [reference = NaN, measured = NaN] = bytes.values();
  yield row(`${name}, in time`, ms.many, ms.few, { atMost: 12 });
  yield row(`${name}, in autosave`, measured, reference, { atMost: 12 }, 'bytes');
}

export function* twineGames(folder: string): Rows {
  for (const { what, twee } of GROWING_STORIES)
    for (const few of [100, 1000]) yield* compare(folder, what, twee, few);
}
