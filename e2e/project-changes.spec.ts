import { existsSync, readFileSync, renameSync } from 'node:fs';
import { expect, test } from './testing/app';
import { enter, startEditing } from './testing/writing';

const MAIN = ':: Start\nA trapdoor. [[Go down->Cellar]]\n\n:: StoryIncludes\nacts/cellar.twee\n';
const CELLAR = ':: Cellar\nJars, all empty. [[Climb->Start]]\n';

test('a project follows its files as they come and go', async ({ launch, write }) => {
  const main = write('house/main.twee', MAIN);
  const cellar = write('house/acts/cellar.twee', CELLAR);
  const attic = write('house/attic.twee', ':: Attic\nBats. [[Down->cellar]]\n');
  const app = await launch(main);
  const tabs = app.page.getByRole('tablist', { name: 'Files' }).getByRole('tab');
  await app.type('a');

  await test.step('a game outlasts a file that is away for a while', async () => {
    renameSync(cellar, `${cellar}.away`);
    await expect(app.transcript).toContainText('1 turn back');
    write('house/acts/cellar.twee', CELLAR.replace('Climb', 'Clamber'));
    await expect(app.choices).toContainText('Clamber');
  });
  await test.step('an include that is typed gets its tab, and the typing goes on', async () => {
    await startEditing(app);
    await enter(app, 'End', 'attic.twee\n');
    await expect(tabs).toHaveCount(3);
    await app.page.keyboard.type('\n:: Note');
  });
  await test.step('a link is mended to a name in another file', async () => {
    await app.button(/^Problems/).click();
    await app.button(/^Mend/).first().click();
    await app.button('Save').click();
    await expect.poll(() => readFileSync(attic, 'utf8')).toContain('[[Down->Cellar]]');
    expect(readFileSync(main, 'utf8')).toBe(`${MAIN}attic.twee\n\n:: Note`);
  });
  await test.step('the text of a file that goes away is kept', async () => {
    renameSync(cellar, `${cellar}.away`);
    await expect(app.page.getByRole('alert')).toContainText('acts/cellar.twee');
    await app.button('Save').click();
    await expect.poll(() => existsSync(cellar)).toBe(true);
  });
});
