import { rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { AUTOSAVE_FILE, saveFolder } from '../../electron/storage/save-folder';
import { WriteGuard } from '../../electron/storage/write-guard';
import { GROWING_STORIES } from '../../shared/languages/harlowe/testing/growing-stories';
import { Autosave } from '../../shared/play/saves/autosave';
import { SavedGame } from '../../shared/play/saves/saved-game';
import { storyFrom } from './books';
import { figure, LINEAR, report, reportTenfold } from './measure';

const VERSION = { title: 'Growing', file: 'growing.twee', fingerprint: 'growing' };

async function compare(folder: string, what: string, twee: string, few: number): Promise<void> {
  const story = storyFrom(Buffer.from(twee));
  const file = path.join(folder, AUTOSAVE_FILE);
  /** Plays a new game, and returns the size of its autosave. */
  const play = (turns: number): number => {
    rmSync(file, { force: true });
    const storage = saveFolder(folder, new WriteGuard(what, console.error), console.error);
    const game = new SavedGame(story, VERSION, new Autosave(storage), undefined);
    for (let turn = 0; turn < turns; turn++) game.advance((session) => session.send('a'));
    return statSync(file).size;
  };
  const name = `Growing ${what}: ${figure(few * 10)} turns against ${figure(few)}`;
  await reportTenfold(name, 3, { small: () => play(few), large: () => play(few * 10) });
  report(`${name}, in autosave`, play(few * 10), play(few), LINEAR, 'bytes');
}

export async function twineGames(folder: string): Promise<void> {
  for (const { what, twee } of GROWING_STORIES)
    for (const few of [100, 1000]) await compare(folder, what, twee, few);
}
