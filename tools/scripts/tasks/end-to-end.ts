import { appEnvironment } from '../../../node/launch/open-app';
import { prepareElectron } from '../../../node/launch/prepare-electron';
import { isOnPath } from '../../../node/launch/processes';
import { isSandboxBlocked, SANDBOX_BLOCKED } from '../../../node/launch/sandbox';
import { installSystemPackages } from '../../../node/launch/system-packages';
import { notify } from '../../../node/terminal-output';
import { prepareBrowsers } from './browser';
import { execute, tool, type CommandLine } from './task';

// These settings keep the window and its file dialogs off the real screen of a desktop session.
const AWAY_FROM_THE_DESKTOP = {
  WAYLAND_DISPLAY: undefined,
  XDG_SESSION_TYPE: 'x11',
  GDK_BACKEND: 'x11',
  GTK_USE_PORTAL: '0',
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  NO_AT_BRIDGE: '1',
};

/** Runs a command that opens windows: on Linux, on a display where nobody can steal the focus. */
export async function executeOnDisplay(
  command: CommandLine,
  extra: NodeJS.ProcessEnv,
): Promise<void> {
  const env = { ...appEnvironment(), ...extra };
  if (process.platform !== 'linux') return execute(command, { env });
  if (!['xvfb-run', 'xauth', 'xdotool'].every(isOnPath))
    await installSystemPackages('The virtual display', ['xvfb', 'xauth', 'xdotool']);
  await execute(['xvfb-run', '--auto-servernum', '-s', '-screen 0 1600x1200x24', ...command], {
    env: { ...env, ...AWAY_FROM_THE_DESKTOP },
  });
}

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
    ...(await prepareBrowsers('WAYFORK_BROWSER', 'WAYFORK_FIREFOX')),
  });
}
