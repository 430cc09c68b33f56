import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './testing/app';
import { answerDialogsWith, answerQuestionsWith } from './testing/dialogs';
import { enter, saved, textArea } from './testing/writing';

const lineOf = (app, heading: string) =>
  app.region('Checklist').getByRole('listitem').filter({ hasText: heading });

const MORE_PAGES = `
ONE| TWO, THREE| Do you a) wait or b) run?
TWO| FOUR, FIVE| Do you a) sing or b) hum?
THREE|| The end.
FOUR|| The end.
FIVE|| The end.
SIX|| The end.
`;

const GAME = `
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
const pages = JSON.parse(readFileSync('story.json', 'utf8'));
let page = pages.START;
console.log(page.text);
for await (const letter of createInterface({ input: process.stdin })) {
  page = pages[page.adjacent[letter.charCodeAt(0) - 97]];
  console.log(page.text);
  if (page.adjacent.length === 0) process.exit();
}
`;

test('a student goes from the template to a finished checklist', async ({ launch, folder }) => {
  const app = await launch();
  const read = (name: string) => readFileSync(`${folder}/work/${name}`, 'utf8');
  const copies = lineOf(app, 'Pipe and JSON agree');

  await test.step('the template comes with its copy and its checklist', async () => {
    await answerDialogsWith(app, `${folder}/work/story.txt`);
    await app.button('Write a new story…').click();
    await app.button(/^Choice story assignment/).click();
    await expect(lineOf(app, 'At least 12 pages')).toContainText('5 of 12 pages');
    await expect(copies).toContainText('It agrees with story.json');
    expect(Object.keys(JSON.parse(read('story.json')))).toHaveLength(5);
  });

  await test.step('a line leads to its fix, and the list follows the typing', async () => {
    await app.button('Add a choice to "START"').click();
    await expect(lineOf(app, 'A page with 3 links')).toContainText('"START" has 3 links');
    await expect(textArea(app)).toBeFocused();
    await app.page.keyboard.insertText('You go home.\nThe end.');
    const loads = lineOf(app, 'loader takes it');
    await expect(loads).toContainText('a page must be one line');
    await loads.getByRole('button', { name: /^Line/ }).click();
    await expect(textArea(app)).toBeFocused();
    await app.page.keyboard.press('Backspace');
    await expect(loads).toContainText('The loader can play it');
    await enter(app, 'End', MORE_PAGES);
    await expect(copies).toContainText('story.json is out of date');
    await app.button('Rewrite story.json').click();
    await expect(copies).toContainText('It agrees');
    expect(read('story.txt')).toContain('SIX||');
  });

  await test.step('bonus work in the copy is never lost', async () => {
    const bonus = read('story.json').replace('"adjacent"', '"items": ["broom"], "adjacent"');
    writeFileSync(`${folder}/work/story.json`, bonus);
    await enter(app, 'End', 'SEVEN|| The end.\n');
    await answerQuestionsWith(app, 'Keep It as story_bonus.json');
    await expect(copies).toContainText('SEVEN');
    await app.button('Rewrite story.json').click();
    await expect(copies).toContainText('It agrees');
    expect(read('story_bonus.json')).toBe(bonus);
  });

  await test.step('the files to hand in finish the list', async () => {
    await lineOf(app, 'A screenshot').getByRole('button', { name: 'How?' }).click();
    await expect(app.page.getByRole('heading', { name: 'What to hand in' })).toBeInViewport();
    await app.page.keyboard.press('Escape');
    for (const name of ['adventure.py', 'game.png']) writeFileSync(`${folder}/work/${name}`, '#');
    await enter(app, 'End', '\n');
    await expect(app.region('Checklist')).toContainText('Everything on this list is done');
  });

  await test.step('a program plays the copy that the button wrote', async () => {
    writeFileSync(`${folder}/work/game.mjs`, GAME);
    await answerQuestionsWith(app, 'Run It');
    await app.page.getByLabel('To test your program').fill(`"${process.execPath}" game.mjs`);
    await app.button('Test my program').click();
    await expect(app.region('Checklist')).toContainText('Passed.', { timeout: 60_000 });
  });
});

test('any story can have a checklist, in its report and then in the editor', async ({
  launch,
  folder,
}) => {
  const [story, copy, scheme] = ['mine.txt', 'mine.json', 'scheme.json'].map(
    (name) => `${folder}/${name}`,
  );
  writeFileSync(story, '\ufeffSTART| END| a) Go\nEND|| Gone. | \n');
  const app = await launch();
  const choice = app.page.getByLabel('Marking scheme');

  await test.step('the report writes the copy', async () => {
    await answerDialogsWith(app, story);
    await app.chooseFromMenu('Check a Story…');
    await expect(app.region('Report')).toContainText(/in 2 pages.*Marking scheme/s);
    await choice.selectOption('Choice story');
    await expect(lineOf(app, 'Pipe and JSON agree')).toContainText('No JSON copy yet');
    await app.button('Write mine.json').click();
    await expect(lineOf(app, 'Pipe and JSON agree')).toContainText('It agrees');
  });

  await test.step('a story that has a scheme opens with its list', async () => {
    await app.button('Library').click();
    await app.chooseFromMenu('Check a Story…');
    await expect(app.region('Report')).toContainText(/still to do.*in 2 pages/s);
  });

  await test.step('a line in the report opens the editor there', async () => {
    await app.button('Line 2').click();
    await expect(textArea(app)).toBeFocused();
    for (const key of ['End', 'Backspace', 'Backspace', 'Backspace'])
      await app.page.keyboard.press(key);
    await expect(app.button('Line 2')).toHaveCount(0);
  });

  await test.step('the editor has the same scheme, and takes out a byte order mark', async () => {
    await app.button('Line 1').click();
    await expect(textArea(app)).toBeFocused();
    await app.button('Save as plain UTF-8').click();
    await expect(lineOf(app, 'loader takes it')).toContainText('The loader can play it');
    expect(readFileSync(story, 'utf8')).toBe('START| END| a) Go\nEND|| Gone.\n');
  });

  await test.step('a copy that was changed by hand is kept', async () => {
    const byHand = readFileSync(copy, 'utf8').replace('Gone.', 'My own words.');
    writeFileSync(copy, byHand);
    await enter(app, 'Home', 'A title\n');
    await answerQuestionsWith(app, 'Keep It as mine (old).json');
    await app.button('Rewrite mine.json').click();
    await expect(app.page.getByText('Left out: the title.')).toBeVisible();
    expect(readFileSync(`${folder}/mine (old).json`, 'utf8')).toBe(byHand);
  });

  await test.step('Export names --plain, and offers it', async () => {
    await answerDialogsWith(app, `${folder}/out.json`);
    await app.chooseFromMenu('JSON…');
    await expect(app.page.getByText('convert --plain')).toBeVisible();
    await app.button('Export…').click();
    await app.button(/^Plain JSON/).click();
    await expect
      .poll(() => readFileSync(`${folder}/out.json`, 'utf8'))
      .toBe(readFileSync(copy, 'utf8'));
  });

  await test.step("the teacher's scheme is read, and a damaged one names its line", async () => {
    const rules = [{ rule: 'twelve-vertices', number: 4, points: 1 }];
    writeFileSync(scheme, JSON.stringify({ wayforkScheme: 1, title: 'Week 3', files: [], rules }));
    await answerDialogsWith(app, scheme);
    await choice.selectOption('file');
    await expect(app.region('Checklist')).toContainText('2 of 4 pages');
    writeFileSync(scheme, '{\n"wayforkScheme": 1\n"title": "x" }');
    await enter(app, 'End', '\n');
    await expect(app.region('Checklist')).toContainText('scheme.json, line 3');
  });

  await test.step('a page whose text is cleared on its card keeps its "text"', async () => {
    await app.button('Save').click();
    await expect(app.page.getByText('Saved', { exact: true })).toBeVisible();
    await answerDialogsWith(app, copy);
    await app.chooseFromMenu('Open in the Editor…');
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('mine.json');
    await app.button('Go to page').click();
    await app.page.getByRole('combobox', { name: 'Go to page' }).fill('END');
    await app.page.keyboard.press('Enter');
    await app.button('Card').click();
    const words = app.region('Card').getByRole('textbox', { name: 'Text', exact: true });
    await expect(words).toHaveText('Gone.');
    await words.press('ControlOrMeta+a');
    await words.press('Backspace');
    expect(JSON.parse(await saved(app, copy)).END).toEqual({ adjacent: [], text: '' });
  });
});
