import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import AdmZip from 'adm-zip';
import { bundled, expect, test } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';
import { CROSSROADS } from './testing/stories';

test('a teacher keeps their place in the table, and is told when a hand-in changes', async ({
  launch,
  write,
  folder,
}) => {
  for (let n = 10; n < 50; n++) write(`class/s${n}.txt`, CROSSROADS.replace('supper', `${n} buns`));
  write('other/s45.txt', CROSSROADS);
  const app = await launch();
  await app.drop(`${folder}/class`);
  await app.button('Stories').click();
  await expect(app.button('Export CSV…')).toBeEnabled();
  await app.button('s45.txt').click();
  await app.button('class').click();
  await expect(app.button('s45.txt')).toBeFocused();
  await expect(app.button('s45.txt')).toBeInViewport();

  await app.page.keyboard.press('Enter');
  await expect(app.button('Replay LOFT')).toBeVisible();
  write('class/s45.txt', CROSSROADS.replaceAll('LOFT', 'ATTIC'));
  await app.button('Replay LOFT').click();
  await expect(app.page.getByText('s45.txt has changed since it was checked.')).toBeVisible();
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  await app.button('Check again').click();
  await app.button('Replay ATTIC').click();
  await expect(app.region('This step')).toContainText('A signpost');
  await app.page.keyboard.press('Escape');

  await answerDialogsWith(app, `${folder}/other`);
  await app.chooseFromMenu('Check a Folder…');
  await expect(app.page.getByText('1 student')).toBeVisible();
});

test('a zip is checked as a folder, exported only when whole, and cleared away', async ({
  launch,
  write,
  folder,
}) => {
  const zip = new AdmZip();
  for (const name of ['ann', 'bob']) zip.addFile(`${name}.txt`, Buffer.from(CROSSROADS));
  const small = zip.toBuffer();
  // Enough to be still running when it is cancelled.
  for (let n = 0; n < 200; n++) zip.addFile(`s${n}.json`, readFileSync(bundled('lot-forty.json')));
  const app = await launch();
  // Another test may have a zip unpacked at the same time.
  const unpacked = () =>
    readdirSync(tmpdir()).filter(
      (name) => /^wayfork-[\da-f-]{36}$/.test(name) && existsSync(`${tmpdir()}/${name}/1/ann.txt`),
    );
  const before = unpacked();
  await answerDialogsWith(app, write('hand-ins.zip', zip.toBuffer()));
  await app.button('Check a zip…').click();
  await expect(app.page.locator('tbody tr').first()).toContainText('The same story as bob.txt');
  await app.button('Cancel').click();
  await expect(app.button('Export marks…')).toBeDisabled();
  await app.button('Stories').click();
  await expect(app.button('Export CSV…')).toBeDisabled();

  write('hand-ins.zip', small);
  await app.button('Check again').click();
  await answerDialogsWith(app, `${folder}/marks.csv`);
  await app.button('Export CSV…').click();
  await expect(app.page.getByText('Exported', { exact: true })).toBeVisible();
  expect(readFileSync(`${folder}/marks.csv`, 'utf8').trim().split('\r\n')).toHaveLength(3);
  await app.button('ann.txt').click();
  await app.button('Replay LOFT').click();
  await expect(app.region('This step')).toContainText('A signpost');
  expect(unpacked()).toHaveLength(before.length + 1);
  await app.close();
  expect(unpacked()).toEqual(before);
});
