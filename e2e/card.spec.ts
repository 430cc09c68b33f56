import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { expectAccessible } from './testing/accessibility';
import { expect, test, type Wayfork } from './testing/app';
import { startEditing, textArea } from './testing/writing';

const CELLAR = {
  $story: { title: 'The Cellar' },
  START: { text: 'A trapdoor stands open.', items: ['lamp'], adjacent: ['CELLAR', 'GARDEN'] },
  CELLAR: { text: 'Apples, in rows.', ending: 'win' },
  GARDEN: { text: 'It is raining.', adjacent: [{ to: 'START', if: 'wet or cold' }] },
};

async function openCard(app: Wayfork, file: string) {
  await startEditing(app);
  await app.button('Card').click();
  const { page } = app;
  const card = app.region('Card');
  const name = card.getByRole('textbox', { name: /^Name of this/ });
  const option = (label: string | RegExp) => page.getByRole('option', { name: label }).first();
  const saved = async () => {
    await app.button('Save').click();
    return readFileSync(file, 'utf8');
  };
  return {
    card,
    name,
    option,
    saved,
    rows: (list: string) => card.getByRole('list', { name: list }).getByRole('listitem'),
    field: (label: string, within = card) => within.getByLabel(label, { exact: true }),
    goTo: async (vertex: string) => {
      await app.button(/^Go to (page|place)$/).click();
      await page.keyboard.type(vertex);
      await page.keyboard.press('Enter');
      await expect(name).toHaveValue(vertex);
    },
    more: async (within: Locator, label: string) => {
      await within.getByRole('combobox', { name: 'More' }).last().click();
      await option(new RegExp(`^${label}`)).click();
    },
    /** Types each line and presses Enter, wherever the focus is. */
    answer: async (...lines: string[]) => {
      for (const line of lines) {
        await page.keyboard.type(line);
        await page.keyboard.press('Enter');
      }
    },
    expectSaved: (part: object) =>
      expect.poll(async () => JSON.parse(await saved()) as unknown).toMatchObject(part),
  };
}

test('the card edits every part of a JSON story', async ({ launch, write }) => {
  const file = write('cellar.json', CELLAR);
  const app = await launch(file);
  const { keyboard } = app.page;
  const { card, name, option, rows, field, goTo, more, answer, expectSaved } = await openCard(
    app,
    file,
  );
  const [first, second] = [rows('Choices').first(), rows('Choices').nth(1)];

  await test.step('the story card holds the title, counters and the hero', async () => {
    await field('Author').fill('Ada');
    await field('Add a counter').click();
    await answer('gold');
    await field('Start', rows('Counters').first()).fill('4');
    await card.getByRole('button', { name: '+ Hero' }).click();
    await field('Health').fill('12');
    await field('Damage, least').fill('2');
    await field('Damage, most').fill('5');
    await expectSaved({
      $story: { author: 'Ada', hero: { hp: 12, damage: [2, 5] } },
      $counters: { gold: { start: 4 } },
    });
    await expectAccessible(app, 'story card');
  });

  await test.step('a condition on a link takes three clicks', async () => {
    await goTo('START');
    await first.getByRole('button', { name: '+ Only if' }).click();
    await option('The player has [item]').click();
    await option('lamp').click();
    await expectSaved({ START: { adjacent: [{ to: 'CELLAR', if: 'has lamp' }, 'GARDEN'] } });
  });

  await test.step('rules are built from the keyboard, with names that are new', async () => {
    await field('Add a condition', first).focus();
    await answer('has no', 'brass key');
    await second.getByRole('button', { name: '+ Then' }).press('Enter');
    await answer('raise', 'gold');
    await expect(field('Amount')).toBeFocused();
    await keyboard.type('3');
    await expectSaved({
      $items: { 'brass key': {} },
      START: { adjacent: [{ if: 'has lamp and not has "brass key"' }, { do: ['gold += 3'] }] },
    });
    await expectAccessible(app, 'page card');
  });

  await test.step('typing survives each analysis, and undo shows in the field', async () => {
    await field('Label', first).click();
    await keyboard.type('Go  down ', { delay: 5 });
    await expectSaved({ START: { adjacent: [{ label: 'Go  down ' }, {}] } });
    await field('Label', first).focus();
    await keyboard.press('Home');
    await keyboard.type('Now, ', { delay: 260 });
    await expect(field('Label', first)).toHaveValue('Now, Go  down ');
    await keyboard.press('ControlOrMeta+z');
    await expect(field('Label', first)).toHaveValue('');
    await keyboard.press('ControlOrMeta+Shift+z');
    await expect(field('Label', first)).toHaveValue('Now, Go  down ');
  });

  await test.step('choices move by keyboard and by dragging, and lead to new pages', async () => {
    await field('Move row 1').press('ArrowDown');
    await expect(field('Move row 2')).toBeFocused();
    await expectSaved({ START: { adjacent: [{ to: 'GARDEN' }, { to: 'CELLAR' }] } });
    await field('Move row 2').dragTo(first);
    await expectSaved({ START: { adjacent: [{ to: 'CELLAR' }, { to: 'GARDEN' }] } });
    await field('Add a choice').click();
    await answer('ATTIC');
    await expect(rows('Choices')).toHaveCount(3);
    await field('Remove row 1').click();
    await expectSaved({ START: { adjacent: [{ to: 'GARDEN' }, 'ATTIC'] }, ATTIC: {} });
  });

  await test.step('a page is renamed, and gets a monster, an action, dirt and an ending', async () => {
    await field('Go to ATTIC').click();
    await expect(name).toHaveValue('ATTIC');
    await name.fill('LOFT');
    await field('Text').click();
    await keyboard.type('Dust and old trunks.');
    await expect(app.page.getByText(/^\s*4 words/)).toHaveText('4 words in LOFT');
    await more(card, 'Dirty');
    await more(card, 'Actions');
    await answer('sneeze');
    await field('Say').fill('Bless you.');
    await more(card, 'Monster');
    await keyboard.type('moth');
    await card.getByRole('button', { name: '+ Ending' }).click();
    await option('Lose').click();
    await expectSaved({
      LOFT: {
        text: 'Dust and old trunks.',
        dirty: true,
        actions: [{ verb: 'sneeze', say: 'Bless you.' }],
        monster: { name: 'moth' },
        ending: 'lose',
      },
    });
  });

  await test.step('a rule that the pickers cannot show is typed, and a mistake is explained', async () => {
    await goTo('GARDEN');
    await field('Only if, typed').press('End');
    await keyboard.type(' and');
    await expect(card).toContainText('Write it like');
    await keyboard.type(' late');
    await expect(card).not.toContainText('Write it like');
    await expectSaved({ GARDEN: { adjacent: [{ if: 'wet or cold and late' }] } });
  });

  await test.step('while the text cannot be read, the card keeps its page and edits nothing', async () => {
    await textArea(app).focus();
    await keyboard.press('End');
    await keyboard.insertText(']]');
    await expect(field('Only if, typed')).toBeDisabled();
    await expect(name).toHaveValue('GARDEN');
    await expect(card).toContainText('cannot be read');
  });
});

test('in pipe text a label is in the prose, and a condition is offered in JSON', async ({
  launch,
  write,
}) => {
  const file = write(
    'bus.txt',
    'START| BUS, WALK| Do you a) ride or b) walk?\nBUS|| Dry.\nWALK|| Wet.\n',
  );
  const app = await launch(file);
  const { rows, field, goTo, option, answer, saved } = await openCard(app, file);
  const first = rows('Choices').first();
  await goTo('START');
  await expect(field('Label', first)).toHaveValue(/^ride$/i);
  await field('Label', first).press('End');
  // The file cannot keep a label's last space, so each pause would take it away.
  await app.page.keyboard.type(' the bus', { delay: 260 });
  await expect.poll(saved).toMatch(/a\) ride the bus or b\) walk/i);
  await expect(field('Text')).toContainText(/ride the bus/i);
  await first.getByRole('button', { name: '+ Only if' }).click();
  await option('The player has [item]').click();
  await answer('ticket');
  await expect(app.button('Go on in a JSON copy')).toBeVisible();
});

test('a passage in a rooms file has a verb, a target and a key', async ({ launch, write }) => {
  write('MillObjects.txt', 'KEY\na small key\nYard\n');
  const file = write(
    'MillRooms.txt',
    'Yard\nIn the yard\nA mill stands here.\n-----\nIN: Mill\n\nMill\nIn the mill\nFlour.\n-----\nOUT: Yard\n',
  );
  const app = await launch(file);
  const { card, rows, field, goTo, option, answer, saved } = await openCard(app, file);
  await goTo('Yard');
  await expect(card.getByRole('button', { name: /^\+/ })).toHaveText(['+ Only if']);
  await card.getByRole('button', { name: '+ Only if' }).click();
  await expect(app.page.getByRole('option')).toHaveText(['The player has [item]']);
  await option('The player has [item]').click();
  await option(/^key$/i).click();
  await field('Verb', rows('Passages')).click();
  await answer('east');
  await expect.poll(saved).toContain('EAST: Mill/KEY\n');
});

test('a long list shows its first rows and those that are added, until all are asked for', async ({
  launch,
  write,
}) => {
  const $items = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`gem ${n}`, {}]));
  const file = write('hoard.json', { $items, ...CELLAR });
  const app = await launch(file);
  const { rows, field, answer, expectSaved } = await openCard(app, file);
  await expect(rows('Items')).toHaveCount(30);
  await field('Add an item').click();
  await answer('crown');
  await field('Description', rows('Items').nth(30)).fill('a tin crown');
  await field('Remove gem 0').click();
  await expect(rows('Items').nth(30)).toContainText('crown');
  await expectSaved({ $items: { crown: { description: 'a tin crown' }, 'gem 39': {} } });
  await app.button('Show all 40').click();
  await expect(rows('Items')).toHaveCount(40);
  await expect(rows('Items').nth(30).locator(':focus')).toHaveCount(1);
});

test('a Twee passage is its name and its markup', async ({ launch, write }) => {
  const file = write('well.twee', ':: Start\nA well. [[Down]]\n\n:: Down\nWater.\n');
  const app = await launch(file);
  const { card, field, goTo, saved } = await openCard(app, file);
  await goTo('Down');
  await expect(card.getByRole('combobox', { name: 'More' })).toHaveCount(0);
  await field('Passage').press('ControlOrMeta+End');
  await app.page.keyboard.type(' [[Start]]');
  await expect.poll(saved).toContain(':: Down\nWater. [[Start]]\n');
});
