import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { TEMPLATES_FOLDER } from '../shared/edit/testing/templates';
import { expect, test } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';
import { showText } from './testing/writing';

test('a new room adventure is a copy of all three files of its template', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  await answerDialogsWith(app, `${folder}/new/Pond`);
  await app.button('Write a new story…').click();
  for (const kind of [/^Blank story/, /^Twee story/])
    await expect(app.button(kind)).toBeInViewport({ ratio: 1 });
  await app.button(/^Room adventure Places/).click();
  await showText(app);
  await expect(app.page.getByRole('textbox', { name: 'Story text' })).toContainText('The Lake');

  const endings = ['Objects.txt', 'Rooms.txt', 'Synonyms.txt'];
  expect(readdirSync(`${folder}/new`).sort()).toEqual(endings.map((ending) => `Pond${ending}`));
  for (const ending of endings) {
    const original = readFileSync(path.join(TEMPLATES_FOLDER, `Lake${ending}`));
    expect(readFileSync(`${folder}/new/Pond${ending}`)).toEqual(original);
  }
});
