import path from 'node:path';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { notify } from '../terminal-output';
import { chooseElectron, type ElectronRuntime } from './choose-electron';
import { confirm, isSwitchedOn } from './consent';
import { packageRoot } from './folders';
import { DOWNLOAD_TIMEOUT_MS, isOnPath } from './processes';
import { electronFromConda } from './stand-in';
import { installSystemPackages } from './system-packages';

/** No Electron is installed, and none could be downloaded. The message says how to get one. */
export class NoElectronError extends Error {}

const HOW_TO_GET_ELECTRON =
  'Electron comes from GitHub. To get it, check the network connection or HTTPS_PROXY, name a ' +
  'mirror in ELECTRON_MIRROR, or name the folder of a copy in ELECTRON_OVERRIDE_DIST_PATH.';
const HOW_TO_GET_STAND_IN =
  "With micromamba on the PATH, Wayfork can also use conda-forge's build of Electron.";

function electronPackage(): string {
  try {
    return path.dirname(createRequire(path.join(packageRoot, 'package.json')).resolve('electron'));
  } catch (cause) {
    throw new Error('The electron package is not installed. Run "npm install" first.', { cause });
  }
}

/** The executable that the electron package has already downloaded, if any. */
function installedOfficial(): string | undefined {
  const folder = electronPackage();
  const pathFile = path.join(folder, 'path.txt');
  if (!existsSync(pathFile)) return undefined;
  const executable = path.join(folder, 'dist', readFileSync(pathFile, 'utf8'));
  return existsSync(executable) ? executable : undefined;
}

/** Runs the electron package's own installer, which verifies what it downloads. */
function fetchOfficial(): string {
  const { env } = process;
  const installer = spawnSync(process.execPath, [path.join(electronPackage(), 'install.js')], {
    // The installer ignores the usual proxy variables unless it is told to heed them.
    env: { ELECTRON_GET_USE_PROXY: env.HTTPS_PROXY ?? env.https_proxy, ...env },
    stdio: ['ignore', process.stderr, 'pipe'],
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  const executable = installedOfficial();
  if (!executable) throw new Error(installer.error?.message ?? installer.stderr.trim());
  return executable;
}

const official = { name: 'Electron', installed: installedOfficial, fetch: fetchOfficial };

// The Debian packages that Electron needs. Debian 13 and Ubuntu 24.04 renamed the first two, and GTK
// draws the icons of its dialogs with librsvg.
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

/** Honours the electron package's own variable for naming a copy that is already on the machine. */
function overriddenElectron(): ElectronRuntime | undefined {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return undefined;
  const executable = path.resolve(folder, EXECUTABLE_NAMES[process.platform] ?? 'electron');
  if (!existsSync(executable)) {
    throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${executable} does not exist.`);
  }
  return { executable, source: 'override' };
}

/** Finds or downloads Electron. A `refusal` rules out the stand-in, and tells the user why. */
export async function findElectron(refusal?: string): Promise<ElectronRuntime> {
  const ban = isSwitchedOn('WAYFORK_NO_STAND_IN')
    ? 'WAYFORK_NO_STAND_IN forbids a stand-in.'
    : refusal;
  const allowsStandIn = !ban && process.platform === 'linux' && process.arch === 'x64';
  const hasConda = isOnPath('micromamba') || electronFromConda.installed() !== undefined;
  const standIn = allowsStandIn && hasConda ? electronFromConda : undefined;
  const runtime =
    overriddenElectron() ?? (await chooseElectron(official, standIn, { notify, confirm }));
  if (runtime) return runtime;
  const more = allowsStandIn && !hasConda ? HOW_TO_GET_STAND_IN : (ban ?? '');
  throw new NoElectronError(
    `The app needs Electron, which could not be downloaded. ${HOW_TO_GET_ELECTRON} ${more}`.trim(),
  );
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
