import { expect, test } from './testing/app';

const TIDE = {
  $story: { everyTurn: [{ do: ['clock += 1'] }, { if: 'clock == 4', to: 'DROWNED' }] },
  START: { text: 'Wet sand.', adjacent: [{ verb: 'north', to: 'DUNES' }] },
  DUNES: { text: 'Dunes.', adjacent: [{ verb: 'north', to: 'HOME' }] },
  HOME: { text: 'Dry at last.', ending: 'win' },
  DROWNED: { text: 'The tide comes in.', ending: 'lose' },
};

test('hints and the report know of a deadline', async ({ launch, write }) => {
  const app = await launch(write('tide.json', TIDE));

  await test.step('a hint says that too few turns are left', async () => {
    await app.type('wait', 'wait', 'wait', 'hint');
    await expect(app.lastTurn).toContainText('Too few turns are left.');
  });

  await test.step('the report counts the turns of a win', async () => {
    await app.button('Check').click();
    await app.button('Show the report').click();
    await expect(app.page.getByRole('main')).toContainText(
      'The quickest win takes 2 of the 4 turns before time runs out at DROWNED.',
    );
  });
});
