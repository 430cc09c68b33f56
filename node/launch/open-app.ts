import path from 'node:path';
import { packageRoot } from './folders';
import { prepareElectron } from './prepare-electron';
import { run } from './processes';
import { sandboxFlags } from './sandbox';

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

/** The executable that runs the app, fetched if need be. */
export async function appExecutable(): Promise<string> {
  return IS_PACKAGED ? process.execPath : prepareElectron();
}

/** Runs the desktop app until it closes, and gives its exit status. */
export async function openApp(executable: string, storyPath: string | undefined): Promise<number> {
  return run(executable, appArguments(storyPath), {
    env: appEnvironment(),
    stdio: ['ignore', 'inherit', 'inherit'],
  });
}

/** Whether a window opened from this process would have a screen to appear on. */
export function hasDisplay(
  env: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
): boolean {
  if (platform === 'darwin' || platform === 'win32') return !env.SSH_CONNECTION;
  return Boolean(env.DISPLAY) || Boolean(env.WAYLAND_DISPLAY);
}
