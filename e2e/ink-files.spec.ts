import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { Compiler } from 'inkjs/full';
import { expect, test } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';
import { drawing } from './testing/stories';
import { WITHOUT_GPU } from './testing/wayfork';
import { exportPage, WebPage } from './testing/web-page';

const MAIN = `# title: The Quay
# show: coins
INCLUDE acts/Boat
VAR coins = 7
The ferry waits. # IMAGE: art/ferry.svg
* [Pay half] -> boat
`;
const BOAT = '=== boat ===\n~ coins -= 4\nThe fare is {7 / 2.0}.\n* [Land] Dry land. -> END\n';

const browser = process.env.WAYFORK_BROWSER;
test.use({ launchOptions: { executablePath: browser, args: WITHOUT_GPU }, offline: true });

test('ink opens from any of its files, follows them, and says why it cannot', async ({
  launch,
  write,
}) => {
  const main = write('quay/main.ink', MAIN);
  const boat = write('quay/acts/boat', BOAT);
  write('quay/art/ferry.svg', drawing(40));
  const app = await launch();
  const notice = (words: string) => app.page.getByText(words).first();

  await test.step('an included file is dropped', async () => {
    await app.drop(boat);
    await expect(app.page).toHaveTitle(/The Quay/);
    await expect(app.lastTurn.locator('img')).toHaveJSProperty('naturalWidth', 40);
    await app.type('a');
    await expect(app.lastTurn).toContainText('The fare is 3.5.');
  });
  await test.step('Publish previews it', async () => {
    await app.chooseFromMenu('Publish…');
    const dialog = app.page.getByRole('dialog', { name: 'Publish' });
    await expect(dialog.frameLocator('iframe').getByRole('main')).toContainText('The ferry waits.');
    await app.page.keyboard.press('Escape');
    await expect(dialog).toHaveCount(0);
  });
  await test.step('a change to it is played, and an error in it is named', async () => {
    write('quay/acts/boat', BOAT.replace('[Land]', '[Wade]'));
    await expect(app.choices).toContainText('Wade');
    write('quay/acts/boat', BOAT.replace('END', 'shore'));
    await expect(notice('acts/boat, line 4: This does not compile')).toBeVisible();
    await expect(app.choices).toContainText('Wade');
  });
  await test.step("Inky's web export is chosen in the dialog", async () => {
    const json = new Compiler('Exported words.').Compile().ToJson();
    await answerDialogsWith(app, write('web/story.js', `var storyContent = \ufeff${json};`));
    await app.chooseFromMenu('Open…');
    await expect(app.lastTurn).toContainText('Exported words.');
  });
  await test.step('a long story is compiled in a worker', async () => {
    await app.drop(
      write('long.ink', `Far to go. -> END\n=== a ===\n${'On. -> END\n'.repeat(6000)}`),
    );
    await expect(app.lastTurn).toContainText('Far to go.');
  });
  await test.step('what cannot be played gives a message', async () => {
    await app.drop(main);
    await expect(notice('Divert target not found')).toBeVisible();
    await app.drop(write('old.json', '{"inkVersion":17,"root":[]}'));
    await expect(notice('it is too old')).toBeVisible();
    await app.drop(write('stuck.ink', `{${'"{'.repeat(12)}`));
    await expect(notice('Could not open stuck.ink')).toBeVisible();
  });
});

test('an exported page plays ink, with its pictures and its panel, and keeps its place', async ({
  page,
  write,
  folder,
}) => {
  test.skip(!browser, 'no Chromium or Chrome is installed');
  write('acts/boat', BOAT);
  write('art/ferry.svg', drawing(40));
  const file = exportPage(write('main.ink', MAIN), path.join(folder, 'page.html'));
  expect(statSync(file).size).toBeLessThan(510_000);
  expect(readFileSync(file, 'utf8')).toContain('== inkjs ==');

  const web = new WebPage(page);
  await web.open(file);
  await expect(page).toHaveTitle('The Quay');
  await expect(web.lastTurn.locator('img')).toHaveJSProperty('naturalWidth', 40);
  await web.button(/Pay half/).click();
  await expect(web.lastTurn).toContainText('The fare is 3.5.');
  await web.open(file);
  await expect(page.getByRole('complementary').getByText(/coins/i).locator('..')).toContainText(
    '3',
  );
  await web.type('a');
  await expect(web.transcript).toContainText('Dry land.');
  expect(web.faults).toEqual([]);
});
