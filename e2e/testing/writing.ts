import { expect } from '@playwright/test';
import type { Wayfork } from './wayfork';

export const textArea = ({ page }: Wayfork) => page.locator('.cm-content:visible');

export async function startEditing(app: Wayfork) {
  await app.button('Edit').click();
  await expect(textArea(app)).toBeVisible();
}

/** Puts text in at one end of the file, or in place of it all. */
export async function enter(app: Wayfork, where: 'Home' | 'End' | 'a', text: string) {
  await textArea(app).focus();
  await app.page.keyboard.press(`ControlOrMeta+${where}`);
  if (where === 'a') await app.page.keyboard.press('Backspace');
  await app.page.keyboard.insertText(text);
}
