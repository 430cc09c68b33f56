import { notify } from '../terminal-output';
import { confirm, isAtTerminal, isSwitchedOn } from './consent';
import { isOnPath, isRoot, run } from './processes';

export async function aptGet(args: string[]): Promise<number> {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  const sudo = isRoot() ? [] : ['sudo', ...(isAtTerminal() ? [] : ['--non-interactive'])];
  const [program = '', ...rest] = [...sudo, 'env', ...command];
  return run(program, rest, { stdio: ['ignore', 'ignore', 'inherit'] });
}

function whyNotInstallable(): string | undefined {
  if (isSwitchedOn('WAYFORK_NO_SYSTEM_PACKAGES')) return 'WAYFORK_NO_SYSTEM_PACKAGES is set';
  if (!isOnPath('apt-get')) return 'this system has no apt-get';
  if (!isRoot() && !isOnPath('sudo')) return 'that needs root or sudo';
  // The project's own scripts set a machine up unattended, as in CI. The `wayfork` command never does.
  if (!isAtTerminal() && !isSwitchedOn('WAYFORK_NPM_SCRIPT')) {
    return 'that needs a yes at a terminal';
  }
  return undefined;
}

/** Installs Debian packages. apt-get's `satisfy` takes names like `a | b`, and `install` takes files. */
export async function installSystemPackages(
  purpose: string,
  packages: string[],
  verb: 'satisfy' | 'install' = 'satisfy',
): Promise<void> {
  const need = `${purpose} needs these system packages: ${packages.join(', ')}.`;
  const failure = (reason: string): Error =>
    new Error(`${need} They were not installed, because ${reason}. Install them and try again.`);

  const refusal = whyNotInstallable();
  if (refusal) throw failure(refusal);
  notify(`${need} Set WAYFORK_NO_SYSTEM_PACKAGES=1 to forbid installing them.`);
  if (!(await confirm('Install them with apt-get?'))) throw failure('you declined');

  notify('Installing…');
  // One broken package source fails the update, and the install may well succeed without it.
  await aptGet(['update']);
  const waitForLock = ['-o', 'DPkg::Lock::Timeout=120'];
  const status = await aptGet([verb, '--no-install-recommends', ...waitForLock, ...packages]);
  if (status !== 0) throw failure('apt-get failed');
}
