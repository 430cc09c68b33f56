import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../../node/testing/scratch-folder';
import type { Update } from '../../shared/ipc/contract';
import { withNotice, type Notice, type Withdrawal } from '../../shared/util/notices';
import { Player } from '../play/player';
import { Library } from '../storage/library';
import { SettingsStore } from '../storage/settings-store';
import { JobRunner } from '../worker/job-runner';

/** Runs the built worker, which every way of running the tests builds first. */
export const newRunner = () =>
  new JobRunner(path.join(import.meta.dirname, '../../dist/electron/worker.cjs'));

/** The main process without its window, on a scratch folder. Each `launch` starts from the disk. */
export function createProfile() {
  const { folder, write } = scratchFolder();
  const [data, bundled] = [path.join(folder, 'data'), path.join(folder, 'bundled')];
  const notices: Notice[] = [];
  /** Those of `notices` that have not been replaced or withdrawn. */
  const standing: Notice[] = [];
  const notify = (notice: Notice | Withdrawal) => {
    if (!('withdraw' in notice)) notices.push(notice);
    standing.splice(0, Infinity, ...withNotice(standing, notice));
  };
  const updates: Update[] = [];
  const screen = { send: (update: Update) => void updates.push(update), notify };
  mkdirSync(bundled);

  async function launch(file?: string) {
    const library = new Library(data, bundled, screen.notify);
    const settings = new SettingsStore(data, screen.notify);
    const player = new Player(library, settings, screen, newRunner);
    onTestFinished(() => player.close());
    if (file) player.start(await player.read(file));
    const type = (...lines: string[]) => {
      for (const line of lines) player.advance((session) => session.send(line));
    };
    const autosave = player.play && path.join(library.folderOf(player.play.id), 'autosave.jsonl');
    return { library, settings, player, type, autosave, session: player.play?.session };
  }

  return { folder, data, notices, standing, updates, notify, write, launch };
}
