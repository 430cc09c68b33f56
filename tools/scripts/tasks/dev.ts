import path from 'node:path';
import { mergeConfig } from 'vite';
import { appArguments, hasDisplay } from '../../../node/launch/open-app';
import { prepareElectron } from '../../../node/launch/prepare-electron';
import { isSandboxBlocked, SANDBOX_ADVICE, SANDBOX_BLOCKED } from '../../../node/launch/sandbox';
import { targets } from '../build/targets';
import { DevApp } from '../dev/dev-app';
import { watch } from '../dev/watch';
import { callersFolder } from './task';

/** Watch builds take the place of a dev server, so the app keeps its real security policy. */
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
