import { existsSync, readFileSync, rmSync } from 'node:fs';
import { COMMAND, programWith, STORY } from '../node/program/testing/programs';
import { expectAccessible } from './testing/accessibility';
import { expect, test } from './testing/app';
import { answerDialogsWith, answerQuestionsWith, answerRealQuestion } from './testing/dialogs';

const SLOW = { timeout: 60_000 };
const MARK = 'fs.writeFileSync("pid.tmp", String(process.pid)); fs.renameSync("pid.tmp", "pid")';

test('a student tests their program, which runs only while they want it to', async ({
  launch,
  write,
  folder,
}) => {
  const story = write('story.txt', STORY);
  write('adventure.js', programWith({ load: MARK, pick: '1' }));
  const app = await launch();
  await answerDialogsWith(app, story);
  await app.chooseFromMenu('Check a Story…');
  await app.page.getByLabel('Marking scheme').selectOption('Choice story');
  const form = app.page.getByRole('form', { name: 'Test your program' });
  await form.getByRole('textbox').fill(COMMAND);
  const run = async () => {
    await answerQuestionsWith(app, 'Run It');
    await app.button('Test my program').click();
  };
  const startEndless = async () => {
    rmSync(`${folder}/pid`);
    write('adventure.js', programWith({ load: `${MARK}; for (;;) { say("."); sleep(100) }` }));
    await run();
    await expect.poll(() => existsSync(`${folder}/pid`), SLOW).toBe(true);
    const pid = Number(readFileSync(`${folder}/pid`, 'utf8'));
    return () => expect(() => expect(() => process.kill(pid, 0)).toThrow()).toPass(SLOW);
  };

  await test.step('a stray Enter in the real dialog runs nothing', async () => {
    await app.button('Test my program').click();
    await answerRealQuestion('Return');
    await expect(app.button('Test my program')).toBeVisible();
    expect(existsSync(`${folder}/pid`)).toBe(false);
  });
  await test.step('a wrong program is explained, and a mended one passes', async () => {
    await run();
    await expect(form).toContainText(/text of WOOD.*The wood is dark.*A troll wants/s, SLOW);
    await expectAccessible(app, 'a failed program');
    write('adventure.js', programWith());
    await run();
    await expect(form).toContainText('6 links in 3 games', SLOW);
  });
  await test.step('Cancel ends the program', async () => {
    const hasEnded = await startEndless();
    await form.getByRole('button', { name: 'Cancel' }).click();
    await hasEnded();
    await expect(form.getByRole('status')).toBeEmpty();
  });
  await test.step('so does quitting', async () => {
    const hasEnded = await startEndless();
    await app.electron.close();
    await hasEnded();
  });
});
