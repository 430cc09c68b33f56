import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expectAccessible } from './testing/accessibility';
import { bundled, expect, test } from './testing/app';
import { answerDialogsWith, answerQuestionsWith, answerRealQuestion } from './testing/dialogs';
import { CROSSROADS } from './testing/stories';
import { enter, showText, startEditing, textArea } from './testing/writing';

const read = (file: string) => readFileSync(file, 'utf8');

test('the preview replays the author’s moves after each edit, and says where they stop', async ({
  launch,
  write,
}) => {
  const app = await launch(write('crossroads.txt', CROSSROADS));
  await startEditing(app);
  await app.choices.first().click();
  await expect(app.region('State of the game')).toContainText('MILL');
  await enter(app, 'a', CROSSROADS.replace('is still', 'is turning'));
  await expect(app.lastTurn).toContainText('The wheel is turning');
  await expect(textArea(app)).toBeFocused();

  await enter(app, 'a', CROSSROADS.replace('MILL, MARSH', 'LOFT, MARSH'));
  await expect(app.page.getByText(/^Stopped at START after 0 of your 1 move/)).toBeVisible();
  await expectAccessible(app, 'the Write screen');
  await app.page.keyboard.press('ArrowUp');
  await expect(app.button('Play from here')).toHaveAttribute('title', 'LOFT');
  await app.button('Play from here').click();
  await expect(app.lastTurn).toContainText('The miller has left you supper.');
  await expect(app.page.getByText(/^Came to LOFT in 1 move/)).toBeVisible();

  await enter(app, 'a', '{ "START": ');
  await expect(app.page.getByText('last version that could')).toBeVisible();
  await app.button(/^Problems/).click();
  await expect(app.region('Problems and endings')).toContainText('not valid JSON');
  await expectAccessible(app, 'the list of problems');
});

test('a story that loops with no choice leaves the editor working, and a crash loses no text', async ({
  launch,
  write,
  profile,
}) => {
  const story = write('loop.json', { START: { text: 'Still.' } });
  const loop = JSON.stringify({
    START: { text: 'Round.', adjacent: [{ verb: 'forced', to: 'START' }] },
  });
  const first = await launch(story);
  await startEditing(first);
  await enter(first, 'a', loop);
  await first.button(/^Problems/).click();
  await expect(first.region('Problems and endings')).toContainText('loop');
  await enter(first, 'End', ' // unsaved');
  const drafts = () =>
    readdirSync(`${profile}/drafts`).map((name) => read(`${profile}/drafts/${name}`));
  await expect(async () => expect(drafts().join()).toContain('// unsaved')).toPass();
  await first.kill();

  const app = await launch(story);
  await expect(textArea(app)).toHaveText(`${loop} // unsaved`);
  expect(read(story)).toContain('Still.');
  await app.chooseFromMenu('Save');
  await expect.poll(() => read(story)).toBe(`${loop} // unsaved`);
});

test('killed while saving, the app leaves the old file or the new one', async ({
  launch,
  write,
}) => {
  const before = `${CROSSROADS}${'More of the loft.\n'.repeat(20_000)}`;
  const story = write('long.txt', before);
  const app = await launch(story);
  await startEditing(app);
  await app.page.evaluate(() => {
    const saveAgain = async () => {
      await window.wayfork.request('edit', {
        part: 'main',
        revision: 0,
        changes: [{ from: 0, to: 0, insert: '!' }],
      });
      await window.wayfork.request('saveStory');
      void saveAgain();
    };
    void saveAgain();
  });
  // Whatever another program reads at any moment is what a kill at that moment would leave.
  const isWhole = (text: string) => text.replace(/^!*/, '') === before;
  for (let text = ''; !text.startsWith('!!!!!!!!');)
    expect(isWhole((text = read(story)))).toBe(true);
  await app.kill();
  expect(isWhole(read(story))).toBe(true);
});

test('closing asks first', async ({ launch, write }) => {
  test.skip(process.platform !== 'linux', 'the question is answered through X11');
  const story = write('crossroads.txt', CROSSROADS);
  const app = await launch(story);
  const closeWindow = () =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await startEditing(app);
  await enter(app, 'Home', 'The ');
  await expect(app.page).toHaveTitle('• crossroads.txt – Wayfork');
  await closeWindow();
  await answerRealQuestion('Escape');
  await expect(textArea(app)).toContainText('The Crossroads');

  const closed = app.electron.waitForEvent('close');
  await closeWindow();
  await answerRealQuestion('Return');
  await closed;
  expect(read(story)).toBe(`The ${CROSSROADS}`);
});

test('a save in another editor reloads Play and Write, and a clash loses neither side', async ({
  launch,
  write,
  folder,
}) => {
  const saveElsewhere = (wheel: string) =>
    write('crossroads.txt', CROSSROADS.replace('is still', wheel));
  const app = await launch(saveElsewhere('is still'));
  await app.type('a');
  saveElsewhere('creaks');
  await expect(app.lastTurn).toContainText('The wheel creaks');
  write('crossroads.txt', CROSSROADS.slice(0, 120));
  await expect(app.page.getByText('last good version')).toBeVisible();
  await app.type('a');
  await expect(app.lastTurn).toContainText('supper');

  await startEditing(app);
  saveElsewhere('hums');
  await expect(textArea(app)).toContainText('The wheel hums');
  await enter(app, 'Home', 'My ');
  await answerQuestionsWith(app, 'Decide Later', 'Keep Mine');
  saveElsewhere('sings');
  await expect(app.page.getByRole('alert')).toContainText('changed by another program');
  await expectAccessible(app, 'a conflict that was put off');
  await app.button('Decide…').click();
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  await expect(app.page.getByText('Both versions are safe')).toBeVisible();
  expect(read(`${folder}/crossroads (changed elsewhere).txt`)).toContain('sings');
  await app.button('Save').click();
  await expect.poll(() => read(`${folder}/crossroads.txt`)).toMatch(/^My Crossroads[^]*hums/);
});

test('a world’s file that is made later opens in its tab, and is saved again if emptied', async ({
  launch,
  write,
}) => {
  const key = 'KEY\na brass key\n1\n';
  const app = await launch(write('OldRooms.txt', '1\nHall\nA hall.\n-----\nNORTH 1\n'));
  await startEditing(app);
  const items = write('OldItems.txt', key);
  await app.page.getByRole('tab', { name: 'OldItems.txt' }).click();
  await expect(textArea(app)).toContainText('a brass key');

  write('OldItems.txt', '');
  await expect(app.page.getByRole('alert')).toContainText('OldItems.txt was emptied');
  await expect(app.page.getByText('Not saved')).toBeVisible();
  await app.button('Save').click();
  await expect(app.page.getByText('Saved', { exact: true })).toBeVisible();
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  expect(read(items)).toBe(key);
});

test('a bundled story is edited as a copy, and converts only to what can hold it', async ({
  launch,
  folder,
}) => {
  const original = read(bundled('spring-cleaning.json'));
  const app = await launch(bundled('spring-cleaning.json'));
  await answerDialogsWith(app, `${folder}/mine`);
  await startEditing(app);
  await enter(app, 'Home', '// Mine\n');
  await app.button('Save').click();
  await expect.poll(() => read(`${folder}/mine.json`)).toBe(`// Mine\n${original}`);
  expect(read(bundled('spring-cleaning.json'))).toBe(original);

  await answerDialogsWith(app, `${folder}/out.twee`);
  await app.chooseFromMenu('Twee 3…');
  await expect(app.page.getByRole('alert')).toContainText(/Nothing was written.*item/s);
  expect(existsSync(`${folder}/out.twee`)).toBe(false);

  await app.drop(bundled('the-night-ferry.txt'));
  await expect(app.page).toHaveTitle(/Night Ferry/);
  await app.chooseFromMenu('Twee 3…');
  await expect(app.page.getByText('Exported')).toBeVisible();
  await expect(app.page.getByText('Nothing was written')).toHaveCount(0);
  expect(read(`${folder}/out.twee`)).toContain(':: SALOON');
});

test('a new story is written, mended, sent as a web page and found in the library', async ({
  launch,
  folder,
}) => {
  const pages = Array.from({ length: 10 }, (_, at) => `P${at}| P${at + 1}| Stair ${at}.`);
  const story = [
    'The Tower',
    'START| P0, TPO| Do you a) climb or b) fly?',
    ...pages,
    'P10|| The top.',
  ];
  const app = await launch();
  await answerDialogsWith(app, `${folder}/tower.txt`);
  await app.button('Write a new story…').click();
  await app.button(/^Choice story Pages/).click();
  await showText(app);
  await enter(app, 'a', story.join('\n'));
  await app.button('Problems 1').click();
  await expect(app.region('Problems and endings')).toContainText(/line 2.*"TPO"/s);
  await app.button('Create TPO').click();
  await expect(textArea(app)).toBeFocused();
  await app.page.keyboard.type('You soar.');
  await app.page.keyboard.press('ControlOrMeta+z');
  await app.chooseFromMenu('Redo');
  await expect(app.region('Problems and endings')).toContainText(
    /None were found.*TPO.*Can be reached/s,
  );
  await app.button('Save').click();
  await expect.poll(() => read(`${folder}/tower.txt`)).toContain('You soar.');

  await answerDialogsWith(app, `${folder}/tower.html`);
  await app.button('Publish…').click();
  await app.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Publish/ })
    .click();
  await expect(app.page.getByText('Exported')).toBeVisible();
  expect(read(`${folder}/tower.html`)).toContain('<title>The Tower');
  await app.button('Library').click();
  await expect(app.region('Recent stories')).toContainText(/The Tower.*13 pages/s);
});

test('a file dropped on the editor is opened after asking, and never pasted in', async ({
  launch,
  write,
}) => {
  const story = write('crossroads.txt', CROSSROADS);
  const app = await launch(story);
  await startEditing(app);
  await enter(app, 'Home', 'The ');
  await answerQuestionsWith(app, 'Cancel', 'Save');
  const other = write('other.txt', 'START|| Elsewhere.');
  await app.drop(other);
  await enter(app, 'Home', 'At ');
  await app.drop(other);
  await expect(app.page).toHaveTitle('other – Wayfork');
  expect(read(story)).toBe(`At The ${CROSSROADS}`);
});
