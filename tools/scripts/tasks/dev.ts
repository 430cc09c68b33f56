import path from 'node:path';
import { build, mergeConfig, type InlineConfig } from 'vite';
import { appArguments, hasDisplay } from '../../../node/launch/open-app';
import { prepareElectron } from '../../../node/launch/prepare-electron';
import { isSandboxBlocked, SANDBOX_ADVICE, SANDBOX_BLOCKED } from '../../../node/launch/sandbox';
import { targets } from '../build/targets';
import { DevApp } from '../dev/dev-app';
import { callersFolder } from './task';

/** Rebuilds a bundle whenever its source changes. Resolves after the first good build. */
async function watch(target: InlineConfig, onBuilt: () => void): Promise<void> {
  const watcher = await build(mergeConfig(target, { build: { watch: {}, minify: false } }));
  if (!('on' in watcher)) throw new Error('Vite did not start watching.');
  return new Promise((resolve) => {
    watcher.on('event', (event) => {
      if (event.code !== 'BUNDLE_END') return;
      onBuilt();
      resolve();
    });
  });
}

/** Runs the app from rebuilt bundles, since a dev server would need a looser security policy. */
export async function dev([story]: string[]): Promise<void> {
  if (!hasDisplay()) throw new Error('"npm run dev" opens a window, and there is no display.');
  const storyPath = story === undefined ? undefined : path.resolve(callersFolder(), story);
  const executable = await prepareElectron();
  if (isSandboxBlocked(executable)) throw new Error(`${SANDBOX_BLOCKED}. ${SANDBOX_ADVICE}`);
  const app = new DevApp(executable, appArguments(storyPath));
  const main = mergeConfig(targets.main, { build: { ssr: 'tools/scripts/dev/main-entry.ts' } });
  // The other bundles need nothing: they never change, or are read afresh each time they are used.
  const afterBuilding: Partial<Record<string, 'restart' | 'reload'>> = {
    boot: 'restart',
    main: 'restart',
    worker: 'restart',
    harlowe: 'restart',
    preload: 'reload',
    renderer: 'reload',
  };

  await Promise.all(
    Object.entries({ ...targets, main }).map(([name, target]) =>
      watch(target, () => {
        const action = afterBuilding[name];
        if (action) app[action]();
      }),
    ),
  );
  app.start();
}
