import { readFileSync } from 'node:fs';
import { expectAccessible } from './testing/accessibility';
import { corpusFile, expect, test, type Wayfork } from './testing/app';
import { CROSSROADS, LODGE, SHED } from './testing/stories';

const place = (app: Wayfork, name: string) => app.page.locator(`[data-place="${name}"]`);
const surface = (app: Wayfork) => app.page.getByRole('application');
const spoken = (app: Wayfork) =>
  app.page.getByRole('list', { name: 'Places visited' }).getByRole('listitem');

async function openMap(app: Wayfork) {
  await app.button('Map').click();
  await app.page.locator('[data-map="full"]').waitFor();
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2, width };
}

async function offCentre(app: Wayfork, name: string) {
  const [a, b] = [await middleOf(place(app, name)), await middleOf(surface(app))];
  return Math.hypot(a.x - b.x, a.y - b.y);
}

test('the small map follows play and undo, and the large one holds still and keeps secrets', async ({
  launch,
  write,
}) => {
  const app = await launch(write('shed.json', SHED));

  await test.step('the small map follows the player and forgets what is undone', async () => {
    await expect(surface(app)).toHaveAccessibleDescription(
      /You are here: Garden\..*Not yet tried: north, in\./,
    );
    await expect(place(app, 'Shed')).toHaveCount(0);

    await app.type('north');
    await expect(place(app, 'Shed')).toContainText('kettle');
    await expect.poll(() => offCentre(app, 'Shed')).toBeLessThan(2);
    await expectAccessible(app, 'the small map');

    await app.type('undo');
    await expect(place(app, 'Shed')).toHaveCount(0);
  });

  await test.step('the large map holds still as it grows, and keeps secrets', async () => {
    await openMap(app);
    await expect(place(app, 'Garden')).toBeInViewport();
    const garden = await middleOf(place(app, 'Garden'));

    await app.type('north');
    await expect(spoken(app)).toHaveText([
      /^Garden\..*North to Shed\. Not yet tried: in\.$/,
      'Shed. Lying here: kettle. Not yet tried: south.',
    ]);
    expect(await middleOf(place(app, 'Garden'))).toEqual(garden);
    expect((await middleOf(place(app, 'Shed'))).y).toBeLessThan(garden.y);
    expect(await app.region('Map').innerHTML()).not.toMatch(/vault|kazam/i);
    await expectAccessible(app, 'the large map');
  });
});

test('the map pans, zooms and picks a place, by pointer and by keyboard', async ({
  launch,
  write,
}) => {
  const app = await launch(write('shed.json', SHED));
  await app.type('north');
  await openMap(app);
  const { mouse, keyboard } = app.page;
  const shed = () => middleOf(place(app, 'Shed'));
  await expect(place(app, 'Shed')).toBeInViewport();
  const fitted = await shed();
  const hatch = { verb: 'down', to: 'VAULT', if: 'has key' };

  await test.step('the pointer pans and zooms', async () => {
    await mouse.move(fitted.x, fitted.y);
    await mouse.down();
    await mouse.move(fitted.x + 40, fitted.y, { steps: 4 });
    await mouse.up();
    expect((await shed()).x).toBeCloseTo(fitted.x + 40, 0);
    await mouse.wheel(0, 200);
    await expect.poll(async () => (await shed()).width).toBeLessThan(fitted.width);
    await app.button('Fit the whole map').click();
    expect(await shed()).toEqual(fitted);
    await app.button('Zoom in').click();
    expect((await shed()).width).toBeGreaterThan(fitted.width);
  });

  await test.step('the keyboard pans and zooms', async () => {
    await surface(app).focus();
    await keyboard.press('0');
    await keyboard.press('ArrowRight');
    expect((await shed()).x).toBeLessThan(fitted.x);
    await keyboard.press('-');
    expect((await shed()).width).toBeLessThan(fitted.width);
    await keyboard.press('Home');
    expect(await offCentre(app, 'Shed')).toBeLessThan(2);
    await expect(app.box).toHaveValue('');
  });

  await test.step('a click walks back by the exit opposite to the one taken', async () => {
    await keyboard.press('0');
    await place(app, 'Garden').click();
    await expect(surface(app)).toHaveAccessibleDescription(/^You are here: Garden\./);
  });

  await test.step('a place that cannot be walked to is still picked, by a click or from the list', async () => {
    await app.drop(write('one-way.json', { ...SHED, SHED: { ...SHED.SHED, adjacent: [hatch] } }));
    await expect(app.turns).toHaveCount(1);
    await app.type('north');
    await openMap(app);
    await place(app, 'Garden').click();
    await expect(surface(app)).toHaveAccessibleDescription(/^Garden\. Lying here: key, lantern/);
    await app.page.getByRole('combobox', { name: 'Find a place' }).press('ArrowDown');
    await expect(surface(app)).toHaveAccessibleDescription(/^You are here: Shed\./);
  });
});

test('a click or the keyboard walks to a place, in one turn', async ({ launch, write }) => {
  const app = await launch(write('lodge.json', LODGE));
  await app.type('n', 'e', 'w', 's', 'map', 'map');
  await expect(app.page.locator('[data-map="full"]')).toBeVisible();
  await app.turn(() => place(app, 'Somewhere dark').click());
  await expect(app.lastTurn).toContainText(/go to Somewhere dark.*On the way: Gravel path.*dark/s);
  await expect(surface(app)).toHaveAccessibleDescription(/^You are here: Somewhere dark/);

  await app.page.getByRole('combobox', { name: 'Find a place' }).selectOption('Lodge');
  await app.turn(() => app.button('Walk there').press('Enter'));
  await expect(app.lastTurn.getByRole('heading')).toHaveText('Lodge');
  await app.type('undo');
  await expect(app.lastTurn.getByRole('heading')).toHaveText('Darkness');
});

test('a choice story shows its path and its choices, even in the smallest window', async ({
  launch,
  write,
}) => {
  const app = await launch(write('crossroads.txt', CROSSROADS));

  await test.step('an open map leaves the choices in view in the smallest window', async () => {
    await app.resize(640, 480);
    await openMap(app);
    await app.type('a');
    await expect(app.choices).toHaveCount(2);
    for (const each of await app.choices.all()) await expect(each).toBeInViewport({ ratio: 0.99 });
    await expect(app.lastTurn).toBeInViewport({ ratio: 0.99 });
  });

  await test.step('the map shows the path and the branches left', async () => {
    const path = app.page.getByRole('group', { name: 'Path taken' });
    await expect(path).toContainText('You chose: Walk to the mill');
    await expect(path.getByRole('list', { name: 'Not yet tried' }).first()).toHaveText(
      'Cross the marsh',
    );
    await expect(path.locator('[aria-current]')).toContainText('The wheel is still.');
    await expectAccessible(app, 'the path');
  });
});

test("Crowther's cave can be won, and the trip fits the window", async ({ launch }) => {
  const win = readFileSync(corpusFile('rooms/crowther-win.txt'), 'utf8').trim().split(/\r?\n/);
  const app = await launch(corpusFile('rooms/named/CrowtherObjects.txt'));

  await test.step('the cave is won', async () => {
    const last = win.pop();
    // Several to a line, which spares a frame for each.
    for (let at = 0; at < win.length; at += 8) await app.type(win.slice(at, at + 8).join(' then '));
    await expect(app.button('Play again')).toHaveCount(0);
    await app.type(last);
    await expect(app.button('Play again')).toBeVisible();
    await expect(app.lastTurn).toContainText(/congratulations/i);
  });

  await test.step('the whole trip fits the window', async () => {
    await openMap(app);
    await expect(place(app, 'Giant room')).toBeVisible();
    await app.button('Fit the whole map').click();
    const places = app.page.locator('[data-place]');
    await expect(places).toHaveCount(await spoken(app).count());
    for (const each of await places.all()) await expect(each).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(app, 'the cave');
  });
});

test('no label covers a place, however long or wide its words', async ({ launch, write }) => {
  const room = (short, ...adjacent) => ({ short, text: 'Bare.', adjacent });
  const app = await launch(
    write('town.json', {
      START: room(
        'Square',
        { verb: 'east', to: 'B' },
        { label: 'Squeeze through the hedge', to: 'C' },
      ),
      B: room('Bank', { verb: 'wwwwmmmmwwwwmmmm', to: 'START' }),
      C: room('Orchard', { label: 'FOLLOW THE WOMAN HOME', to: 'D' }),
      D: room('Cellar', { verb: 'up', to: 'START' }),
    }),
  );
  await app.type('east', 'wwwwmmmmwwwwmmmm', '1', '1');
  await openMap(app);
  await expect(surface(app).locator('text').filter({ hasText: '…' })).toHaveCount(3);
  const covered = await surface(app).evaluate((map) => {
    const boxes = (selector) =>
      [...map.querySelectorAll(selector)].map((e) => e.getBoundingClientRect());
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes('[data-place]').filter((box) => boxes('text').some((text) => meet(box, text)));
  });
  expect(covered).toEqual([]);
});
