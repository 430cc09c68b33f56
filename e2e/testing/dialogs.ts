import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import type { Wayfork } from './wayfork';

async function xdotool(...args: string[]) {
  const { stdout } = await promisify(execFile)('xdotool', args, { timeout: 20_000 });
  return stdout.trim();
}

const windowsCalled = (title: string) =>
  xdotool('search', '--onlyvisible', '--name', title).catch(() => '');

async function focus(title: string) {
  await expect.poll(() => windowsCalled(title)).not.toBe('');
  const [id] = (await windowsCalled(title)).split('\n');
  await xdotool('windowfocus', '--sync', id);
}

/** Presses keys as the keyboard would, so that the native menu hears them. */
export async function pressNatively(keys: string) {
  await focus('Wayfork$');
  await xdotool('key', keys);
}

/** Types a path into the real GTK file dialog. */
export async function answerRealDialog(title: string, file: string) {
  await focus(title);
  // GTK drops keys while it is still filling the dialog, so the whole entry is tried again.
  await expect(async () => {
    if ((await windowsCalled(title)) === '') return;
    await xdotool('key', 'ctrl+l', 'sleep', '0.3', 'key', 'ctrl+a', 'type', '--delay', '15', file);
    await xdotool('sleep', '0.3', 'key', 'alt+o');
    await expect.poll(() => windowsCalled(title), { timeout: 3000 }).toBe('');
  }).toPass({ timeout: 30_000 });
}

/** For tests that are about what follows a dialog: has every one answer with this file. */
export async function answerDialogsWith({ electron }: Wayfork, file: string) {
  await electron.evaluate(({ dialog }, filePath) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, file);
}

/** Has the app's questions answered by the buttons with these names, in turn. */
export async function answerQuestionsWith({ electron }: Wayfork, ...buttons: string[]) {
  await electron.evaluate(({ dialog }, replies) => {
    dialog.showMessageBox = async (_window, { buttons: offered }) => ({
      response: offered.indexOf(replies.shift()),
    });
  }, buttons);
}

/** Presses a key in a real message box. */
export async function answerRealQuestion(key: string) {
  const title = 'Wayfork has a question';
  await focus(title);
  await expect(async () => {
    await xdotool('key', key);
    await expect.poll(() => windowsCalled(title), { timeout: 2000 }).toBe('');
  }).toPass({ timeout: 20_000 });
}
