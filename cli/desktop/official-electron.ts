import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { notify } from '../notify';
import { cacheFolder, packageRoot } from './folders';

const DOWNLOAD_TIMEOUT_MS = 15 * 60 * 1000;
const RETRY_AFTER_MS = 24 * 60 * 60 * 1000;

function electronPackage(): string {
  try {
    return path.dirname(createRequire(path.join(packageRoot, 'package.json')).resolve('electron'));
  } catch (cause) {
    throw new Error('The electron package is not installed. Run "npm install" first.', { cause });
  }
}

function failureRecord(): string {
  return path.join(cacheFolder(), 'electron-download-failure.log');
}

/** The executable that the electron package has already downloaded, if any. */
export function installedOfficial(): string | undefined {
  const folder = electronPackage();
  const pathFile = path.join(folder, 'path.txt');
  if (!existsSync(pathFile)) return undefined;
  const executable = path.join(folder, 'dist', readFileSync(pathFile, 'utf8'));
  return existsSync(executable) ? executable : undefined;
}

/** Runs the electron package's own installer, which verifies what it downloads. */
export function downloadOfficial(): string | undefined {
  notify('Downloading Electron…');
  const installer = spawnSync(process.execPath, [path.join(electronPackage(), 'install.js')], {
    stdio: ['ignore', process.stderr, 'pipe'],
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  const executable = installedOfficial();
  if (executable) return executable;

  mkdirSync(cacheFolder(), { recursive: true });
  writeFileSync(failureRecord(), installer.error?.message ?? installer.stderr);
  notify(`The download failed. The details are in ${failureRecord()}`);
  return undefined;
}

export function downloadFailedRecently(): boolean {
  const record = statSync(failureRecord(), { throwIfNoEntry: false });
  return record !== undefined && Date.now() - record.mtimeMs < RETRY_AFTER_MS;
}
