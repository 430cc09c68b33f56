import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { ElectronSource } from './choose-electron';
import { packageRoot } from './folders';

const DOWNLOAD_TIMEOUT_MS = 15 * 60 * 1000;

function electronPackage(): string {
  try {
    return path.dirname(createRequire(path.join(packageRoot, 'package.json')).resolve('electron'));
  } catch (cause) {
    throw new Error('The electron package is not installed. Run "npm install" first.', { cause });
  }
}

/** The executable that the electron package has already downloaded, if any. */
function installed(): string | undefined {
  const folder = electronPackage();
  const pathFile = path.join(folder, 'path.txt');
  if (!existsSync(pathFile)) return undefined;
  const executable = path.join(folder, 'dist', readFileSync(pathFile, 'utf8'));
  return existsSync(executable) ? executable : undefined;
}

/** Runs the electron package's own installer, which verifies what it downloads. */
function fetch(): string {
  const { env } = process;
  const installer = spawnSync(process.execPath, [path.join(electronPackage(), 'install.js')], {
    // The installer ignores the usual proxy variables unless it is told to heed them.
    env: { ELECTRON_GET_USE_PROXY: env.HTTPS_PROXY ?? env.https_proxy, ...env },
    stdio: ['ignore', process.stderr, 'pipe'],
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  const executable = installed();
  if (!executable) throw new Error(installer.error?.message ?? installer.stderr.trim());
  return executable;
}

export const officialElectron: ElectronSource = {
  id: 'electron',
  name: 'Electron',
  installed,
  fetch,
};
