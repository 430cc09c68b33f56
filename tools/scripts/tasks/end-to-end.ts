import { prepareElectron } from '../../../node/launch/prepare-electron';
import { isSandboxBlocked, SANDBOX_BLOCKED } from '../../../node/launch/sandbox';
import { notify } from '../../../node/terminal-output';
import { bundleTool } from '../build/targets';
import { prepareBrowser } from './browser';
import { build } from './build';
import { tool, type CommandLine } from './task';
import { executeOnDisplay } from './virtual-display';

async function executeWithElectron(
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

export async function testEndToEnd(args: string[]): Promise<void> {
  await build();
  await runPlaywright(args);
}

export async function screenshots(args: string[]): Promise<void> {
  await build();
  await executeWithElectron(tool('tsx', 'e2e/screenshots.ts', ...args));
}

export async function bench(args: string[]): Promise<void> {
  await build();
  await executeWithElectron([process.execPath, '--expose-gc', await bundleTool('bench'), ...args]);
}
