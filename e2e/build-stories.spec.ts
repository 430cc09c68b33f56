import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Locator } from '@playwright/test';
import { parse } from 'jsonc-parser';
import { expectAccessible } from './testing/accessibility';
import { expect, test, type Wayfork } from './testing/app';
import { canvasOf } from './testing/canvas';
import { answerDialogsWith } from './testing/dialogs';

// Whole stories are made here as an author makes them, on the canvas and the cards. Keys go to
// whatever has the focus, with no pause, so a key that the app drops or misplaces fails the test.

function authorAt(app: Wayfork) {
  const { page } = app;
  const card = app.region('Card');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  return {
    card,
    press,
    canvas: canvasOf(app),
    /** A line break is the Enter key. */
    type: (text: string) => page.keyboard.type(text),
    field: (label: string, within = card) => within.getByLabel(label, { exact: true }),
    /** Types straight after the gesture that adds a page, and sees the words on the canvas. */
    writePage: async (text: string) => {
      await page.keyboard.type(text);
      await expect(canvasOf(app).selected).toContainText(text);
    },
    retype: async (label: string, text: string) => {
      await card.getByLabel(label, { exact: true }).click();
      await press('ControlOrMeta+a');
      await page.keyboard.type(text);
    },
    rows: (list: string) => card.getByRole('list', { name: list }).getByRole('listitem'),
    option: (label: string | RegExp) => page.getByRole('option', { name: label }).first(),
    /** Presses Tab, or Shift+Tab, until the control has the focus. */
    tabTo: async (control: Locator, key = 'Tab') => {
      await expect(control).toBeVisible();
      const focused = control.and(page.locator(':focus'));
      for (let presses = 0; presses < 40 && (await focused.count()) === 0; presses++)
        await press(key);
      await expect(control).toBeFocused();
    },
  };
}

async function expectProved(app: Wayfork, ...endings: string[]) {
  const pane = app.region('Problems and endings');
  await expect(pane.getByRole('listitem')).toHaveText(
    endings.map((name) => new RegExp(`^${name}\\s*Can be reached`)),
  );
  await expect(pane).toContainText('None were found.');
}

const expectSaved = ({ page }: Wayfork) =>
  expect(page.getByText('Saved', { exact: true })).toBeVisible();

const expectWon = (app: Wayfork) =>
  expect(app.page.getByRole('heading', { name: 'You have won' })).toBeVisible();

test('a choice story with an item and a condition is built by keyboard alone', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  const { canvas, card, press, type, field, rows, tabTo } = authorAt(app);
  const file = path.join(folder, 'The Cellar.json');
  const activate = async (control: Locator, key?: string) => {
    await tabTo(control, key);
    await press('Enter');
  };
  await answerDialogsWith(app, file);
  await activate(app.button('Write a new story…'));
  await activate(app.button(/^Blank story/));
  await expect(canvas.surface).toBeFocused();

  await test.step('one key adds a linked page, and its words follow at once', async () => {
    await press('ArrowDown', 'Enter');
    await type('A trapdoor stands open.\n\nIt is dark below.');
    await press('Escape', 'F2');
    await type('YARD\n');
    await press('ControlOrMeta+Enter');
    await type('A lamp hangs in the shed - 10 feet upp');
    await press('Backspace', '.', 'Escape', 'F2');
    await type('SHED\n');
    await press('ArrowUp', 'ControlOrMeta+Enter');
    await type('Apples, in rows.');
    await press('Escape', 'F2');
    await type('CELLAR\n');
    await expect(canvas.link('YARD', 'SHED')).toHaveCount(1);
    await expect(canvas.link('YARD', 'CELLAR')).toHaveCount(1);
  });

  await test.step('an ending, an item and a way back', async () => {
    await press('Enter');
    await activate(card.getByRole('button', { name: '+ Ending' }));
    await type('win\n');
    await press('Escape', 'ControlOrMeta+p');
    await type('shed\n');
    await press('Enter');
    await activate(card.getByRole('button', { name: '+ Things' }));
    await type('lamp\n');
    await tabTo(field('Add a choice'), 'Shift+Tab');
    await type('yard\nGo back');
  });

  await test.step('labels and a condition', async () => {
    await press('Escape', 'ArrowUp', 'Enter');
    const [toShed, toCellar] = [rows('Choices').first(), rows('Choices').last()];
    await tabTo(field('Label', toShed));
    await type('Try the shed');
    await tabTo(field('Label', toCellar));
    await type('Climb down');
    await activate(toCellar.getByRole('button', { name: '+ Only if' }));
    await type('has\nlamp\n');
    await expect(canvas.surface).toContainText(/Climb down\s*if has lamp/);
    await expectAccessible(app, 'The canvas and a page’s card');
  });

  await activate(app.button(/^Problems/), 'Shift+Tab');
  await expectProved(app, 'CELLAR');
  await activate(app.button('Save'), 'Shift+Tab');
  await expectSaved(app);
  const { $layout, ...story } = parse(readFileSync(file, 'utf8'));
  expect(Object.keys($layout)).toEqual(['YARD', 'SHED', 'CELLAR']);
  expect(story).toEqual({
    $story: { title: 'The Cellar', start: 'YARD' },
    YARD: {
      text: 'A trapdoor stands open.\n\nIt is dark below.',
      adjacent: [
        { to: 'SHED', label: 'Try the shed' },
        { to: 'CELLAR', label: 'Climb down', if: 'has lamp' },
      ],
    },
    SHED: {
      text: 'A lamp hangs in the shed - 10 feet up.',
      adjacent: [{ to: 'YARD', label: 'Go back' }],
      items: ['lamp'],
    },
    CELLAR: { text: 'Apples, in rows.', adjacent: [], ending: 'win' },
  });

  await activate(app.button('Play'));
  await expect(app.choices).toHaveText([/Try the shed/]);
  for (const command of ['a', 'take lamp', 'a', 'b']) await app.turn(() => type(`${command}\n`));
  await expectWon(app);
});

test('a room adventure with a locked door is built by drags from compass points', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  const { canvas, press, type, writePage, retype, field, rows, option } = authorAt(app);
  const onlyIf = (to: string) =>
    rows('Passages')
      .filter({ has: app.button(`Go to ${to}`) })
      .getByText('+ Only if');
  await answerDialogsWith(app, path.join(folder, 'Tower'));
  await app.button('Write a new story…').click();
  await app.button(/^Room adventure Places/).click();

  await test.step('the samples that are not wanted go', async () => {
    await canvas.node('Island').click();
    await canvas.node('Adrift').click({ modifiers: ['Shift'] });
    await press('Delete');
    await expect(canvas.nodes).toHaveCount(2);
  });

  await test.step('one drag makes a place, its passage and the way back', async () => {
    await canvas.dragLink('Jetty', await canvas.beside('Jetty', 230, 0), 'east');
    await writePage('Weeds, and a door to the north.');
    await retype('Name of this place', 'Garden\n');
    await canvas.dragLink('Garden', await canvas.beside('Garden', 0, -170), 'north');
    await writePage('A stair winds up to the light.');
    await retype('Name of this place', 'Tower\n');
    await expect(canvas.link('Garden', 'Tower')).toHaveCount(1);
    await expect(canvas.link('Tower', 'Garden')).toHaveCount(1);
  });

  await test.step('a passage ends the game, and a key is left in another place', async () => {
    await field('Add a passage').click();
    await option('The end').click();
    await type('up\n');
    await canvas.node('Boathouse').click();
    await field('Add to Things').click();
    await type('key\n');
  });

  await test.step('a condition on a link takes four clicks, counting the one on its place', async () => {
    const fourClicks = [
      canvas.node('Garden'),
      onlyIf('Tower'),
      option('The player has [item]'),
      option(/^key$/i),
    ];
    for (const control of fourClicks) await control.click();
    await expect(canvas.surface).toContainText(/if has key/i);
    await expectAccessible(app, 'The compass and a place’s card');
  });

  await test.step('the key could be dropped behind its own door, until both ways need it', async () => {
    await expect(canvas.node('Tower')).toContainText('Trap');
    await canvas.node('Tower').click();
    await onlyIf('Garden').click();
    await type('\nkey\n');
  });

  await app.button(/^Problems/).click();
  await expectProved(app, 'Tower');
  await app.button('Save').click();
  await expectSaved(app);
  const saved = (part: string) => readFileSync(path.join(folder, `Tower${part}.txt`), 'utf8');
  const rooms = saved('Rooms').trimEnd().split('\n\n').slice(2);
  expect(rooms).toEqual([
    expect.stringMatching(/^Jetty\n.*\n-----\nNORTH: Boathouse\nEAST: Garden$/s),
    expect.stringMatching(/^Boathouse\n.*\n-----\nSOUTH: Jetty$/s),
    'Garden\n-\nWeeds, and a door to the north.\n-----\nWEST: Jetty\nNORTH: Tower/KEY',
    'Tower\n-\nA stair winds up to the light.\n-----\nSOUTH: Garden/KEY\nUP: EXIT',
  ]);
  expect(saved('Objects')).toContain('\n\nKEY\na key\nBoathouse\n');

  await app.button('Play').click();
  await app.type('east', 'north');
  await expect(app.transcript).toContainText('Weeds');
  await expect(app.transcript).not.toContainText('A stair winds');
  await app.type('west', 'north', 'take key', 'south', 'east', 'north', 'up');
  // A rooms file cannot mark an ending as a win, so its one ending is the goal.
  await expect(app.page.getByRole('heading', { name: 'The end' })).toBeVisible();
});

test('a monster map is built by clicks on empty cells', async ({ launch, folder }) => {
  const app = await launch();
  const { canvas, card, press, type, writePage, retype, option } = authorAt(app);
  const file = path.join(folder, 'Bridge.json');
  await answerDialogsWith(app, file);
  await app.button('Write a new story…').click();
  await app.button(/^Monster map/).click();

  await test.step('the samples that are not wanted go', async () => {
    await canvas.node('NETTLES').click();
    for (const name of ['PADDOCK', 'PEAR TREE'])
      await canvas.node(name).click({ modifiers: ['Shift'] });
    await press('Delete');
    await expect(canvas.node('NETTLES')).toHaveCount(0);
  });

  await test.step('one click adds a scene, and its card gives it a monster', async () => {
    await canvas.node(' Row 3, column 2').click();
    await writePage('Something snores under the bridge.');
    await card.getByRole('button', { name: '+ Monster' }).click();
    await type('troll');
    const numbers = { Level: '1', Health: '2', 'Damage, least': '1', 'Damage, most': '2' };
    for (const [label, amount] of Object.entries(numbers)) await retype(label, amount);
    await expect(canvas.node('PLACE_2')).toContainText('Monster');
    await expectAccessible(app, 'The map and a monster’s card');
  });

  await test.step('another click adds the goal', async () => {
    await canvas.node(' Row 2, column 2').click();
    await writePage('Home at last.');
    await card.getByRole('button', { name: '+ Ending' }).click();
    await option('Win').click();
  });

  await app.button("The story's card").click();
  await retype('Title', 'The Bridge');

  await app.button(/^Problems/).click();
  await expectProved(app, 'PLACE_3');
  await app.button('Save').click();
  await expectSaved(app);
  expect(parse(readFileSync(file, 'utf8'))).toEqual({
    $story: expect.objectContaining({ title: 'The Bridge', start: 'STILE' }),
    $map: [
      [null, null],
      [null, 'PLACE_3'],
      ['STILE', 'PLACE_2'],
    ],
    STILE: expect.anything(),
    PLACE_2: {
      text: 'Something snores under the bridge.',
      monster: { name: 'troll', level: 1, hp: 2, damage: [1, 2] },
    },
    PLACE_3: { text: 'Home at last.', ending: 'win' },
  });

  await app.button('Play').click();
  await app.type('east', 'fight', 'north');
  await expectWon(app);
});
