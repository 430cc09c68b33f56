import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { packageRoot } from '../../node/launch/folders';
import { sandboxFlags } from '../../node/launch/sandbox';
import { bundled } from '../../e2e/testing/wayfork';
import { interleaved, report } from './measure';

const ROUNDS = 9;
/** Attaching a debugger slows a launch, so we attach only once the launch is surely over. */
const LAUNCH_OVER_MS = 2500;

const EMPTY_APP = {
  'package.json': '{ "name": "empty", "version": "1.0.0", "main": "main.cjs" }',
  'index.html': '<!doctype html><p>Empty.</p>',
  'main.cjs': `const { app, BrowserWindow } = require('electron');
    app.whenReady().then(() => new BrowserWindow({ width: 1120, height: 780 }).loadFile('index.html'));`,
};

/** Milliseconds from starting the process until it first paints any text, which must be this text. */
async function timeToFirstText(
  args: readonly string[],
  profile: string,
  text: string,
): Promise<number> {
  const flags = [...sandboxFlags(), `--user-data-dir=${profile}`, '--remote-debugging-port=0'];
  const started = Date.now();
  const app = spawn(process.env.WAYFORK_ELECTRON ?? 'electron', [...args, ...flags]);
  const closed = once(app, 'close');
  let output = '';
  app.stderr.on('data', (chunk) => (output += String(chunk)));
  try {
    await pause(LAUNCH_OVER_MS);
    const address = /DevTools listening on (\S+)/.exec(output)?.[1] ?? '';
    const browser = await chromium.connectOverCDP(address, { noDefaults: true });
    const page = browser.contexts()[0]?.pages()[0];
    await page?.getByText(text).first().waitFor();
    const painted = await page?.evaluate(
      () =>
        performance.timeOrigin +
        (performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN),
    );
    return (painted ?? NaN) - started;
  } finally {
    app.kill();
    await closed;
  }
}

export async function launch(folder: string): Promise<void> {
  const empty = path.join(folder, 'empty');
  mkdirSync(empty);
  for (const [name, content] of Object.entries(EMPTY_APP))
    writeFileSync(path.join(empty, name), content);

  const story = [packageRoot, bundled('the-night-ferry.txt')];
  const ms = await interleaved(ROUNDS, {
    theirs: () => timeToFirstText([empty], path.join(folder, 'theirs'), 'Empty.'),
    ours: () => timeToFirstText(story, path.join(folder, 'ours'), 'The bridge opens'),
  });
  const name = "Launch to a story's first page against an empty Electron window";
  report(name, ms.ours, ms.theirs, { atMost: 1.3 });
}
