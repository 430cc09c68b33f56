import path from 'node:path';
import { notify } from '../terminal-output';
import { packageRoot } from './folders';
import { NoElectronError, prepareElectron } from './prepare-electron';
import { run } from './processes';
import { isSandboxBlocked, SANDBOX_ADVICE, SANDBOX_BLOCKED, sandboxFlags } from './sandbox';

/** Whether this is the command of an installed package, run by the app's own executable. */
const IS_PACKAGED = path.extname(packageRoot) === '.asar';

export function appArguments(storyPath: string | undefined): string[] {
  const app = IS_PACKAGED ? [] : [packageRoot];
  const story = storyPath === undefined ? [] : [path.resolve(storyPath)];
  return [...app, ...sandboxFlags(), ...story];
}

/** A terminal inside an editor such as VS Code may set a variable that makes Electron run as Node.js. */
export function appEnvironment(): NodeJS.ProcessEnv {
  return { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
}

/** Whether a window opened from this process would have a screen to appear on. */
export function hasDisplay(
  env: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
): boolean {
  if (platform === 'darwin' || platform === 'win32') return !env.SSH_CONNECTION;
  return Boolean(env.DISPLAY) || Boolean(env.WAYLAND_DISPLAY);
}

const INSTEAD = 'so Wayfork plays here in the terminal.';

/** Runs the app and returns its exit status. If it cannot open, says why and plays in the terminal. */
export async function openApp(
  storyPath: string | undefined,
  playInTerminal: () => Promise<number>,
): Promise<number> {
  const fallBack = (explanation: string): Promise<number> => {
    notify(explanation);
    return playInTerminal();
  };
  if (!hasDisplay()) return fallBack(`There is no display to open the app on, ${INSTEAD}`);
  let executable: string;
  try {
    executable = IS_PACKAGED ? process.execPath : await prepareElectron();
  } catch (error) {
    if (!(error instanceof NoElectronError)) throw error;
    return fallBack(`${error.message} Until then, Wayfork plays here in the terminal.`);
  }
  if (isSandboxBlocked(executable))
    return fallBack(`${SANDBOX_BLOCKED}, ${INSTEAD} ${SANDBOX_ADVICE}`);
  return run(executable, appArguments(storyPath), {
    env: appEnvironment(),
    stdio: ['ignore', 'inherit', 'inherit'],
  });
}
