import { readFileSync } from 'node:fs';
import path from 'node:path';
import { storyData } from '../shared/formats/twine/testing/published';
import { expectAccessible } from './testing/accessibility';
import { expect, test } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';
import { FERRY } from './testing/stories';
import { enter, startEditing, textArea } from './testing/writing';

const hasHarlowe = ({ electron }) =>
  electron.evaluate(() =>
    Object.keys(process.getBuiltinModule('node:module')._cache).some((file) =>
      file.endsWith('harlowe.cjs'),
    ),
  );

test('a published page is played by its links, keeps its place, and is edited as a Twee copy', async ({
  launch,
  write,
  folder,
}) => {
  const file = write('index.html', FERRY);
  const first = await launch(file);
  await expect(first.lastTurn).toContainText('What is your name?');
  await first.type('Sam');
  await expect(first.transcript.locator('em')).toHaveText(['A gull', 'about']);
  await expect(first.transcript.getByRole('img')).toHaveJSProperty('naturalWidth', 300);
  await expect(first.transcript.locator('script, [onclick], [style*=red]')).toHaveCount(0);
  await first.turn(() => first.transcript.getByRole('link', { name: 'purse' }).click());
  await expect(first.transcript.getByRole('link')).toHaveText(['board', 'go home']);
  await expectAccessible(first, 'a Twine story');
  await first.close();

  const app = await launch();
  await app.turn(() => app.transcript.getByRole('link', { name: 'board' }).click());
  await expect(app.lastTurn).toContainText('Welcome aboard, Sam.');
  await expect(app.page).not.toHaveTitle('ran');

  const copy = path.join(folder, 'ferry.twee');
  await answerDialogsWith(app, copy);
  await startEditing(app);
  await expect(textArea(app)).toContainText('(set: $fare to false)');
  await enter(app, 'a', readFileSync(copy, 'utf8').replace(/\(prompt:.*?\)/, '"Kim"'));
  await expect(app.region('State of the game')).toContainText('Kim');
  expect(readFileSync(file, 'utf8')).toBe(FERRY);
});

test('an archive asks which story, and Harlowe is loaded only for one that needs it', async ({
  launch,
  write,
}) => {
  const archive = write(
    'library.html',
    storyData('Plain', { A: 'No macros.' }) + storyData('Sums', { A: '(print: 6 * 7)' }),
  );
  const app = await launch();
  await app.drop(archive);
  await app.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Plain/ })
    .click();
  await expect(app.lastTurn).toContainText('No macros.');
  expect(await hasHarlowe(app)).toBe(false);

  await app.drop(archive);
  await app.page.getByRole('dialog').press('Escape');
  // It is hidden at once, but only removed when the main process has heard of the cancelling.
  await expect(app.page.locator('dialog')).toHaveCount(0);
  await app.drop(archive);
  await app.page.getByRole('dialog').getByRole('button', { name: /^Sums/ }).click();
  await expect(app.lastTurn).toContainText('42');
  expect(await hasHarlowe(app)).toBe(true);
});
