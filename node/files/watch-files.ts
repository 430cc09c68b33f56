import { statSync } from 'node:fs';
import path from 'node:path';
import { watch, type FSWatcher } from 'chokidar';
import { attempt } from '../../shared/util/attempt';
import { partsAmong } from '../../shared/formats/formats';
import { fileOf } from './archives';
import { followLinks } from './disk';
import { mayBeInProject } from './projects';
import { stampOf, storyPaths } from './story-paths';

/** An editor writes a file in steps, so a change counts once the size has held this long. */
const STILL_FOR_MS = 120;
const FOLDER_CHECK_MS = 1000;

/** Maps the paths of a story's files through `find`. Empty while the files cannot be reached. */
function ofEachFile(main: string, find: (file: string) => string): string[] {
  return attempt(() => storyPaths(main, true).map(([, file]) => find(file))) ?? [];
}

/** A watch on a file misses one that is made later, so it is the folders that are watched. */
function watchFolders(main: string, onChange: () => void): FSWatcher {
  const { dir, base } = path.parse(main);
  const targets = ofEachFile(main, followLinks);
  const folders = [...new Set([dir, ...targets.map((file) => path.dirname(file))])];
  const matters = (file: string): boolean => {
    const name = path.basename(file);
    const isOfWorld = Object.values(partsAmong(base, () => [name])).includes(name);
    return isOfWorld || [main, ...targets, ...folders].includes(file);
  };
  const watcher = watch(folders, {
    depth: 0,
    ignored: (file) => !matters(path.resolve(file)),
    ignoreInitial: true,
    awaitWriteFinish: { stabilityThreshold: STILL_FOR_MS, pollInterval: STILL_FOR_MS / 4 },
  });
  for (const event of ['add', 'change', 'unlink'] as const) watcher.on(event, () => onChange());
  // A save may be made while the watch is being set up.
  const before = stampOf(main);
  watcher.on('ready', () => {
    if (stampOf(main) !== before) onChange();
  });
  // Without a watch, as on some network drives, the story still plays and saving still checks.
  return watcher.on('error', () => undefined);
}

/** Calls back after any file of a story is saved, made or deleted. Returns a function that stops. */
export function watchStory(story: string, onChange: () => void): () => void {
  const main = fileOf(story);
  const mayChange = mayBeInProject(main);
  // A watch dies with its folder, which a checkout or a remounted drive may bring back, and nearby
  // files may join or leave a project. No watch reports these changes, so they are polled for.
  const layout = (): string => {
    const folder = attempt(() => statSync(path.dirname(main)));
    return [folder?.ino, folder?.birthtimeMs, mayChange && ofEachFile(main, String)].join();
  };
  let [known, watcher] = [layout(), watchFolders(main, onChange)];
  const look = (): void => {
    const [began, before] = [Date.now(), known];
    known = layout();
    // A slow poll is repeated less often, so that polling takes at most a hundredth of the time.
    timer = setTimeout(look, Math.max(FOLDER_CHECK_MS, 100 * (Date.now() - began))).unref();
    if (known === before) return;
    void watcher.close();
    watcher = watchFolders(main, onChange);
    onChange();
  };
  let timer = setTimeout(look, FOLDER_CHECK_MS).unref();
  return () => {
    clearTimeout(timer);
    void watcher.close();
  };
}
