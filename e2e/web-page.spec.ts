import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { bundled, expect, test as base } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';
import { BRIDGE, CROSSROADS, DEN, drawing, FERRY, ILLUSTRATED, SHED } from './testing/stories';
import { WITHOUT_GPU } from './testing/wayfork';
import { exportPage, WebPage } from './testing/web-page';
import { startEditing } from './testing/writing';

interface Fixtures {
  web: WebPage;
  /** Writes a story, exports it, opens the page and gives its path. */
  publish: (name: string, story: string | Uint8Array | object, page?: string) => Promise<string>;
}

const test = base.extend<Fixtures>({
  web: async ({ page }, use) => {
    const web = new WebPage(page);
    await use(web);
    expect(web.faults).toEqual([]);
  },
  publish: ({ web, write, folder }, use) =>
    use(async (name, story, page = `${name}.html`) => {
      const file = exportPage(write(name, story), path.join(folder, page));
      await web.open(file);
      return file;
    }),
});

const browser = process.env.WAYFORK_BROWSER;
test.skip(!browser, 'no Chromium or Chrome is installed');
test.use({ launchOptions: { executablePath: browser, args: WITHOUT_GPU }, offline: true });

test('a choice story is won by clicking, with only the tools a page has', async ({
  web,
  publish,
}) => {
  await publish('crossroads.txt', CROSSROADS);
  await expect(web.page).toHaveTitle('Crossroads');
  const tools = await web.page
    .getByRole('banner')
    .getByRole('button')
    .evaluateAll((all) => all.map(({ title }) => title));
  expect(tools).toEqual(['Undo', 'Hint', 'Restart', 'Saves', 'Map', 'Find', 'Appearance']);
  await web.button(/cross the marsh/i).click();
  await web.button('Take back the last move').click();
  await web.button(/walk to the mill/i).click();
  await web.button(/climb to the loft/i).click();
  await expect(web.lastTurn).toContainText('The miller has left you supper.');
  await expect(web.button('Play again')).toBeVisible();
  await expect(web.button('Another story')).toHaveCount(0);
  await web.expectAccessible();
});

test('a room adventure is won by typing, with completion, hints, saves, find and the map', async ({
  web,
  publish,
}) => {
  await publish('shed.json', SHED);

  await test.step('Tab completes a word', async () => {
    await web.box.fill('take lan');
    await web.box.press('Tab');
    await expect(web.box).toHaveValue('take lantern ');
  });

  await test.step('a hint is given', async () => {
    await web.type('hint');
    await expect(web.lastTurn).toContainText('Ask again for the next command.');
  });

  await test.step('quit says that the place is saved', async () => {
    await web.type('take key then quit');
    await expect(web.lastTurn).toContainText('Your place is saved.');
  });

  await test.step('save and restore can be typed', async () => {
    await web.type('n', 'save', 's', 'restore');
    await web.button('Load Save 1').click();
    await expect(web.lastTurn).toContainText('creosote');
  });

  await test.step('the game is won', async () => {
    await web.type('d');
    await expect(web.lastTurn).toContainText('The seed vault is yours.');
    await expect(web.button('Play again')).toBeVisible();
  });

  await test.step('find marks a word', async () => {
    await web.button('Find').click();
    await web.page.getByRole('textbox', { name: 'Find in the transcript' }).fill('creosote');
    await expect(web.transcript.locator('mark')).toHaveText('creosote');
  });

  await test.step('map can be typed', async () => {
    await web.type('map');
    await expect(web.page.getByRole('region', { name: 'Map', exact: true })).toContainText(
      'Garden',
    );
  });
});

test('a world of three files in Windows-1252 goes into the page whole', async ({
  web,
  publish,
  write,
}) => {
  write('HutObjects.txt', Buffer.from('KEY\na caf\xe9 key\nHut\n', 'latin1'));
  write('HutSynonyms.txt', 'SCRAM=OUT\n');
  await publish('HutRooms.txt', 'Hut\nA hut\nIt is warm.\n-----\nOUT: EXIT/KEY\n');
  await expect(web.lastTurn).toContainText('a café key');
  await web.type('take key', 'scram');
  await expect(web.button('Play again')).toBeVisible();
});

test('each story keeps its own place, also after an edit', async ({ web, publish }) => {
  const first = await publish('story.txt', CROSSROADS, 'first.html');
  await web.type('a', 'a');
  await web.button('Appearance').click();
  await web.page.getByRole('radio', { name: 'Dark' }).check();
  await publish('other/story.txt', 'Crossroads\nSTART| START| A gibbet creaks.', 'second.html');
  await expect(web.transcript.getByRole('article')).toHaveText([/A gibbet creaks/]);
  await web.open(first);
  await expect(web.lastTurn).toContainText('supper');
  await expect(web.page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await publish('story.txt', CROSSROADS.replaceAll('LOFT', 'ATTIC'), 'first.html');
  await expect(web.lastTurn).toContainText('the last point that still holds, 1 turn back');
  await expect(web.lastTurn).toContainText('The wheel is still.');
  await publish('den.json', DEN, 'first.html');
  await expect(web.transcript.getByRole('article')).toHaveText([/A lane runs east/]);
  await web.type('d');
  await publish('story.txt', CROSSROADS, 'first.html');
  await expect(web.lastTurn).toContainText('supper');
});

test('a story uploaded again at a new address keeps its place and its saves', async ({
  web,
  publish,
}) => {
  await publish('story.txt', CROSSROADS, 'first.html');
  await web.type('b', 'restart', 'a');
  await publish('story.txt', CROSSROADS.replace('signpost', 'gibbet'), 'second.html');
  await expect(web.lastTurn).toContainText(/still hold.*The wheel is still/s);
  await web.button('Saves').click();
  await expect(web.button('Export save…')).toHaveCount(0);
  await web.button('Load Before a restart, 1 move in').click();
  await expect(web.transcript).toContainText('You sink');
});

test('an older tab follows a newer one, and never writes over its place', async ({
  web,
  publish,
  context,
}) => {
  const file = await publish('crossroads.txt', CROSSROADS);
  const asleep = new WebPage(await context.newPage());
  await asleep.page.addInitScript(() => {
    addEventListener('storage', (event) => event.stopImmediatePropagation());
  });
  await asleep.open(file);
  const newer = new WebPage(await context.newPage());
  await newer.open(file);
  await newer.type('a');
  await expect(web.lastTurn).toContainText('The wheel is still');

  await expect.poll(() => asleep.stored()).toEqual(await newer.stored());
  await asleep.type('b');
  await expect(asleep.page.getByText('You have played on in another tab')).toBeVisible();
  await newer.open(file);
  for (const tab of [asleep, newer]) await expect(tab.lastTurn).toContainText('The wheel is still');
});

test('a damaged save is set aside, and a newer one left alone', async ({ web, publish }) => {
  const file = await publish('crossroads.txt', CROSSROADS);
  await web.type('a', 'a');
  const damaged = await web.editSave('{"index":2', '{"ind');
  await web.open(file);
  await expect(web.alerts).toContainText('Your saved place was damaged');
  await expect(web.lastTurn).toContainText('The wheel is still.');
  expect(Object.values(await web.stored())).toContain(damaged);

  await web.page.evaluate(() => localStorage.clear());
  await web.type('b');
  const newer = await web.editSave('"version":1', '"version":99');
  await web.open(file);
  await web.type('b');
  await expect(web.lastTurn).toContainText('You sink');
  await expect(web.alerts).toContainText('from a newer Wayfork');
  expect(Object.values(await web.stored())).toEqual([newer]);
});

test('full or blocked storage is reported once, and play goes on', async ({ web, publish }) => {
  const file = await publish('crossroads.txt', CROSSROADS);
  await web.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // The next size may fit.
      }
    }
  });
  await web.type('a');
  await expect(web.alerts).toContainText('cannot save your place');
  await web.button('Dismiss').click();
  await web.type('quit');
  await expect(web.lastTurn).toContainText('Your place is not being saved.');
  await expect(web.alerts).toHaveCount(0);
  await web.page.evaluate(() => localStorage.clear());
  await web.type('look');
  await expect(web.page.getByText('Saving works again')).toBeVisible();

  await web.page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  });
  await web.open(file);
  await web.type('b');
  await expect(web.lastTurn).toContainText('You sink');
  await expect(web.alerts).toHaveText([/cannot save your place/]);
});

test('markup in a story stays text', async ({ web, publish }) => {
  const markup =
    '</title></script><!-- <script>document.title = 1</script> <img src=x> &amp; $& -->';
  await publish('markup.json', {
    $story: { title: markup },
    START: { text: markup, adjacent: [{ to: 'END', label: markup }] },
    END: { text: 'Done.' },
  });
  await expect(web.page).toHaveTitle(markup);
  await expect(web.lastTurn).toHaveText(markup);
  await expect(web.page.locator('img')).toHaveCount(0);
  await expect(web.page.locator('script')).toHaveCount(4);
  await web.button(/<img src=x>/).click();
  await expect(web.lastTurn).toContainText('Done.');
});

test('a page draws Markdown, and carries its pictures', async ({ web, publish, write }) => {
  write('art/toll bridge.svg', drawing(1200));
  await publish('toll.json', ILLUSTRATED);
  const picture = web.transcript.getByRole('img');
  await expect(picture).toHaveAttribute('alt', 'A toll bridge');
  await expect(picture).toHaveJSProperty('naturalWidth', 1200);
  await expect(web.transcript.locator('strong')).toHaveText(['three', 'swim']);
  await expect(web.transcript).toContainText('A far shore');
  await web.expectAccessible();
});

test('a page runs Harlowe, and carries the code for that only if its story needs it', async ({
  web,
  publish,
  write,
  folder,
}) => {
  const file = await publish('ferry.html', FERRY, 'page.html');
  await web.type('Sam');
  await web.transcript.getByRole('link', { name: 'purse' }).click();
  await web.transcript.getByRole('link', { name: 'board' }).last().click();
  await expect(web.lastTurn).toContainText('Welcome aboard, Sam.');
  await expect(web.transcript.getByRole('img').first()).toHaveJSProperty('naturalWidth', 300);
  const plain = exportPage(
    write('plain.twee', ':: Start\n//Hello//.'),
    path.join(folder, 'plain.html'),
  );
  expect(statSync(file).size - statSync(plain).size).toBeGreaterThan(30_000);
});

test('a right-to-left story reads so in a page, in Play and in the preview', async ({
  web,
  publish,
  launch,
  folder,
}) => {
  const expectLeftwards = async ({ page }) => {
    await expect(page.getByRole('article').getByText('Sam')).toHaveCSS('direction', 'rtl');
    await expect(page.getByRole('button', { name: 'ب دخول الغابة' })).toHaveCSS('direction', 'rtl');
  };
  await publish('bridge.txt', BRIDGE);
  await expectLeftwards(web);
  const app = await launch(path.join(folder, 'bridge.txt'));
  await expectLeftwards(app);
  await startEditing(app);
  await expectLeftwards(app);
});

test('a page is under 500 kB plus its story, or 510 kB with Harlowe, and carries its policy and licences', ({
  write,
  folder,
}) => {
  const page = path.join(folder, 'page.html');
  for (const story of [
    bundled('the-back-half.json'),
    write('tiny.txt', 'START|| Hello.'),
    write('plain.twee', ':: Start\nHello.'),
  ]) {
    expect(statSync(exportPage(story, page)).size).toBeLessThan(500_000 + statSync(story).size);
  }
  const twine = write('tiny.twee', ':: Start\n(set: $n to 1)You have $n.');
  expect(statSync(exportPage(twine, path.join(folder, 'twine.html'))).size).toBeLessThan(510_000);
  const html = readFileSync(page, 'utf8');
  expect(html).toMatch(
    /content="default-src 'none'; script-src( 'sha256-[^ ]+){2}; style-src 'sha256-/,
  );
  expect(html).toContain('This story needs JavaScript.');
  expect(html).toContain('SIL OPEN FONT LICENSE');
  expect(html).toContain('== svelte ==');
});

test("the app's menu exports a page that plays", async ({ web, launch, write, folder }) => {
  const app = await launch(write('crossroads.txt', CROSSROADS));
  const file = path.join(folder, 'for a friend.html');
  await answerDialogsWith(app, file);
  await app.chooseFromMenu('Publish…');
  await app.button('Publish…').click();
  await expect(app.page.getByText('Exported')).toBeVisible();
  await web.open(file);
  await expect(web.lastTurn).toContainText('A signpost leans');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a monster map is won by tapping', async ({ web, publish }) => {
    const hero = { ...DEN.$story.hero, damage: [6, 6] };
    await publish('den.json', { ...DEN, $story: { ...DEN.$story, hero } });
    await web.tap(web.button(/East/));
    await web.expectFitsPhone();
    await web.expectAccessible();
    const fight = web.page.getByRole('group', { name: 'Fight' });
    await web.tap(fight.getByRole('button', { name: 'Fight' }));
    await expect(web.lastTurn).toContainText('The badger has 6/12 hp.');
    await web.tap(fight.getByRole('button', { name: 'Fight' }));
    await expect(web.lastTurn).toContainText('You defeat the badger');
    await web.tap(web.button(/East/));
    await expect(web.lastTurn).toContainText('The kettle is on.');
    await expect(web.button('Play again')).toBeVisible();
    await expect(web.box).not.toBeFocused();
  });

  test('things, rewind and the map are in reach, without the keyboard', async ({
    web,
    publish,
  }) => {
    await publish('shed.json', SHED);
    await web.expectFitsPhone();
    await web.tap(web.button(/^Here/));
    await web.tap(web.button('Take key'));
    await web.tap(web.button(/^Inventory/));
    await expect(web.button('Drop key')).toBeVisible();
    await web.expectFitsPhone();
    await web.tap(web.button('Rewind to turn 0'));
    await web.tap(web.button('Rewind'));
    await expect(web.page.getByRole('complementary')).toContainText('You are empty-handed.');
    await web.tap(web.button('Map'));
    await expect(web.page.getByRole('region', { name: 'Map' })).toContainText('Garden');

    await publish('crossroads.txt', CROSSROADS);
    await web.tap(web.button(/walk to the mill/i));
    await expect(web.lastTurn).toContainText('The wheel is still.');
    await expect(web.box).not.toBeFocused();
    await web.expectFitsPhone();
    await web.tap(web.box);
    await expect(web.box).toBeFocused();
  });
});
