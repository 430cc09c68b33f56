import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { notify } from '../output';
import { chooseElectron, type ElectronRuntime, type ElectronSource } from './choose-electron';
import { confirm, isSwitchedOn } from './consent';
import { electronFromConda } from './electron-from-conda';
import { electronFromNpm } from './electron-from-npm';
import { officialElectron } from './official-electron';
import { isOnPath } from './processes';
import { installSystemPackages } from './system-packages';

// Debian 13 and Ubuntu 24.04 renamed two of these. GTK draws its dialogs' icons with librsvg.
export const ELECTRON_LIBRARIES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'librsvg2-common',
];

const EXECUTABLE_NAMES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

/** The electron package's own way to name a runtime that is already on the machine. */
function overriddenElectron(): ElectronRuntime | undefined {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return undefined;
  const executable = path.resolve(folder, EXECUTABLE_NAMES[process.platform] ?? 'electron');
  if (!existsSync(executable)) {
    throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${executable} does not exist.`);
  }
  return { executable, source: 'override' };
}

/** The stand-ins that this machine could use, the best first. */
function standIns(): ElectronSource[] {
  if (process.platform !== 'linux' || process.arch !== 'x64') return [];
  const hasConda = isOnPath('micromamba') || electronFromConda.installed() !== undefined;
  return hasConda ? [electronFromConda, electronFromNpm] : [electronFromNpm];
}

/** Finds or fetches Electron. Giving a `refusal` rules the stand-ins out, for that reason. */
export async function findElectron(refusal?: string): Promise<ElectronRuntime> {
  const ban = isSwitchedOn('WAYFORK_NO_STAND_IN')
    ? 'WAYFORK_NO_STAND_IN forbids a stand-in.'
    : refusal;
  const sources = [officialElectron, ...(ban ? [] : standIns())];
  const runtime = overriddenElectron() ?? (await chooseElectron(sources, { notify, confirm }));
  if (runtime) return runtime;
  const advice = ban ?? 'Check the network connection, or HTTPS_PROXY, and try again.';
  throw new Error(`The official Electron could not be downloaded. ${advice}`);
}

function lacksLibraries(executable: string): boolean {
  if (process.platform !== 'linux') return false;
  const ldd = spawnSync('ldd', [executable], { encoding: 'utf8' });
  return !ldd.error && ldd.stdout.includes('=> not found');
}

/** The path of an Electron executable that is ready to run, system libraries included. */
export async function prepareElectron(): Promise<string> {
  const { executable } = await findElectron();
  if (lacksLibraries(executable)) await installSystemPackages('Electron', ELECTRON_LIBRARIES);
  return executable;
}
