import path from 'node:path';
import { packageRoot } from './folders';
import { prepareElectron } from './prepare-electron';
import { isRoot, run } from './processes';

/** Chromium will not start as root with its sandbox on. Everyone else keeps it. */
export function sandboxFlags(asRoot: boolean = isRoot()): string[] {
  return asRoot ? ['--no-sandbox'] : [];
}

/** Whether this is the command of an installed package, run by the app's own executable. */
const IS_PACKAGED = path.extname(packageRoot) === '.asar';

export function appArguments(storyPath: string | undefined): string[] {
  const app = IS_PACKAGED ? [] : [packageRoot];
  const story = storyPath === undefined ? [] : [path.resolve(storyPath)];
  return [...app, ...sandboxFlags(), ...story];
}

/** Editors built on Electron leave a variable set that would turn ours into plain Node. */
export function appEnvironment(): NodeJS.ProcessEnv {
  return { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
}

/** Runs the desktop app until it closes, and gives its exit status. */
export async function openApp(storyPath: string | undefined): Promise<number> {
  return run(IS_PACKAGED ? process.execPath : await prepareElectron(), appArguments(storyPath), {
    env: appEnvironment(),
    stdio: ['ignore', 'inherit', 'inherit'],
  });
}
