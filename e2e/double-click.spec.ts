import { expect, test, type Wayfork } from './testing/app';
import { restOn } from './testing/pointer';
import { CROSSROADS, DEN, SHED } from './testing/stories';
import { startEditing } from './testing/writing';

const DOUBLE = 150;
const UNHURRIED = 350;
const said = (app: Wayfork) => app.transcript.locator('.said');

/** The second click comes when the first has been answered, as it does from a hand. */
async function doubleClick(app: Wayfork, control, gap = DOUBLE) {
  const click = await restOn(app.page, control, gap);
  await app.turn(click);
  await click();
}

test('a double click makes one move, and steady clicks make one each', async ({
  launch,
  write,
}) => {
  const app = await launch(write('den.json', DEN));
  const fight = app.page.getByRole('group', { name: 'Keys' }).getByRole('button').first();
  await doubleClick(app, app.button('d East'));
  await doubleClick(app, fight);
  await app.type('i');
  await expect(said(app)).toHaveText(['east', 'fight', 'i']);
  await doubleClick(app, app.button('Undo'));
  await app.type('i');
  await expect(said(app)).toHaveText(['east', 'undo', 'i']);

  const click = await restOn(app.page, fight, UNHURRIED);
  for (let round = 0; round < 3; round++) await app.turn(click);
  await expect(said(app)).toHaveText(['east', 'undo', 'i', 'fight', 'fight', 'fight']);

  // Even a slow one spares what has come under the pointer.
  await app.turn(() => app.drop(write('shed.json', SHED)));
  await doubleClick(app, app.button('Take key'), UNHURRIED);
  await app.type('kazam');
  await expect(said(app)).toHaveText(['take key', 'kazam']);

  const slowly = await restOn(app.page, app.button('Play again'), UNHURRIED);
  await slowly();
  await slowly(await app.button('Start again').boundingBox());
  await app.button('Cancel').click();
  await expect(app.lastTurn).toContainText('The seed vault is yours.');
});

test('Play again is not where Fight was', async ({ launch, write }) => {
  const monster = { ...DEN.DEN.monster, hp: 99, damage: [8, 8] };
  const app = await launch(write('den.json', { ...DEN, DEN: { ...DEN.DEN, monster } }));
  await app.type('d', 'f', 'f', 'f', 'f');
  const fight = app.transcript.getByRole('button', { name: 'Fight' });
  const was = await fight.boundingBox();
  await app.turn(() => fight.click());
  for (const name of ['Play again', 'Take back the last move', 'Another story']) {
    const { y, height } = await app.button(name).boundingBox();
    expect(y + height).toBeLessThanOrEqual(was.y);
  }
});

test('the preview takes a double click as one, and plays again unasked', async ({
  launch,
  write,
}) => {
  const app = await launch(write('crossroads.txt', CROSSROADS));
  await startEditing(app);
  const click = await restOn(app.page, app.choices.first(), DOUBLE);
  await click();
  await click(await app.button(/climb to the loft/i).boundingBox());
  await app.button(/go back/i).click();
  await app.button(/cross the marsh/i).click();
  await expect(said(app)).toHaveText(['walk to the mill', 'go back', 'cross the marsh']);
  await app.button('Play again').click();
  await expect(app.choices).toHaveCount(2);
});

test('any control acts once on a double click, but for those that zoom or step', async ({
  launch,
  write,
}) => {
  const app = await launch(write('crossroads.txt', CROSSROADS));
  const twice = async (control, gap: number) => {
    const click = await restOn(app.page, control, gap);
    await click();
    await click();
  };

  await test.step('Save, whether quick or slow', async () => {
    await app.button('Saves').click();
    await twice(app.button('Save'), DOUBLE);
    await expect(app.button('Load Save 1')).toBeVisible();
    await twice(app.button('Save'), UNHURRIED);
    await app.page.getByRole('textbox', { name: 'Name of the save' }).fill('Last');
    await app.button('Save').click();
    await expect(app.button('Load Last')).toBeVisible();
    await expect(app.button(/^Load/)).toHaveCount(3);
    await app.button('Close').click();
  });
  await test.step('a button that opens and shuts', async () => {
    for (const name of ['Find', 'Map']) {
      await twice(app.button(name), DOUBLE);
      await expect(app.button(name)).toHaveAttribute('aria-pressed', 'true');
    }
  });
  await test.step('the steps of a replay all count', async () => {
    await app.button('Check').click();
    await app.button('Show the report').click();
    await app.button('Replay LOFT').click();
    await expect(app.region('This step')).toContainText('signpost');
    await twice(app.button('Next'), DOUBLE);
    await expect(app.page.getByRole('dialog')).toContainText('Step 2 of');
  });
});
