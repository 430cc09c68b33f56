import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import AdmZip from 'adm-zip';
import { expectAccessible } from './testing/accessibility';
import { expect, test, type Wayfork } from './testing/app';
import { answerDialogsWith, answerQuestionsWith } from './testing/dialogs';
import { classFiles, handIn, RIGHT_PROGRAM } from './testing/hand-ins';
import { CROSSROADS } from './testing/stories';

const rowOf = (app: Wayfork, name: string) =>
  app.page.getByRole('row').filter({ has: app.button(name) });
const markField = (app: Wayfork) => app.page.getByLabel('Mark', { exact: true });
const commentField = (app: Wayfork) => app.page.getByLabel('Comment for the student');
const field = (app: Wayfork, name: string) => app.page.getByLabel(name, { exact: true });
const OUTDATED = 'The hand-in has changed since you marked it.';

function zipOf(files: Record<string, string>) {
  const zip = new AdmZip();
  for (const [name, text] of Object.entries(files)) zip.addFile(name, Buffer.from(text));
  return zip.toBuffer();
}

async function check(app: Wayfork, place: string, students: number) {
  await app.chooseFromMenu('Library');
  await expect(app.button('Check a folder…')).toBeVisible();
  await app.drop(place);
  await expect(app.page.getByRole('heading', { name: `${students} student` })).toBeVisible();
  await expect(app.button('Export marks…')).toBeEnabled();
}

test('a teacher marks a class from the keyboard, and exports the marks and the sheets', async ({
  launch,
  write,
  folder,
}) => {
  for (const [name, text] of Object.entries(classFiles())) write(`class/${name}`, text);
  const app = await launch();
  const { keyboard } = app.page;
  await check(app, `${folder}/class`, 5);
  await expect(app.page.locator('tbody tr')).toHaveText([
    /^ann.*story\.txt.*7 of 10.*3 points not checked.*Nothing/s,
    /^bob.*6 of 10.*loader/s,
    /^cy.*6\.5 of 10.*swapped/s,
    /^dee.*6 of 10.*loader/s,
    /^eve.*6\.5 of 10\s*The Python file is missing.*no program to test/s,
  ]);
  await expectAccessible(app, 'the students');

  await app.button('dee').press('Enter');
  await expect(app.region('Points')).toContainText(/story\.txt, line \d+: .*"NOWHERE"/);
  await keyboard.press('Tab');
  await keyboard.type('8');
  await expect(app.button('Use the computed mark')).toBeEnabled();
  await keyboard.press('Tab');
  await keyboard.press('Tab');
  await keyboard.type('=One <b>typo</b>');
  await expectAccessible(app, 'a student');

  await test.step('what was typed stays with its student', async () => {
    await app.button('Next student').press('Enter');
    await expect(app.region('Points')).toContainText('eve');
    await expect(commentField(app)).toHaveValue('');
    await markField(app).fill('1');
    await app.button('Use the computed mark').click();
    await expect(markField(app)).toHaveValue('');
    await expect(app.button('Use the computed mark')).toBeFocused();
    await app.button('Previous student').press('Enter');
    await expect(commentField(app)).toHaveValue('=One <b>typo</b>');
    await markField(app).fill('-2');
    await commentField(app).focus();
    await expect(markField(app)).toHaveValue('8');
  });
  await test.step('a student opens to their reports, and each way back keeps the place', async () => {
    const story = app.button(/^dee.story\.txt$/);
    await story.press('Enter');
    await expect(app.region('Errors')).toContainText('NOWHERE');
    await app.button('dee').press('Enter');
    await expect(story).toBeFocused();
    await app.button('class').press('Enter');
    await expect(app.button('dee')).toBeFocused();
    await expect(rowOf(app, 'dee')).toContainText(/8 of 10.*changed from 6.*<b>typo/s);
    await expect(rowOf(app, 'eve')).toContainText('6.5 of 10');
  });

  await answerDialogsWith(app, `${folder}/marks.csv`);
  await app.button('Export marks…').click();
  await expect(app.page.getByText('Exported', { exact: true })).toBeVisible();
  const rows = readFileSync(`${folder}/marks.csv`, 'utf8').trim().split('\r\n');
  expect(rows).toHaveLength(6);
  expect(rows[4]).toMatch(/^dee,8,.*'=One <b>typo<\/b>/);

  mkdirSync(`${folder}/sheets`);
  await answerDialogsWith(app, `${folder}/sheets`);
  await app.button('Export feedback…').click();
  await expect(app.page.getByText('5 feedback sheets in')).toBeVisible();
  expect(readdirSync(`${folder}/sheets`)).toHaveLength(5);
  const sheet = readFileSync(`${folder}/sheets/dee feedback.txt`, 'utf8');
  expect(sheet).toMatch(/8 of 10.*=One <b>typo<\/b>.*NOWHERE/s);
});

test('marks outlast a relaunch and a new download, and stay out of other classes', async ({
  launch,
  write,
}) => {
  const zip = write('submissions.zip', zipOf(classFiles()));
  const first = await launch();
  await check(first, zip, 5);
  await first.button('cy').click();
  await markField(first).fill('9');
  await commentField(first).pressSequentially('Half a sen');
  const closed = first.electron.waitForEvent('close');
  await first.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  // macOS keeps an app with no window running.
  await (process.platform === 'darwin' ? first.close() : closed);

  const app = await launch();
  const cy = rowOf(app, 'cy');
  await app.button('Back to the class submissions.zip').click();
  await expect(cy).toContainText(/9 of 10.*Half a sen/s);
  await expect(cy).not.toContainText(OUTDATED);

  const later = { ...classFiles(), ...handIn('abe'), 'cy/adventure.py': '# mended' };
  await test.step('a late student moves no mark, and a changed hand-in is pointed out', async () => {
    write('submissions.zip', zipOf(later));
    await app.button('Check again').click();
    await expect(rowOf(app, 'abe')).toContainText('7 of 10');
    await expect(cy).toContainText(/9 of 10.*Half a sen.*has changed since/s);
    await answerDialogsWith(app, `${zip}.csv`);
    await answerQuestionsWith(app, 'Cancel');
    await app.button('Export marks…').click();
    await app.button('cy').click();
    await commentField(app).fill('A whole sentence.');
    await app.button('My marking still holds').click();
    await expect(app.page.getByText(OUTDATED)).toBeHidden();
    expect(existsSync(`${zip}.csv`)).toBe(false);
  });
  await test.step('the next assignment at the same path starts with no marks', async () => {
    const next = Object.entries(later).map(([name, text]) => [name, `${text}\n`]);
    write('submissions.zip', zipOf(Object.fromEntries(next)));
    await check(app, zip, 6);
    await expect(cy).toContainText('6.5 of 10');
    await app.button('Start afresh').click();
    await expect(app.button('Use those marks')).toBeHidden();
    await expect(cy).not.toContainText('sentence');
  });
  await test.step('the first under another name is offered its marks', async () => {
    await check(app, write('submissions (1).zip', zipOf(later)), 6);
    await expect(cy).toContainText('6.5 of 10');
    await app.button('Use those marks').click();
    await expect(cy).toContainText(/9 of 10.*A whole sentence/s);
    await expect(cy).not.toContainText(OUTDATED);
  });
});

test('a scheme is edited, shared and kept, and the programs are tested once', async ({
  launch,
  write,
  folder,
}) => {
  const files = { ...classFiles(), 'ann/adventure.py': RIGHT_PROGRAM };
  for (const [name, text] of Object.entries(files)) write(`class/${name}`, text);
  cpSync(`${folder}/class`, `${folder}/other`, { recursive: true });
  // Node runs a file whatever its extension, so the test needs no Python.
  const command = `"${process.execPath}" adventure.py`;
  let app = await launch();
  await check(app, `${folder}/class`, 5);

  await test.step('programs run only once the command is confirmed', async () => {
    await field(app, 'Command').fill(command);
    await answerQuestionsWith(app, 'Cancel', 'Run It');
    await app.button('Test programs…').click();
    await expect(rowOf(app, 'ann')).toContainText('not checked');
    await app.button('Test programs…').click();
    await expect(rowOf(app, 'ann')).toContainText('10 of 10', { timeout: 60_000 });
    await expect(rowOf(app, 'cy')).toContainText('the program stopped without printing');
  });

  await app.button('Scheme…').click();
  await field(app, 'Name').fill('Week 6');
  await field(app, 'Number for At least 12 pages').fill('99');
  await field(app, 'Points for The program plays the story').fill('5');
  await field(app, 'Points for Has START').fill('');
  await field(app, 'No swapped options').uncheck();
  await expect(field(app, 'Points for Has START')).toHaveValue('0.5');
  await app.button('Remove A screenshot').click();
  await app.button('Add a file').click();
  await app.button('Add a file').click();
  await app.button('Remove Another file').first().press('Enter');
  await expect(app.button('Remove Another file')).toBeFocused();
  await field(app, 'File 4').fill('Notes');
  await field(app, 'Names of Notes').fill('notes.md, *.docx');
  await expect(app.page.getByText('Out of 12')).toBeVisible();
  await expectAccessible(app, 'the scheme');
  const shared = path.join(folder, 'week6.json');
  await answerDialogsWith(app, shared);
  await app.button('Save as a file…').click();
  await expect(app.page.getByText('Exported', { exact: true })).toBeVisible();
  await app.close();

  app = await launch();
  await app.button('Back to the class class').click();
  await expect(rowOf(app, 'ann')).toContainText(/10 of 12.*Notes.*12 of 99 pages/s);

  await test.step('a damaged file changes nothing, and a whole one marks another class', async () => {
    await check(app, `${folder}/other`, 5);
    await app.button('Scheme…').click();
    const damaged = readFileSync(shared, 'utf8').replace('"Week 6"', '6');
    await answerDialogsWith(app, write('damaged.json', damaged));
    await app.button('A file…').click();
    await expect(app.page.getByRole('dialog')).toContainText('damaged.json, line 3: "title"');
    await expect(app.button('Undo my changes')).toBeDisabled();
    await app.button('Room adventure').click();
    await expect(field(app, 'File 1')).toHaveValue('The rooms file');
    await app.button('Undo my changes').click();
    await expect(field(app, 'Name')).toHaveValue('Choice story');
    await expect(app.button('Undo my changes')).toBeDisabled();
    await app.page.keyboard.press('Shift+Tab');
    await app.page.keyboard.press('Tab');
    await expect(app.button('Undo my changes')).toBeFocused();
    await answerDialogsWith(app, shared);
    await app.button('A file…').click();
    await expect(field(app, 'Name')).toHaveValue('Week 6');
    await app.button('Done').click();
    await expect(rowOf(app, 'ann')).toContainText(/5 of 12.*5 points not checked/s);
  });
  await test.step("the programs can play the teacher's story", async () => {
    await answerDialogsWith(app, write('mine.txt', CROSSROADS));
    await answerQuestionsWith(app, 'Run It');
    await field(app, 'With my own story').check();
    await field(app, 'Command').fill(command);
    await field(app, 'Command').press('Enter');
    await expect(rowOf(app, 'ann')).toContainText('10 of 12', { timeout: 60_000 });
    await app.button('ann').click();
    await expect(app.region('Points')).toContainText('mine.txt');
  });
});
