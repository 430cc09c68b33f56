import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from './testing/app';
import { openCanvas } from './testing/canvas';

const ROOMS =
  '1\nPorch\nRain drips.\n-----\nSOUTH      2\n\n2\nYard\nMud.\n-----\nNORTH      1\nSOUTH      0\n';

test('a numbered room adventure is edited on the canvas', async ({ launch, write, folder }) => {
  const app = await launch(write('TowerRooms.txt', ROOMS));
  const { page } = app;
  const canvas = await openCanvas(app);
  const saved = (name: string) => async () => {
    await app.chooseFromMenu('Save');
    const file = path.join(folder, name);
    return existsSync(file) ? readFileSync(file, 'utf8') : null;
  };
  const grown = `${ROOMS.replace('SOUTH      2', '$&\nEAST       3')}\n3\n-\nRobes hang here.\n-----\nWEST       1\n`;

  await test.step('a compass point makes the next room, in the style of the file', async () => {
    await canvas.dragLink('1', await canvas.beside('1', 264, 0), 'east');
    await expect(page.locator('.story-card :is(textarea, [data-prose]):focus')).toHaveCount(1);
    await page.keyboard.type('Robes hang here.');
    await expect.poll(saved('TowerRooms.txt')).toBe(grown);
  });

  await test.step('the first thing starts the file of objects', async () => {
    await page.locator('.story-card').getByRole('button', { name: /thing/i }).first().click();
    await page.keyboard.type('torch');
    await page.keyboard.press('Enter');
    await expect.poll(saved('TowerObjects.txt')).toBe('TORCH\na torch\n3\n');
  });

  await test.step('deleting the room changes both files, and one undo restores both', async () => {
    await canvas.node('3').click();
    await page.keyboard.press('Delete');
    await expect(page.getByText('Removed "TORCH" from the story.')).toBeVisible();
    await expect.poll(saved('TowerRooms.txt')).toBe(ROOMS);
    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(saved('TowerRooms.txt')).toBe(grown);
    await expect.poll(saved('TowerObjects.txt')).toBe('TORCH\na torch\n3\n');
  });
});
