import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { expect } from '@playwright/test';
import { installedApp, test } from './installed-app';

const MOST_TURNS = 100;

test('the package installs a command, a menu entry and an icon', () => {
  expect(realpathSync('/usr/bin/wayfork')).toBe(installedApp);
  expect(readFileSync('/usr/share/applications/wayfork.desktop', 'utf8')).toContain('Icon=wayfork');
  expect(existsSync('/usr/share/icons/hicolor/256x256/apps/wayfork.png')).toBe(true);
});

test('the installed app plays a bundled story to an ending', async ({ page }) => {
  await page.getByRole('button', { name: 'The Night Ferry' }).first().click();
  const firstChoice = page.getByRole('group', { name: 'Choices' }).getByRole('button').first();
  const playAgain = page.getByRole('button', { name: 'Play again' });
  await expect(firstChoice).toBeVisible();

  for (let turn = 0; turn < MOST_TURNS && !(await playAgain.isVisible()); turn++) {
    const before = await page.locator('body').innerText();
    await firstChoice.click();
    await expect.poll(() => page.locator('body').innerText()).not.toBe(before);
  }
  await expect(playAgain).toBeVisible();
});
