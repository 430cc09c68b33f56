import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { notify } from '../../cli/desktop/consent';
import { packageRoot } from '../../cli/desktop/folders';
import { findElectron } from '../../cli/desktop/prepare-electron';
import { aptGet, installSystemPackages } from '../../cli/desktop/system-packages';
import { build } from './build';
import { tool } from './task';
import { executeOnDisplay } from './virtual-display';

const INSTALLED_APP = '/opt/Wayfork/wayfork';
const NEEDS_FLAG =
  'A release needs the official Electron. To package another one for testing, run ' +
  '"npm run dist -- --stand-in".';

async function makePackage(allowsStandIn: boolean): Promise<string> {
  if (process.platform !== 'linux') throw new Error('The .deb can only be built on Linux.');
  const runtime = await findElectron(allowsStandIn ? undefined : NEEDS_FLAG);
  if (runtime.source !== 'official' && !allowsStandIn) throw new Error(NEEDS_FLAG);

  // All of dist/ is packaged, so nothing may be left in it from an earlier build.
  await rm(path.join(packageRoot, 'dist'), { recursive: true, force: true });
  await build();
  // electron-builder is slow to load, and no other task should wait for it.
  const { buildPackage } = await import('../package/build-package');
  return buildPackage(runtime);
}

export async function dist(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { 'stand-in': { type: 'boolean' } } });
  notify(`Built ${await makePackage(values['stand-in'] ?? false)}`);
}

async function removePackage(): Promise<void> {
  if (!existsSync(INSTALLED_APP)) return;
  await aptGet(['purge', 'wayfork']);
  if (existsSync(INSTALLED_APP)) throw new Error('The wayfork package could not be removed.');
  notify('Removed the package.');
}

export async function testPackage(): Promise<void> {
  if (existsSync(INSTALLED_APP)) {
    throw new Error('Wayfork is installed, and this test would remove it. Uninstall it first.');
  }
  const deb = await makePackage(true);
  try {
    await installSystemPackages('The package test', [deb], 'install');
    await executeOnDisplay(tool('@playwright/test', 'test'), {
      WAYFORK_INSTALLED_APP: INSTALLED_APP,
    });
  } finally {
    await removePackage();
  }
}
