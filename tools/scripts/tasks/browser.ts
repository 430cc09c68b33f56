import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { isOnPath } from '../../../node/launch/processes';
import { installSystemPackages } from '../../../node/launch/system-packages';
import { notify } from '../../../node/terminal-output';

interface TestBrowser {
  readonly name: string;
  /** The Debian package that has it. */
  readonly packages: string;
  /** Its names on the `PATH` and its full paths elsewhere, the best first. */
  readonly programs: readonly string[];
}

const onWindows = (file: string): string[] =>
  [process.env.PROGRAMFILES, process.env.LOCALAPPDATA].flatMap((folder) =>
    folder ? path.join(folder, file) : [],
  );

/** The browsers that exported pages are tested in, by the variable that tells the tests each one's path. */
const BROWSERS: Record<'WAYFORK_BROWSER' | 'WAYFORK_FIREFOX', TestBrowser> = {
  WAYFORK_BROWSER: {
    name: 'Chromium or Chrome',
    // The headless shell is Chromium without its windows, which runs the tests in half the time.
    packages: 'chromium-headless-shell | chromium',
    programs: [
      ...['chromium-headless-shell', 'chromium', 'chromium-browser'],
      ...['google-chrome', 'google-chrome-stable'],
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      ...onWindows('Google/Chrome/Application/chrome.exe'),
    ],
  },
  WAYFORK_FIREFOX: {
    name: 'Firefox',
    packages: 'firefox-esr',
    programs: [
      ...['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
      ...onWindows('Mozilla Firefox/firefox.exe'),
    ],
  },
};

const LONGEST_WRAPPER_BYTES = 64 * 1024;

/** A snap cannot see the temporary folder, where the tests put their pages. */
function isSnap(file: string): boolean {
  if (path.basename(realpathSync(file)) === 'snap') return true;
  // Ubuntu's chromium-browser and firefox are scripts that start the snaps.
  return statSync(file).size < LONGEST_WRAPPER_BYTES && readFileSync(file).includes('/snap/bin/');
}

/** On Ubuntu, apt-get would install only the snap. */
function canInstallBrowsers(): boolean {
  return (
    isOnPath('apt-get') && !/^ID(_LIKE)?=.*ubuntu/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}

function pathOf({ programs }: TestBrowser): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const files = programs.flatMap((name) => folders.map((folder) => path.resolve(folder, name)));
  return files.find((file) => existsSync(file) && !isSnap(file));
}

/** Installs the browsers that are missing, if it can, and gives the variables that name their paths. */
export async function prepareBrowsers(
  ...variables: (keyof typeof BROWSERS)[]
): Promise<NodeJS.ProcessEnv> {
  const wanted = variables.filter((variable) => !process.env[variable]);
  const missing = wanted.map((variable) => BROWSERS[variable]).filter((each) => !pathOf(each));
  if (missing.length > 0 && canInstallBrowsers())
    await installSystemPackages(
      'The test of exported web pages',
      missing.map(({ packages }) => packages),
    );
  const env: NodeJS.ProcessEnv = {};
  for (const variable of wanted) {
    const browser = BROWSERS[variable];
    env[variable] = pathOf(browser);
    if (!env[variable])
      notify(`No ${browser.name} was found outside a snap, so web pages are not tested in it.`);
  }
  return env;
}
