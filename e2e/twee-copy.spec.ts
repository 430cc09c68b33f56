import { readFileSync } from 'node:fs';
import path from 'node:path';
import { published } from '../shared/formats/twine/testing/published';
import { expect, test } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';
import { enter, startEditing } from './testing/writing';

const TEXT = '\n\tNo\u00a0break, soft\u00adhyphen, zero\u200bwidth, cafe\u0301\u2028[[End]]';

test('a published page keeps its characters through Export, Edit and Save', async ({
  launch,
  write,
  folder,
}) => {
  const app = await launch(write('index.html', published('Loom', { Start: TEXT, End: 'Bye.\n' })));
  const [exported, copy] = ['out.twee', 'copy.twee'].map((name) => path.join(folder, name));

  await test.step('Export', async () => {
    await answerDialogsWith(app, exported);
    await app.chooseFromMenu('Twee 3…');
    await expect(app.page.getByText('Exported')).toBeVisible();
    expect(readFileSync(exported, 'utf8')).toContain(`}\n${TEXT}\n`);
  });

  await test.step('Edit says what Twee cannot hold', async () => {
    await answerDialogsWith(app, copy);
    await startEditing(app);
    await expect(app.page.getByText('About the copy')).toBeVisible();
    expect(readFileSync(copy, 'utf8')).toBe(readFileSync(exported, 'utf8'));
  });

  await test.step('Save changes only what was typed', async () => {
    await enter(app, 'End', 'More.');
    await app.chooseFromMenu('Save');
    await expect
      .poll(() => readFileSync(copy, 'utf8'))
      .toBe(`${readFileSync(exported, 'utf8')}More.`);
  });
});
