import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { isRoot } from './processes';

const SETUID = 0o4000;

export const SANDBOX_BLOCKED = 'This system restricts the user namespaces that the sandbox needs';
export const SANDBOX_ADVICE =
  'To open the app, install the .deb, or set ELECTRON_DISABLE_SANDBOX=1 to do without the sandbox.';

/** Chromium will not start as root with its sandbox on. The app says so when it is off. */
export function sandboxFlags(asRoot: boolean = isRoot()): string[] {
  return asRoot ? ['--no-sandbox'] : [];
}

function refusesUserNamespaces(): boolean {
  const { error, status } = spawnSync('unshare', ['--user', '--map-root-user', 'true']);
  // If `unshare` is not installed we cannot tell, so Electron is allowed to try.
  return !error && status !== 0;
}

function hasSetuidHelper(executable: string): boolean {
  const file = path.join(path.dirname(executable), 'chrome-sandbox');
  const helper = statSync(file, { throwIfNoEntry: false });
  return helper?.uid === 0 && (helper.mode & SETUID) !== 0;
}

/** The .deb installs an AppArmor profile, which grants user namespaces to its own executable. */
function hasAppArmorProfile(executable: string): boolean {
  const profile = path.join('/etc/apparmor.d', path.basename(executable));
  return existsSync(profile) && readFileSync(profile, 'utf8').includes(executable);
}

/** Whether this Electron would abort because it cannot start its sandbox, as on Ubuntu 24.04. */
export function isSandboxBlocked(executable: string): boolean {
  // Electron heeds this variable whatever its value.
  const isWanted = !isRoot() && process.env.ELECTRON_DISABLE_SANDBOX === undefined;
  if (process.platform !== 'linux' || !isWanted) return false;
  return refusesUserNamespaces() && !hasSetuidHelper(executable) && !hasAppArmorProfile(executable);
}
