import { prepareElectron } from '../../../node/launch/prepare-electron';
import { isSandboxBlocked, SANDBOX_BLOCKED } from '../../../node/launch/sandbox';
import { notify } from '../../../node/terminal-output';
import { prepareBrowser } from './browser';
import { tool, type CommandLine } from './task';
import { executeOnDisplay } from './virtual-display';

/** Runs a command that starts Electron, whose path it finds in WAYFORK_ELECTRON. */
export async function executeWithElectron(
  command: CommandLine,
  env: NodeJS.ProcessEnv = {},
): Promise<void> {
  const executable = await prepareElectron();
  const isBlocked = isSandboxBlocked(executable);
  if (isBlocked) notify(`${SANDBOX_BLOCKED}, so this run does without it.`);
  await executeOnDisplay(command, {
    ...env,
    ...(isBlocked ? { ELECTRON_DISABLE_SANDBOX: '1' } : {}),
    WAYFORK_ELECTRON: executable,
  });
}

/** Tests the app as it was last built. */
export async function runPlaywright(args: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  await executeWithElectron(tool('@playwright/test', 'test', ...args), {
    ...env,
    WAYFORK_BROWSER: await prepareBrowser(),
  });
}
