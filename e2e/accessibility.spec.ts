import { rmSync } from 'node:fs';
import { expectAccessible } from './testing/accessibility';
import { expect, test } from './testing/app';
import { CROSSROADS, DEN, SHED } from './testing/stories';

test('axe-core finds no violation in a choice story, its dialogs or the library', async ({
  launch,
  write,
}) => {
  const story = write('crossroads.txt', `${CROSSROADS}LOST| NOWHERE| Here.`);
  const app = await launch(story);

  await test.step('a choice story', async () => {
    await app.type('a');
    await expectAccessible(app, 'a choice story');
  });

  await test.step('its dialogs and its map', async () => {
    for (const name of ['2 problems', 'Saves', 'Restart', 'Appearance', 'Map']) {
      await app.button(name).click();
      if (name === 'Saves') await app.button('Save').click();
      await expectAccessible(app, name);
      await app.page.keyboard.press('Escape');
    }
  });

  await test.step('an ending', async () => {
    await app.type('a');
    await expectAccessible(app, 'an ending');
  });

  await test.step('the library, with an alert', async () => {
    rmSync(story);
    await app.button('Library').click();
    await app.drop(write('empty.txt', ''));
    await expect(app.page.getByRole('alert')).toBeVisible();
    await expectAccessible(app, 'the library');
  });
});

test('axe-core finds no violation in a room adventure or a monster map', async ({
  launch,
  write,
}) => {
  const app = await launch(write('shed.json', SHED));

  await test.step('a screen reader is told only the new text, without the command', async () => {
    await app.type('take key');
    await expect(app.page.locator('[aria-live]')).toHaveText('Taken.');
    await expect(app.page.locator('[role=log], [aria-live] article')).toHaveCount(0);
  });

  await test.step('a room adventure, with completions on offer', async () => {
    await app.type('help', 'north');
    await app.box.fill('d');
    await app.box.press('Tab');
    await expectAccessible(app, 'a room adventure');
  });

  await test.step('the map and find', async () => {
    await app.button('Map').click();
    await expectAccessible(app, 'the map');
    await app.button('Find').click();
    await app.page.keyboard.type('shed');
    await expect(app.page.locator('.found')).toBeVisible();
    await expectAccessible(app, 'find');
  });

  await test.step('a fight', async () => {
    await app.turn(() => app.drop(write('den.json', DEN)));
    await app.type('d', 'f');
    await expectAccessible(app, 'a fight');
  });

  await test.step('a monster map, after the player runs', async () => {
    await app.type('run');
    await app.button('Map').click();
    await expect(app.page.locator('[data-map="full"] [data-place]')).toHaveCount(2);
    await expect(
      app.page.getByRole('list', { name: 'Places visited' }).getByRole('listitem'),
    ).toHaveCount(2);
    await expectAccessible(app, 'a monster map');
  });

  await test.step('the smallest window', async () => {
    await app.button('Map').click();
    await app.type('d');
    await app.resize(640, 480);
    await expectAccessible(app, 'the smallest window');
    await expect(app.box).toBeInViewport({ ratio: 1 });
    await expect(app.button('Appearance')).toBeInViewport({ ratio: 1 });
  });
});
