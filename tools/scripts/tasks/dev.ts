import { spawn, type ChildProcess } from 'node:child_process';
import path from 'node:path';
import { build, mergeConfig, type InlineConfig } from 'vite';
import { appArguments, appEnvironment, hasDisplay } from '../../../node/launch/open-app';
import { prepareElectron } from '../../../node/launch/prepare-electron';
import { isSandboxBlocked, SANDBOX_ADVICE, SANDBOX_BLOCKED } from '../../../node/launch/sandbox';
import { targets } from '../build/targets';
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

  let app: ChildProcess | undefined;
  const start = (): void => {
    const stdio = ['ignore', 'inherit', 'inherit', 'ipc'] as const;
    app = spawn(executable, appArguments(storyPath), { env: appEnvironment(), stdio: [...stdio] });
    // If we killed the app, it is being restarted. Otherwise the developer closed its window.
    app.on('exit', (status) => (app?.killed ? start() : process.exit(status ?? 1)));
  };
  // A main process that threw while loading waits behind a dialog and ignores gentler signals.
  const restart = (): unknown => app?.kill('SIGKILL');
  // A message can only be lost to an app that is exiting, which has nothing to reload.
  const reload = (): unknown => app?.send('reload', () => undefined);

  const main = mergeConfig(targets.main, { build: { ssr: 'tools/scripts/dev/main-entry.ts' } });
  const onBuilt = (name: string) => (): void => {
    if (['boot', 'main', 'worker', 'harlowe'].includes(name)) restart();
    if (['preload', 'renderer'].includes(name)) reload();
  };
  const bundles = Object.entries({ ...targets, main });
  await Promise.all(bundles.map(([name, target]) => watch(target, onBuilt(name))));
  start();
}
