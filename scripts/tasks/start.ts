import { CLI_BUNDLE } from '../build/targets';
import { build } from './build';
import { callersFolder, execute } from './task';

/** The command line fetches Electron itself, and only when it has a display to open it on. */
export async function start(args: string[]): Promise<void> {
  await build();
  await execute([process.execPath, CLI_BUNDLE, ...args], { cwd: callersFolder() });
}
