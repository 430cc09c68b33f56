import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { isOnPath } from '../../../node/launch/processes';
import { installSystemPackages } from '../../../node/launch/system-packages';
import { notify } from '../../../node/terminal-output';

/** Chromium without its windows, which runs the tests in half the time. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const PROGRAMS = [
  HEADLESS_SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const ELSEWHERE = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ...[process.env.PROGRAMFILES, process.env.LOCALAPPDATA].flatMap((folder) =>
    folder ? path.join(folder, 'Google/Chrome/Application/chrome.exe') : [],
  ),
];

const LONGEST_WRAPPER_BYTES = 64 * 1024;

/** A snap cannot see the temporary folder, where the tests put their pages. */
function isSnap(file: string): boolean {
  if (path.basename(realpathSync(file)) === 'snap') return true;
  // Ubuntu's chromium-browser is a script that starts the snap.
  return statSync(file).size < LONGEST_WRAPPER_BYTES && readFileSync(file).includes('/snap/bin/');
}

/** On Ubuntu, apt-get would install only the snap. */
function canInstallChromium(): boolean {
  return (
    isOnPath('apt-get') && !/^ID(_LIKE)?=.*ubuntu/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}

function installedBrowser(): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = PROGRAMS.flatMap((name) => folders.map((folder) => path.resolve(folder, name)));
  return [...onPath, ...ELSEWHERE].find((file) => existsSync(file) && !isSnap(file));
}

/** The path of a Chromium or Chrome to test exported web pages in, if one can be had. */
export async function prepareBrowser(): Promise<string | undefined> {
  if (process.env.WAYFORK_BROWSER) return process.env.WAYFORK_BROWSER;
  if (!installedBrowser() && canInstallChromium()) {
    await installSystemPackages('The test of exported web pages', [`${HEADLESS_SHELL} | chromium`]);
  }
  const browser = installedBrowser();
  if (!browser)
    notify(
      'No Chromium or Chrome was found outside a snap, so the tests of web pages are skipped.',
    );
  return browser;
}
