import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expectAccessible } from './testing/accessibility';
import { expect, test, type Wayfork } from './testing/app';
import { openCanvas } from './testing/canvas';
import { answerDialogsWith } from './testing/dialogs';
import { enter, saved, showText } from './testing/writing';

const WELL = {
  $story: { title: 'Rope & <Bucket>' },
  START: {
    text: 'A well stands in the yard.',
    items: ['rope'],
    adjacent: [
      { to: '__proto__', label: 'Climb down', if: 'has rope' },
      { to: 'SHAFT', label: 'Jump' },
      { to: 'BARN', label: 'Try the barn' },
    ],
  },
  ['__proto__']: { text: 'The water is </svg> sweet.', ending: 'win' },
  SHAFT: { text: 'The walls are sheer.', adjacent: ['SHAFT'] },
  'THE "ATTIC"': { text: 'Nobody comes here.', adjacent: ['START'] },
};

const PAIR = {
  $story: { title: 'Pair' },
  START: { text: 'A gate.', adjacent: ['END'] },
  END: { text: 'Home.' },
};

/** Types in the card of the page that has just been added, and gives that page's name. */
async function writeNewPage({ page }: Wayfork, text: string) {
  await expect(page.locator('.story-card .cm-content:focus')).toHaveCount(1);
  await page.keyboard.type(text);
  const card = page.locator('[data-vertex].selected');
  await expect(card).toContainText(text);
  await page.keyboard.press('Escape');
  return card.getAttribute('data-vertex');
}

test('the canvas shows what the checker knows, and is exported', async ({
  launch,
  write,
  folder,
}) => {
  const app = await launch(write('well.json', WELL));
  const { page } = app;
  const canvas = await openCanvas(app);

  await test.step('marks and conditions', async () => {
    const marks = { START: /Start\s*Trap/, BARN: 'Missing', 'THE "ATTIC"': 'Unreachable' };
    for (const [name, mark] of Object.entries(marks))
      await expect(canvas.node(name)).toContainText(mark);
    await expect(canvas.surface).toContainText(/Climb down\s*if has rope/);
  });

  await test.step('choosing an ending lights the way to it', async () => {
    await canvas.node('__proto__').click();
    await expect(page.getByText('The way to "__proto__" is lit: 2 pages.')).toBeVisible();
    await expect(canvas.link('START', '__proto__').locator('.isLit')).toHaveCount(1);
    await expect(canvas.surface.locator('.isLit')).toHaveCount(3);
    await expectAccessible(app, 'The canvas');
  });

  await test.step('export', async () => {
    const file = path.join(folder, 'well.svg');
    await answerDialogsWith(app, file);
    await app.button('Export as SVG').click();
    await expect.poll(() => existsSync(file)).toBe(true);
    const svg = readFileSync(file, 'utf8');
    const parsed = await page.evaluate((text) => {
      const root = new DOMParser().parseFromString(text, 'image/svg+xml');
      const count = (selector: string) => root.querySelectorAll(selector).length;
      return { faults: count('parsererror'), title: root.title, nodes: count('[data-vertex]') };
    }, svg);
    expect(parsed).toEqual({ faults: 0, title: 'Rope & <Bucket>', nodes: 5 });
    expect(svg).not.toMatch(/(fill|stroke)="(?!#|none)/);
  });

  await test.step('one click creates a missing page, where its ghost was', async () => {
    const before = await canvas.node('BARN').boundingBox();
    await canvas.node('BARN').click();
    await expect(canvas.node('BARN')).toContainText('Unwritten');
    expect(await writeNewPage(app, 'Hay.')).toBe('BARN');
    expect(await canvas.node('BARN').boundingBox()).toEqual(before);
  });

  await test.step('a text that cannot be read is not edited', async () => {
    await showText(app);
    await enter(app, 'Home', '{{');
    await page.keyboard.press('ControlOrMeta+t');
    await expect(page.getByText('This is the last version that could be read.')).toBeVisible();
    await canvas.node('SHAFT').click();
    await page.keyboard.press('Delete');
    await expect(app.button('Delete')).toBeDisabled();
    await expect(canvas.nodes).toHaveCount(5);
  });
});

test('pages are added, linked, moved and deleted by pointing', async ({ launch, write }) => {
  const file = write('pair.json', PAIR);
  const app = await launch(file);
  const { page } = app;
  const canvas = await openCanvas(app);
  const start = await canvas.node('START').boundingBox();
  let [loose, linked] = ['', ''];
  await expect(page.getByText('Double-click to add a page.')).toBeVisible();

  await test.step('a double click adds a page there, and nothing jumps', async () => {
    const { x, y } = await canvas.beside('START', -260, 0);
    await page.mouse.dblclick(x, y);
    loose = await writeNewPage(app, 'A stile.');
    expect(Math.abs((await canvas.beside(loose, 0, 0)).x - x)).toBeLessThan(12);
    expect(await canvas.node('START').boundingBox()).toEqual(start);
  });

  await test.step('a drag from the handle links, to a page or to a new one', async () => {
    await canvas.dragLink('START', canvas.node(loose));
    await expect(canvas.link('START', loose)).toHaveCount(1);
    await canvas.dragLink('START', canvas.node('END'));
    await expect(page.getByText('Added another link from "START" to "END".')).toBeVisible();
    await canvas.dragLink(loose, await canvas.beside(loose, 0, 190));
    linked = await writeNewPage(app, 'A field.');
    await expect(canvas.link(loose, linked)).toHaveCount(1);
  });

  await test.step('several pages are dragged at once, and undo puts them back', async () => {
    await canvas.node('START').click();
    await canvas.node('END').click({ modifiers: ['Shift'] });
    await expect(canvas.selected).toHaveCount(2);
    await canvas.drag(canvas.node('END'), await canvas.beside('END', 144, 0));
    const shift = async () => (await canvas.node('START').boundingBox()).x - start.x;
    expect(JSON.parse(await saved(app, file)).$layout).toHaveProperty('END');
    expect(await shift()).toBeGreaterThan(100);
    await canvas.surface.press('ControlOrMeta+z');
    await expect.poll(shift).toBe(0);
  });

  await test.step('a link is selected and deleted', async () => {
    const { x, y } = await canvas.beside(loose, 0, 96);
    await page.mouse.click(x, y);
    await app.button('Delete').click();
    await expect(canvas.link(loose, linked)).toHaveCount(0);
  });

  await test.step('a box selects pages, and Delete takes the links to them too', async () => {
    await page.keyboard.down('Shift');
    await canvas.drag(await canvas.beside(loose, 0, -80), await canvas.beside(linked, 110, 70));
    await page.keyboard.up('Shift');
    await expect(canvas.selected).toHaveCount(2);
    await page.keyboard.press('Delete');
    await expect(canvas.nodes).toHaveCount(2);
    await expect(page.getByRole('status').filter({ hasText: /1 link/ })).toBeVisible();
  });

  await test.step('Duplicate, Start here and Tidy', async () => {
    await canvas.node('START').click();
    await app.button('Duplicate').click();
    const copy = await writeNewPage(app, 'Again. ');
    await app.button('Start here').click();
    await expect(canvas.node(copy).locator('.marks')).toContainText('Start');
    await canvas.drag(canvas.node('END'), await canvas.beside(copy, 0, -130));
    await app.button('Tidy').click();
    const top = async (name: string) => (await canvas.node(name).boundingBox()).y;
    await expect.poll(async () => (await top('END')) - (await top(copy))).toBeGreaterThan(100);
  });
});

test('rooms and a map are built by keys and by pointing', async ({ launch, write }) => {
  const file = write('rooms.json', {
    START: { text: 'Hall.', adjacent: [{ verb: 'south', to: 'YARD' }] },
    YARD: { text: 'Yard.', adjacent: [{ verb: 'north', to: 'START' }] },
  });
  const app = await launch(file);
  const { keyboard } = app.page;
  const canvas = await openCanvas(app);

  await test.step('a compass point makes the passage and its way back', async () => {
    await canvas.dragLink('START', await canvas.beside('START', 264, 0), 'east');
    const name = await writeNewPage(app, 'Shed.');
    expect(JSON.parse(await saved(app, file))[name].adjacent).toEqual([
      { verb: 'west', to: 'START' },
    ]);
  });

  await test.step('the keyboard selects, moves, links and deletes', async () => {
    await canvas.surface.focus();
    for (const key of ['ArrowLeft', 'ArrowDown']) await keyboard.press(key);
    await expect(canvas.selected).toHaveAttribute('data-vertex', 'YARD');
    const { x } = await canvas.selected.boundingBox();
    for (let step = 0; step < 2; step++) await keyboard.press('Shift+ArrowRight');
    await expect.poll(async () => (await canvas.selected.boundingBox()).x).toBe(x + 48);
    await keyboard.press('ControlOrMeta+Enter');
    await expect(app.page.getByLabel('Direction')).toBeFocused();
    await expectAccessible(app, 'The dialog for a link');
    for (const key of ['w', 'Tab', 'Tab', 'Enter']) await keyboard.press(key);
    const name = await writeNewPage(app, 'Pond.');
    for (const key of ['ControlOrMeta+j', 'u', 'Tab', 'S', 'Tab', 'Enter'])
      await keyboard.press(key);
    await expect(canvas.link('START', name)).toHaveCount(1);
    for (const key of ['Space', 'Delete']) await keyboard.press(key);
    await expect(canvas.link(name, 'YARD')).toHaveCount(0);
    await keyboard.press('Delete');
    await expect(canvas.node(name)).toHaveCount(0);
    await keyboard.press('ControlOrMeta+z');
    await expect(canvas.node(name)).toHaveCount(1);
    await saved(app, file);
  });

  await test.step('an empty cell becomes a scene', async () => {
    const map = write('map.json', { $map: [['START']], START: { text: 'Moor.' } });
    await app.drop(map);
    await openCanvas(app);
    const before = await canvas.node('START').boundingBox();
    await canvas.node(' Row 1, column 0').click();
    const west = await writeNewPage(app, 'Bog.');
    expect(await canvas.node('START').boundingBox()).toEqual(before);
    for (const key of ['ArrowUp', 'Enter']) await keyboard.press(key);
    const north = await writeNewPage(app, 'Tor.');
    const { $map } = JSON.parse(await saved(app, map));
    expect([$map[0][0], $map[1]]).toEqual([north, [west, 'START']]);
  });
});

test('a room that is first drawn from afar still has its compass points', async ({
  launch,
  write,
}) => {
  const room = (n: number) => ({ text: 'Bare.', adjacent: [{ verb: 'south', to: `R${n + 1}` }] });
  const rooms = Array.from({ length: 10 }, (_, n) => [`R${n}`, room(n)]);
  const file = write('shaft.json', { ...Object.fromEntries(rooms), R10: { text: 'Sump.' } });
  const app = await launch(file);
  const canvas = await openCanvas(app);
  await expect(canvas.node('R8')).toHaveCount(0);
  await app.button('Fit the whole story').click();
  await expect(canvas.link('R8', 'R9')).toHaveCount(1);
  await canvas.dragLink('R8', await canvas.beside('R8', 120, 0), 'east');
  const name = await writeNewPage(app, 'Gallery.');
  const { R8 } = JSON.parse(await saved(app, file));
  expect(R8.adjacent).toContainEqual({ verb: 'east', to: name });
});

test('Twine passages are where their author put them', async ({ launch, write }) => {
  const twee =
    ':: Start {"position":"300,100"}\n[[Cave]]\n\n:: Cave {"position":"175,100"}\nDark.\n';
  const file = write('cave.twee', twee);
  const app = await launch(file);
  const canvas = await openCanvas(app);
  expect(await canvas.beside('Cave', 250, 0)).toEqual(await canvas.beside('Start', 0, 0));
  await canvas.drag(canvas.node('Cave'), await canvas.beside('Start', 0, 200));
  const text = await saved(app, file);
  const [, x, y] = /Cave \{"position":"(\d+),(\d+)"/.exec(text);
  expect(text).toBe(twee.replace('175,100', `${x},${y}`));
  const [start, cave] = [await canvas.beside('Start', 0, 0), await canvas.beside('Cave', 0, 0)];
  expect([cave.x - start.x, cave.y - start.y]).toEqual([(+x - 300) * 2, (+y - 100) * 1.5]);
  expect(cave.y - start.y).toBeGreaterThan(120);
});

test('a tall story fits whole, and the view and Delete keep to the page that is asked for', async ({
  launch,
  write,
}) => {
  const passage = (n: number) => `:: P${n} {"position":"2000,${100 + n * 250}"}\n[[P${n + 1}]]\n`;
  const passages = Array.from({ length: 30 }, (_, n) => passage(n));
  const app = await launch(write('tall.twee', [':: Start\n[[P0]]\n', ...passages].join('\n')));
  const { page } = app;
  const canvas = await openCanvas(app);
  await expect(page.getByText('Double-click to add')).toHaveCount(0);

  await test.step('Fit shows every page, with its name set large', async () => {
    await app.button('Fit the whole story').click();
    for (const name of ['P0', 'P29'])
      await expect(canvas.node(name)).toBeInViewport({ ratio: 0.99 });
    await expect(canvas.node('P0').getByText('P0')).toHaveCSS('font-size', '26px');
  });

  await test.step('Go to selects one page, even if it was one of several', async () => {
    await canvas.node('P9').click();
    await canvas.node('P10').click({ modifiers: ['Shift'] });
    await expect(canvas.selected).toHaveCount(2);
    await page.keyboard.press('ControlOrMeta+p');
    await page.keyboard.type('P9\n');
    await expect(canvas.selected).toHaveAttribute('data-vertex', 'P9');
  });

  await test.step('the selected page stays on screen when Tidy is undone', async () => {
    await app.button('Tidy').click();
    await expect(canvas.node('P9').getByText('P9')).not.toHaveCSS('font-size', '26px');
    await expect(page.getByText('Not saved')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+z');
    const gap = async () =>
      (await canvas.beside('P10', 0, 0)).y - (await canvas.beside('P9', 0, 0)).y;
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await expect(async () => expect(await gap()).toBeGreaterThan(300)).toPass();
    await expect(canvas.node('P9')).toBeInViewport({ ratio: 0.99 });
  });

  await test.step('a page that is added close to another does not cover it', async () => {
    const { x, y } = await canvas.beside('P9', 110, 0);
    await page.mouse.dblclick(x, y);
    const added = await writeNewPage(app, 'Aside.');
    const [old, fresh] = [
      await canvas.node('P9').boundingBox(),
      await canvas.node(added).boundingBox(),
    ];
    expect(Math.abs(fresh.x - old.x)).toBeGreaterThan(old.width);
  });
});

test('a story of 6,000 pages is shown a part at a time', async ({ launch, write }) => {
  const lines = Array.from({ length: 6000 }, (_, n) => `P${n}| P${(n + 1) % 6000}| Page ${n}.`);
  const app = await launch(write('long.txt', lines.join('\n')));
  const { page } = app;
  const canvas = await openCanvas(app);
  await expect(page.getByText('Showing 2,500 of 6,000 pages, around "P0".')).toBeVisible();
  await expect(canvas.node('P0')).toBeInViewport();
  expect((await canvas.node('P0').boundingBox()).width).toBeGreaterThan(160);
  expect(await canvas.nodes.count()).toBeLessThan(30);

  await page.keyboard.press('ControlOrMeta+p');
  await page.keyboard.type('P4321\n');
  await expect(canvas.node('P4321')).toBeInViewport();
  const before = await canvas.node('P4321').boundingBox();
  await canvas.node('P4322').click();
  await expect(canvas.selected).toHaveAttribute('data-vertex', 'P4322');
  await expect(page.getByText('around "P4321"')).toBeVisible();
  expect(await canvas.node('P4321').boundingBox()).toEqual(before);

  await test.step('a new page joins the part on show', async () => {
    const { x, y } = await canvas.beside('P4321', -260, 0);
    await page.mouse.dblclick(x, y);
    await writeNewPage(app, 'Aside.');
    await expect(page.getByText('Showing 2,501 of 6,001 pages, around "P4321".')).toBeVisible();
    expect(await canvas.node('P4321').boundingBox()).toEqual(before);
  });
});

test('the selected page stays on screen when the window shrinks', async ({ launch, write }) => {
  const twee =
    ':: Start {"position":"100,100"}\n[[Cave]]\n\n:: Cave {"position":"350,400"}\nDark.\n';
  const app = await launch(write('cave.twee', twee));
  await app.resize(1200, 800);
  const canvas = await openCanvas(app);
  await canvas.node('Cave').click();
  await expect(canvas.node('Cave')).toBeInViewport({ ratio: 0.99 });
  await app.resize(640, 480);
  await expect(canvas.node('Start')).not.toBeInViewport({ ratio: 0.99 });
  await expect(canvas.node('Cave')).toBeInViewport({ ratio: 0.99 });
});
