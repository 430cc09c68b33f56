import { readFileSync } from 'node:fs';
import path from 'node:path';
import { filesIn } from './nothing-lost/disk';
import { expect, test } from './testing/app';
import { openCanvas } from './testing/canvas';
import { answerQuestionsWith } from './testing/dialogs';

const ROOMS = 'Yard\nIn the yard\nMud.\n-----\nNORTH: Mill\n\nMill\nIn the mill\nDust.\n-----\n';

test('a name that is typed with no Enter is saved, and is asked about on leaving', async ({
  launch,
  write,
}) => {
  const file = write('MillRooms.txt', ROOMS);
  const app = await launch(file);
  const canvas = await openCanvas(app);
  const name = app.page.getByLabel('Name of this place');
  await canvas.node('Mill').click();
  await expect(name).toHaveValue('Mill');

  // Unlike a click on a button, the menu leaves the focus in the box.
  await name.fill('Barn');
  await app.chooseFromMenu('Save');
  await expect.poll(() => readFileSync(file, 'utf8')).toBe(ROOMS.replaceAll('Mill', 'Barn'));
  await expect(name).toBeFocused();

  await answerQuestionsWith(app, 'Save');
  await name.fill('Shed');
  await app.chooseFromMenu('Library');
  await expect(app.button('Write a new story…')).toBeVisible();
  expect(readFileSync(file, 'utf8')).toBe(ROOMS.replaceAll('Mill', 'Shed'));
});

test('words that the story refuses outlast a crash', async ({ launch, write, profile }) => {
  let app = await launch(write('MillRooms.txt', ROOMS));
  const drafts = () => JSON.stringify(filesIn(path.join(profile, 'drafts'), '.json'));
  const canvas = await openCanvas(app);
  await canvas.node('Mill').click();
  await expect(app.page.getByLabel('Name of this place')).toHaveValue('Mill');
  await app.region('Card').locator('.cm-content').first().press('ControlOrMeta+End');
  await app.page.keyboard.insertText('\n-----\nGeese hiss.');
  await expect.poll(drafts).toContain('Geese hiss.');
  await app.kill();

  app = await launch();
  await expect(app.page.getByLabel('Your words')).toHaveValue('Dust.\n-----\nGeese hiss.');
  await app.button('Discard').click();
  await expect.poll(drafts).toBe('[]');
});
