import { spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { chromium, test as base, expect } from '@playwright/test';
import { Account } from './account';

export { expect };

/** The `wayfork` command, however it was installed. */
export const WAYFORK = process.env.WAYFORK_INSTALLED_APP ?? '';
export const APP_FOLDER = '/opt/Wayfork';
export const EXECUTABLE = `${APP_FOLDER}/wayfork-desktop`;

export const BUNDLED_TITLES = readdirSync('stories')
  .filter((name) => name.endsWith('.json'))
  .map((name) => JSON.parse(readFileSync(`stories/${name}`, 'utf8')).$story.title);

export const test = base.extend<{ account: Account }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  account: async ({}, use) => {
    const account = new Account();
    await use(account);
    account.remove();
    await expect.poll(() => windowOf('.*')).toBe('');
  },
});

function xdotool(...args: string[]) {
  return spawnSync('xdotool', args, { encoding: 'utf8' }).stdout.trim();
}

function windowOf(title: string) {
  return xdotool('search', '--onlyvisible', '--name', `^${title} .* Wayfork$`);
}

/** Waits for the app to show a story, and gives the id of its process. */
export async function expectWindow(title: string, timeout = 40_000) {
  await expect
    .poll(() => windowOf(title), { message: `a window on ${title}`, timeout })
    .not.toBe('');
  return Number(xdotool('getwindowpid', windowOf(title)));
}

function debuggerAddress(app: ChildProcessWithoutNullStreams) {
  return new Promise<string>((resolve, reject) => {
    let output = '';
    app.stderr.on('data', (chunk) => {
      output += String(chunk);
      const address = /DevTools listening on (\S+)\n/.exec(output)?.[1];
      if (address) resolve(address);
    });
    app.on('exit', () => reject(new Error(`The installed app exited:\n${output}`)));
  });
}

/** The packaged app, reached through Chromium because a fuse turns off Node's inspector. */
export async function launch(account: Account, ...args: string[]) {
  const app = account.start(EXECUTABLE, ['--remote-debugging-port=0', ...args]);
  const exited = once(app, 'exit');
  const browser = await chromium.connectOverCDP(await debuggerAddress(app), { noDefaults: true });
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  await page.getByRole('main').waitFor();
  const quit = async () => {
    app.kill();
    await exited;
  };
  return { browser, page, quit };
}
