import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium, test as base, type Page } from '@playwright/test';
import { sandboxFlags } from '../../cli/desktop/open-app';

export const installedApp = process.env.WAYFORK_INSTALLED_APP ?? '';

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

/** `page` is the installed app's window, reached through Chromium so as to need no Node inspector. */
export const test = base.extend<{ page: Page }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  page: async ({}, use) => {
    const profile = await mkdtemp(path.join(tmpdir(), 'wayfork-'));
    const flags = [...sandboxFlags(), `--user-data-dir=${profile}`, '--remote-debugging-port=0'];
    // Started outside the checkout, so that it can lean on nothing there.
    const app = spawn(installedApp, flags, { cwd: profile });
    const closed = once(app, 'close');
    try {
      const address = await debuggerAddress(app);
      const browser = await chromium.connectOverCDP(address, { noDefaults: true });
      const [context] = browser.contexts();
      await use(context.pages()[0] ?? (await context.waitForEvent('page')));
    } finally {
      app.kill();
      await closed;
      await rm(profile, { recursive: true, force: true });
    }
  },
});
