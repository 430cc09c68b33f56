import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import type { ElectronRuntime } from '../../../node/launch/choose-electron';
import { packageRoot } from '../../../node/launch/folders';
import { findElectron, prepareElectron } from '../../../node/launch/prepare-electron';
import { isOnPath } from '../../../node/launch/processes';
import { aptGet, installSystemPackages } from '../../../node/launch/system-packages';
import { notify } from '../../../node/terminal-output';
import { name, version } from '../../../package.json';
import type { PackageOptions } from '../package/build-package';
import { prepareBrowsers } from './browser';
import { buildAfresh } from './build';
import { executeOnDisplay } from './end-to-end';
import { execute, tool } from './task';

const INSTALLED_COMMAND = '/usr/bin/wayfork';
const NEEDS_FLAG =
  'A release needs the official Electron. To package another one for testing, run ' +
  '"npm run dist -- --stand-in".';

async function makePackages(runtime: ElectronRuntime, options: PackageOptions): Promise<string[]> {
  await buildAfresh();
  // electron-builder is slow to load, and no other task should wait for it.
  const { buildPackages } = await import('../package/build-package');
  return buildPackages(runtime, options);
}

export async function dist(args: string[]): Promise<void> {
  const { values, positionals: targets } = parseArgs({
    args,
    options: { 'stand-in': { type: 'boolean' } },
    allowPositionals: true,
  });
  const runtime = await findElectron(values['stand-in'] ? undefined : NEEDS_FLAG);
  if (runtime.source !== 'official') {
    if (!values['stand-in']) throw new Error(NEEDS_FLAG);
    if (process.platform !== 'linux') throw new Error('A stand-in can be packaged only on Linux.');
    if (targets.length === 0) {
      notify("Building only the .deb: the AppImage's tools come from GitHub, as Electron does.");
      targets.push('deb');
    }
  }
  for (const file of await makePackages(runtime, { targets })) notify(`Built ${file}`);
}

async function inScratchFolder(work: (folder: string) => Promise<void>): Promise<void> {
  if (process.platform !== 'linux') throw new Error('This test runs only on Linux.');
  const folder = await mkdtemp(path.join(tmpdir(), 'wayfork-package-'));
  try {
    await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function testInstalled(command: string, args: string[], deb?: string): Promise<void> {
  await executeOnDisplay(tool('@playwright/test', 'test', ...args), {
    WAYFORK_INSTALLED_APP: command,
    WAYFORK_INSTALLED_DEB: deb,
    ...(deb ? await prepareBrowsers('WAYFORK_BROWSER') : {}),
  });
}

async function removePackage(): Promise<void> {
  await aptGet(['purge', '-o', 'DPkg::Lock::Timeout=120', 'wayfork']);
  if (existsSync(INSTALLED_COMMAND)) throw new Error('The wayfork package could not be removed.');
  notify('Removed the package.');
}

export async function testPackage(args: string[]): Promise<void> {
  if (existsSync(INSTALLED_COMMAND) || existsSync('/opt/Wayfork')) {
    throw new Error('Wayfork is installed, and this test would remove it. Uninstall it first.');
  }
  await inScratchFolder(async (scratch) => {
    // The test opens a story as a file manager does. A server lacks the programs for that.
    const packages = ['libglib2.0-bin', 'desktop-file-utils'];
    if (!['gio', 'update-desktop-database'].every(isOnPath))
      await installSystemPackages('Opening by association', packages);
    const [deb] = await makePackages(await findElectron(), { targets: ['deb'], scratch });
    if (!deb) throw new Error('electron-builder made no .deb.');
    try {
      await installSystemPackages('The package test', [deb], 'install');
      await testInstalled(INSTALLED_COMMAND, args, deb);
    } finally {
      if (existsSync(INSTALLED_COMMAND)) await removePackage();
    }
  });
}

/** Installs `source` into a new project in `folder`, and tests its command. */
async function installAndTest(source: string, folder: string): Promise<void> {
  notify(`\n== From ${source}`);
  await writeFile(path.join(folder, 'package.json'), '{ "private": true }\n');
  const quietly = ['--no-audit', '--no-fund', '--loglevel=error'];
  await execute(['npm', 'install', ...quietly, source], { cwd: folder });
  await testInstalled(path.join(folder, 'node_modules/.bin', name), ['command.spec.ts']);
}

export async function testNpmInstall(): Promise<void> {
  // Any question about the stand-in or system libraries is asked here, where it can be answered.
  await prepareElectron();
  await inScratchFolder(async (folder) => {
    await execute(['npm', 'pack', '--loglevel=error', '--pack-destination', folder]);
    await installAndTest(path.join(folder, `${name}-${version}.tgz`), folder);
  });
  const lastCommit = `git+${pathToFileURL(packageRoot).href}`;
  await inScratchFolder((folder) => installAndTest(lastCommit, folder));
}
