import { readFileSync, rmSync } from 'node:fs';
import { draftsOnDisk } from './nothing-lost/disk';
import { expect, test, type Wayfork } from './testing/app';
import { enter, showText, startEditing, textArea } from './testing/writing';

const MAIN = ':: StoryTitle\nThe Old House\n\n:: StoryData\n{"format":"Harlowe"}\n\n';
const START = ':: Start\nA trapdoor. [[Go down->Cellar]]\n';
const CELLAR = ':: Cellar\nJars, all empty. [[Look closer->Shelf]]\n';
const SHELF = ':: Shelf\nDust.\n';

const read = (file: string) => readFileSync(file, 'utf8');
const tab = ({ page }: Wayfork, name: string) => page.getByRole('tab', { name });
const shownTab = ({ page }: Wayfork) =>
  page.getByRole('tablist', { name: 'Files' }).getByRole('tab', { selected: true });

test('a project plays as one story from any of its files', async ({ launch, write }) => {
  const main = write('house/main.twee', MAIN + START);
  const cellar = write('house/acts/cellar.twee', CELLAR);
  write('house/acts/shelf.twee', SHELF);
  const app = await launch(cellar);
  await app.type('a');
  await expect(app.lastTurn).toContainText('Jars, all empty');

  await test.step('a change to any file is played', async () => {
    write('house/acts/cellar.twee', CELLAR.replace('Look closer', 'Peer'));
    await expect(app.choices).toContainText('Peer');
  });
  await test.step('it has one card and one place', async () => {
    await app.chooseFromMenu('Library');
    await app.drop(main);
    await expect(app.choices).toContainText('Peer');
    await app.chooseFromMenu('Library');
    await expect(app.page.getByRole('heading', { name: /Old House|cellar/ })).toHaveCount(1);
  });
});

test('games that were saved in single files go on once those are a project', async ({
  launch,
  write,
}) => {
  const start = write('house/start.twee', `${START}\n:: Cellar\nSteps. [[Deeper->Vault]]\n`);
  const vault = write(
    'house/vault.twee',
    ':: Vault\n[[Open the chest->Gold]]\n\n:: Gold\nCoins. [[Count->Vault]]\n',
  );
  const app = await launch(start);
  await app.type('a');
  await app.drop(vault);
  await expect(app.choices).toContainText('Open the chest');
  await app.type('a');
  await app.chooseFromMenu('Library');
  const main = write('house/main.twee', MAIN);

  await app.drop(main);
  await expect(app.page).toHaveTitle(/Old House/);
  await expect(app.choices).toContainText('Deeper');
  await app.drop(vault);
  await expect(app.choices).toContainText('Count');
  await expect(app.page.getByText('vault.twee is part of a larger story')).toBeVisible();
});

test('a project is edited with a tab for each file', async ({ launch, write, profile }) => {
  const main = write('house/main.twee', MAIN + START);
  const cellar = write('house/acts/cellar.twee', CELLAR);
  const shelf = write('house/acts/shelf.twee', SHELF);
  for (let at = 1; at <= 9; at++)
    write(`house/acts/chapter-${at}.twee`, `:: Room ${at}\n[[Back->Start]]\n`);
  let app = await launch(shelf);
  await startEditing(app);

  await test.step('Go to finds a page in another file', async () => {
    await app.resize(640, 480);
    await app.button(/^Go to/).click();
    await app.page.keyboard.type('Shelf');
    await app.page.keyboard.press('Enter');
    await expect(shownTab(app)).toContainText('acts/shelf.twee');
    await expect(shownTab(app)).toBeInViewport({ ratio: 1 });
    await app.resize(1200, 800);
  });
  await test.step('Rename changes every file, and Create adds to the one that links', async () => {
    await app.page.keyboard.press('F2');
    await app.page.keyboard.type('Rack');
    await app.page.keyboard.press('Enter');
    await expect(app.page.getByText('in 2 files')).toBeVisible();
    await enter(app, 'End', '[[Crack]]');
    await tab(app, 'main.twee').click();
    await app.button(/^Problems/).click();
    await app.button('Create Crack').click();
    await expect(shownTab(app)).toContainText('acts/shelf.twee');
    await expect(textArea(app)).toContainText(':: Crack');
  });
  await test.step('the canvas leads to the right file', async () => {
    await app.button('Canvas').click();
    await app.page.locator('[data-vertex="Cellar"]').click();
    await showText(app);
    await expect(shownTab(app)).toContainText('acts/cellar.twee');
  });
  await test.step('unsaved writing outlasts a crash, and the loss of its file', async () => {
    await expect.poll(() => draftsOnDisk(profile).join()).toContain(':: Crack');
    await app.kill();
    rmSync(shelf);
    app = await launch();
    await expect(app.page.getByRole('alert')).toContainText('acts/shelf.twee');
    await app.button('Save').click();
    await expect(app.page.getByText('Saved', { exact: true })).toBeVisible();
    expect(read(shelf)).toMatch(/^:: Rack\nDust.\n\[\[Crack\]\]\n+:: Crack\n/);
    expect([read(main), read(cellar)]).toEqual([MAIN + START, CELLAR.replace('Shelf', 'Rack')]);
  });
  await test.step('a file that is made elsewhere gets a tab', async () => {
    write('house/look/style.twee', ':: Look [stylesheet]\nbody {}\n');
    await expect(tab(app, 'look/style.twee')).toHaveCount(1);
  });
});
