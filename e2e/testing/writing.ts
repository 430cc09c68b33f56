import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { Wayfork } from './wayfork';

export const textArea = ({ page }: Wayfork) => page.locator('main .cm-content:visible');

/** A new story or a Twine one opens on the canvas. */
export async function showText(app: Wayfork) {
  await app.page.getByRole('group', { name: 'View' }).getByText('Text').click();
  await expect(textArea(app)).toBeFocused();
}

export async function startEditing(app: Wayfork) {
  await app.button('Edit').click();
  await showText(app);
}

/** Saves and reads the file. "Saved" shows until an edit arrives, so it first waits for that to go. */
export async function saved(app: Wayfork, file: string) {
  await expect(app.page.getByText('Not saved', { exact: true })).toBeVisible();
  await app.button('Save').click();
  await expect(app.page.getByText('Saved', { exact: true })).toBeVisible();
  return readFileSync(file, 'utf8');
}

/** Puts text in at one end of the file, or in place of it all. */
export async function enter(app: Wayfork, where: 'Home' | 'End' | 'a', text: string) {
  await textArea(app).focus();
  await app.page.keyboard.press(`ControlOrMeta+${where}`);
  if (where === 'a') await app.page.keyboard.press('Backspace');
  await app.page.keyboard.insertText(text);
}
