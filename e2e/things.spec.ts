import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { packageRoot } from '../node/launch/folders';
import { expectAccessible } from './testing/accessibility';
import { expect, test } from './testing/app';
import { openCanvas } from './testing/canvas';
import { WITHOUT_GPU } from './testing/wayfork';
import { exportPage, WebPage } from './testing/web-page';

const GANNET = readFileSync(path.join(packageRoot, 'shared/story/testing/gannet-light.json'));
const browser = process.env.WAYFORK_BROWSER;
test.use({ launchOptions: { executablePath: browser, args: WITHOUT_GPU } });

/** The side panel. Each gesture waits until the transcript shows its command. */
function panelOf(page: Page, press = (control: Locator) => control.click()) {
  const panel = page.getByRole('complementary', { name: 'Where you stand' });
  const turns = page.getByRole('region', { name: 'Transcript' }).getByRole('article');
  const thing = (name: string) => panel.getByRole('button', { name: new RegExp(`^${name}\\b`) });
  const offers = panel.getByRole('group', { name: /^What to do with/ }).getByRole('button');
  const turn = async (act: () => Promise<void>) => {
    const heard = await page.locator('[aria-live] p').elementHandle();
    await act();
    await page.waitForFunction((element) => !element?.isConnected, heard);
  };
  return {
    panel,
    thing,
    offers,
    turn,
    lastTurn: turns.last(),
    go: async (...ways: string[]) => {
      for (const way of ways) {
        const name = new RegExp(`^(. \\(${way}\\)|${way})$`, 'i');
        await turn(() => press(panel.getByRole('button', { name })));
      }
    },
    use: async (name: string, label: string) => {
      await press(thing(name));
      await turn(() => press(offers.getByText(label, { exact: true })));
    },
  };
}

async function winGannetLight(page: Page, checkScreen: () => Promise<void>) {
  const { panel, thing, offers, turn, lastTurn, go, use } = panelOf(page);

  await test.step('a chest hides its key until it is opened, by the keyboard', async () => {
    await expect(panel.getByRole('region', { name: 'Stats' })).toContainText('0 out of 30');
    await go('north', 'east');
    await expect(thing('chest')).toHaveAccessibleName('chest closed');
    await expect(thing('key')).toBeHidden();
    await thing('chest').press('Enter');
    await expect(offers).toHaveText(['Open', 'Examine']);
    await page.keyboard.press('Tab');
    await turn(() => page.keyboard.press('Enter'));
    await expect(thing('chest')).toBeFocused();
    await expect(thing('key')).toHaveAccessibleName('key in chest');
  });

  await test.step('things are taken, worn and put on others', async () => {
    await use('key', 'Take');
    await use('coat', 'Take');
    await use('coat', 'Wear');
    await expect(thing('coat')).toHaveAccessibleName('coat worn');
    await go('west', 'north', 'west');
    await use('lamp', 'Take');
    await use('lamp', 'Put on table');
    await expect(thing('lamp')).toHaveAccessibleName('lamp on table');
    await use('lamp', 'Take');
    await thing('coat').click();
    await expect(offers).toHaveText(['Take off', 'Drop', 'Put on table', 'Examine']);
    await checkScreen();
    await page.keyboard.press('Escape');
    await expect(offers).toHaveCount(0);
  });

  await test.step('a door is marked as locked once it has been tried', async () => {
    await go('east');
    await expect(thing('door')).toHaveAccessibleName('door closed');
    await use('door', 'Open');
    await expect(thing('door')).toHaveAccessibleName('door locked');
    await use('door', 'Unlock');
    await go('east');
    await expect(panel.getByRole('region', { name: 'Small map' })).toContainText(
      'west through the door',
    );
  });

  await test.step('the lamp shows the wick, which lights the beacon', async () => {
    await go('down');
    await expect(thing('wick')).toBeHidden();
    await use('lamp', 'Turn on');
    await use('wick', 'Take');
    await go('up', 'up', 'up');
    // The story's own actions are for the player to think of.
    const box = page.getByRole('textbox', { name: 'Command' });
    await box.fill('put wick in beacon. light beacon');
    await box.press('Enter');
    await expect(lastTurn).toContainText('the ship turns');
    await expect(panel).toContainText('30 out of 30');
  });
}

test('Gannet Light is played from the side panel', async ({ launch, write }) => {
  const app = await launch(write('gannet.json', GANNET));
  await winGannetLight(app.page, () => expectAccessible(app, 'things'));
});

test.describe('an exported page', () => {
  test.skip(!browser, 'no Chromium or Chrome is installed');
  test.use({ hasTouch: true });

  test('has the same panel, for a mouse and for a finger', async ({ page, write, folder }) => {
    const web = new WebPage(page);
    await web.open(exportPage(write('gannet.json', GANNET), path.join(folder, 'gannet.html')));
    await winGannetLight(page, () => web.expectAccessible());

    await test.step('on a phone', async () => {
      const { thing, offers, turn, use } = panelOf(page, (control) => web.tap(control));
      await turn(() => web.type('undo'));
      await page.setViewportSize({ width: 360, height: 640 });
      await web.tap(web.button(/^Inventory/));
      await use('coat', 'Take off');
      await web.tap(thing('coat'));
      await expect(offers).toHaveText(['Wear', 'Drop', 'Examine']);
      await web.expectFitsPhone();
    });
    expect(web.faults).toEqual([]);
  });
});

test('a chest, a key, a door and a turn rule are built on the cards', async ({ launch, write }) => {
  const file = write('vault.json', {
    $story: { title: 'The Vault' },
    START: { text: 'A hall.', items: ['chest'], adjacent: [{ verb: 'north', to: 'VAULT' }] },
    VAULT: { text: 'Gold.', ending: 'win' },
  });
  const app = await launch(file);
  const canvas = await openCanvas(app);
  const { page } = app;
  const card = app.region('Card');
  const options = page.getByRole('option');
  const rows = (list: string) => card.getByRole('list', { name: list }).getByRole('listitem');
  const item = (name: string) =>
    rows('Items').filter({ has: page.locator(`b:text-is("${name}")`) });
  const pick = (label: string) => options.filter({ hasText: label }).first().click();
  const more = async (within: Locator, label: string) => {
    await within.getByRole('combobox', { name: 'More' }).last().click();
    await page.getByRole('option', { name: new RegExp(`^${label}\\b`) }).click();
  };
  const answer = async (picker: Locator, name: string) => {
    await picker.fill(name);
    await expect(options.first()).toContainText(name);
    await picker.press('Enter');
  };
  const expectSaved = (part: object) =>
    expect
      .poll(async () => {
        await app.button('Save').click();
        return JSON.parse(readFileSync(file, 'utf8')) as unknown;
      })
      .toMatchObject(part);

  await test.step('a link goes through a door, which the canvas shows', async () => {
    await canvas.node('START').click();
    await more(rows('Passages').first(), 'Through door');
    await answer(card.getByRole('combobox', { name: 'Through door' }), 'door');
    await expect(canvas.surface.getByText('N · door')).toBeVisible();
  });

  await test.step('a state is absent, false or true', async () => {
    await app.button("The story's card").click();
    await answer(card.getByRole('combobox', { name: 'Add an item' }), 'chest');
    await more(item('chest'), 'Container');
    await more(item('chest'), 'Opens');
    await pick('Starts open');
    await expectSaved({ $items: { chest: { container: true, open: true } } });
    await item('chest').getByRole('combobox', { name: 'Opens' }).click();
    await pick('Starts closed');
    await more(item('chest'), 'Holds');
    await answer(card.getByRole('combobox', { name: 'Add to Holds' }), 'key');
    await expectSaved({ $items: { chest: { open: false, items: ['key'] } } });
    await more(item('door'), 'Lock');
    await pick('Starts locked');
    await more(item('door'), 'Key');
    await answer(card.getByRole('combobox', { name: 'Key' }), 'key');
    await expectSaved({ $items: { door: { locked: true, key: 'key' } } });
  });

  await test.step('a turn rule has a conditional entry, whose pickers offer what fits', async () => {
    await card.getByRole('combobox', { name: 'More' }).first().click();
    await pick('Turn rules');
    const rule = rows('Turn rules').first();
    await rule.getByRole('button', { name: '+ Then' }).click();
    await pick('only if…');
    await pick('[item] is unlocked');
    await expect(options).toHaveText(['door']);
    await pick('door');
    await rule.getByRole('textbox', { name: 'Say' }).last().fill('The lid drops.');
    await rule.getByRole('button', { name: '+ Then' }).click();
    await pick('Close [item]');
    await pick('chest');
    const entry = { if: 'door is unlocked', say: 'The lid drops.', do: ['close chest'] };
    await expectSaved({ $story: { everyTurn: [{ do: [entry] }] } });
    await expectAccessible(app, 'a card with things');
  });

  await test.step('the preview plays it, and tells how things stand', async () => {
    await app.button('Preview').click();
    await app.box.fill('open chest. take key. unlock door');
    await app.box.press('Enter');
    await expect(app.lastTurn).toContainText('The lid drops.');
    await expect(app.region('State of the game')).toContainText('door (closed, unlocked)');
  });
});
