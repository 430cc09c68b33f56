import { expectAccessible } from './testing/accessibility';
import { bundled, expect, test } from './testing/app';
import { CROSSROADS, DEN, LODGE, SHED } from './testing/stories';

test('the broom story plays through by typed commands', async ({ launch }) => {
  const app = await launch(bundled('spring-cleaning.json'));
  await app.type('a', 'take the broom', 'pick up torch', 'sweep the broom');
  await expect(app.lastTurn).toContainText("I don't understand");
  await expect(app.region('Inventory')).toContainText('broom');

  await app.type('a', 'b');
  await expect(app.choices).toHaveCount(2);
  await app.type('b', 'sweep', 'a', 'sweep the floor with the broom');
  await expect(app.choices).toHaveCount(3);

  await app.type('c', 'drop broom');
  await expect(app.region('Here')).toContainText('broom');
  await app.type(...'cbaaaacbba', 'get tureen', ...'abccbc');
  await expect(app.page.getByRole('heading', { name: 'You have won' })).toBeVisible();
});

test('the mouse alone takes, sweeps, chooses and plays again', async ({ launch }) => {
  const app = await launch();
  await app.button('Play Spring Cleaning').click();
  for (const name of [/^a /, 'Take broom', /^a /, /^b /, 'Sweep the floor', /^c /, /^b /]) {
    await app.click(name);
  }
  await app.button('Play again').click();
  await app.click('Start again');
  await expect(app.turns).toHaveCount(1);
  await expect(app.region('Inventory')).toContainText('empty-handed');
});

test('the keyboard alone opens a story, recalls commands and plays again', async ({ launch }) => {
  const app = await launch();
  const { keyboard } = app.page;
  const press = (key: string) => app.turn(() => keyboard.press(key));
  const tabTo = async (name: string | RegExp, key: string) => {
    const isFocused = () =>
      app.button(name).evaluate((button) => button === document.activeElement);
    for (let tries = 0; tries < 20 && !(await isFocused()); tries++) await keyboard.press(key);
    await expect(app.button(name)).toBeFocused();
  };

  await tabTo('Play Spring Cleaning', 'Tab');
  await keyboard.press('Enter');
  await expect(app.box).toBeFocused();
  await keyboard.type('inventory');
  await press('Enter');
  await keyboard.type('half typ');
  await keyboard.press('ArrowUp');
  await expect(app.box).toHaveValue('inventory');
  await keyboard.press('ArrowDown');
  await expect(app.box).toHaveValue('half typ');
  await keyboard.press('Escape');

  await tabTo(/^d /, 'Shift+Tab');
  await press('Enter');
  await expect(app.box).toBeFocused();
  await tabTo('Play again', 'Shift+Tab');
  await keyboard.press('Space');
  await tabTo('Start again', 'Tab');
  await press('Space');
  await keyboard.type('quit\n');
  await expect(app.region('Included stories')).toBeVisible();
});

test('typed commands queue, but a click for an earlier turn is dropped', async ({
  launch,
  write,
}) => {
  const app = await launch(write('crossroads.txt', CROSSROADS));
  await app.turn(() => app.choices.first().evaluate((button) => [button.click(), button.click()]));
  await app.page.keyboard.type('b\na\nb\nlook\n');
  await expect(app.transcript.locator('.said')).toHaveText([
    'walk to the mill',
    'go back',
    'walk to the mill',
    'go back',
    'look',
  ]);
});

test('a place shows its open ways, heading, scenery and locked choices, and no secrets', async ({
  launch,
  write,
}) => {
  const app = await launch(write('shed.json', SHED));

  await test.step('the compass shows open ways, and gives nothing away', async () => {
    const open = app.page
      .getByRole('group', { name: 'Compass' })
      .getByRole('button', { disabled: false });
    await expect(open).toHaveText(['N', 'In']);
    await app.click('N (north)');
    await expect(open).toHaveText(['S']);
    expect(await app.page.content()).not.toMatch(/kazam|vault/i);

    for (const name of ['S (south)', 'Take key', 'In', 'Down']) await app.click(name);
    await expect(app.page.getByRole('heading', { name: 'You have won' })).toBeVisible();
  });

  await test.step('a place has a heading and scenery', async () => {
    await app.turn(() => app.drop(write('lodge.json', LODGE)));
    await expect(app.lastTurn.getByRole('heading')).toHaveText('Lodge');
    await expect(app.region('Here').getByRole('button')).toHaveText(['Take lantern']);
    await app.click('Examine porter');
    await expect(app.lastTurn).toContainText('asleep on his feet');
  });

  await test.step('a locked choice says what it needs', async () => {
    await expect(app.choices).toHaveText([/Open the gate.*It needs a key/s, /Ring the bell/]);
    await expect(app.choices.first()).toHaveAttribute('aria-disabled', 'true');
    await expectAccessible(app, 'a locked choice');
    await app.choices.first().focus();
    await app.turn(() => app.page.keyboard.press('Enter'));
    await expect(app.lastTurn).toContainText('It needs a key.');
  });
});

test('a monster map can be won with its buttons', async ({ launch, write }) => {
  const app = await launch(write('den.json', DEN));
  const badger = app.page.getByRole('meter', { name: 'Badger' });

  await test.step('a fight wounds the monster', async () => {
    await expect(app.lastTurn).toContainText('drink a healing potion');
    await app.click('d East');
    await app.click('Fight');
    await expect(badger).not.toHaveAttribute('aria-valuenow', '12');
  });

  await test.step('the monster stays on the map after the player runs', async () => {
    await app.click('Run back');
    await expect(app.page.locator('[data-place="The den"]')).toContainText('badger');
  });

  await test.step('a potion heals', async () => {
    await app.click('Potion');
    await expect(app.region('Hero')).toContainText(/40\/40 hp.*Potions 0/);
  });

  await test.step('the monster is beaten, the hero gains a level and the game is won', async () => {
    await app.click('d East');
    await expect(badger).toHaveAttribute('aria-valuenow', '12');
    while (await badger.isVisible()) await app.click('Fight');
    await expect(app.region('Hero')).toContainText(/level 2.*Damage 2 to 4/);
    await app.click('Stats');
    await expect(app.lastTurn).toContainText('You are level 2');
    await app.click('d East');
    await expect(app.page.getByRole('heading', { name: 'You have won' })).toBeVisible();
  });
});

test('a fight fits the smallest window', async ({ launch, write }) => {
  const monster = { ...DEN.DEN.monster, name: 'ornamental hermit' };
  const app = await launch(write('den.json', { ...DEN, DEN: { ...DEN.DEN, monster } }));
  await app.resize(640, 480);
  await app.type('d');
  const name = app.page.getByRole('group', { name: 'Fight' }).getByText('Ornamental hermit');
  expect(await name.evaluate((element) => element.getClientRects().length)).toBe(1);
  await app.box.fill(await app.box.getAttribute('placeholder'));
  await expect(app.box).toHaveValue(/f to fight/);
  expect(await app.box.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
