import { readFileSync } from 'node:fs';
import { expectAccessible } from './testing/accessibility';
import { expect, test } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';
import { handIn } from './testing/hand-ins';
import { CROSSROADS, SHED } from './testing/stories';

const WITH_A_WELL = {
  ...SHED,
  START: {
    ...SHED.START,
    adjacent: [
      { verb: 'north', to: 'SHED' },
      { verb: 'down', to: 'WELL' },
      { verb: 'west', to: 'NOWHERE' },
    ],
  },
  WELL: {
    text: 'The rope snaps.',
    adjacent: [
      { verb: 'swim', to: 'WELL' },
      { verb: 'up', to: 'START', if: 'has kettle' },
    ],
  },
  MOON: { text: 'Out of reach.', ending: 'lose' },
};

/** Even numbers that must add up to 1, which no search can settle. */
function endless() {
  const changes = ['x', 'y', 'z'].flatMap((name) => [`${name} += 2`, `${name} -= 2`]);
  const switches = changes.map((change) => ({ to: 'START', do: [change] }));
  return {
    START: { text: 'Switches.', adjacent: [...switches, { to: 'END', if: 'x + y + z == 1' }] },
    END: { text: 'Lit.' },
  };
}

test('the report warns of spoilers, lists problems, endings and traps, and replays them', async ({
  launch,
  write,
}) => {
  const app = await launch(write('well.json', WITH_A_WELL));
  await app.type('take lantern');
  await app.button('Check').click();
  await expect(app.page.getByRole('dialog')).toContainText('spoil');
  await app.button('Show the report').click();

  await expect(app.region('Errors')).toContainText('NOWHERE');
  await expect(app.region('Warnings')).toContainText('MOON');
  await expect(app.region('Endings').getByRole('row')).toHaveText([
    /VAULT.*Can be reached.*3 commands/s,
    /MOON.*Cannot be reached/s,
  ]);
  await expectAccessible(app, 'the report');

  await app.button('Replay VAULT').click();
  for (const text of ['Taken.', 'creosote', 'vault is yours']) {
    await app.button('Next').click();
    await expect(app.region('This step')).toContainText(text);
  }
  await expectAccessible(app, 'a replay');
  await app.button('Close').click();
  await app.button('Replay the trap at START').first().click();
  await expect(app.region('This step')).toContainText('walled garden');
  await app.button('Last step').click();
  await expect(app.page.getByRole('dialog')).toContainText(/the trapping move.*The rope snaps/s);
  await app.button('Close').click();

  await expect.poll(() => app.isInMenu('Undo Move')).toBe(false);
  write('well.json', SHED);
  await expect(app.region('Report')).toContainText('No problems');
  await app.button('Story').click();
  await expect(app.region('Inventory')).toContainText('lantern');
});

test('a long search shows progress, can be cancelled, and never holds up play', async ({
  launch,
  write,
}) => {
  const app = await launch(write('switches.json', endless()));
  await app.type('hint');
  await expect(app.lastTurn).toContainText('Thinking…');
  await app.type('a');
  await expect(app.lastTurn).toContainText('Switches.');

  await app.button('Check').click();
  await app.button('Show the report').click();
  await expect
    .poll(() => app.page.getByRole('progressbar').evaluate((bar) => bar.value))
    .toBeGreaterThan(0);
  await app.button('Cancel').click();
  await expect(app.page.getByRole('status')).toHaveText('The check was cancelled.');
});

test('hints lead to a win, and out of a trap', async ({ launch, write }) => {
  const app = await launch(write('well.json', WITH_A_WELL));
  await app.type('down');
  await app.click('Hint');
  await expect(app.lastTurn).toContainText('out of reach');
  await app.click('Yes');
  for (let step = 0; step < 3; step++) {
    await app.type('hint');
    await expect(app.lastTurn).toContainText('Ask again');
    await app.type('hint');
    await expect(app.lastTurn).toContainText('Try "');
    await app.type(/Try "(.*)"/.exec(await app.lastTurn.innerText())[1]);
  }
  await expect(app.page.getByRole('heading', { name: 'You have won' })).toBeVisible();
});

test('a folder gets a row for each story, a rubric and a CSV file', async ({
  launch,
  write,
  folder,
}) => {
  for (const type of ['txt', 'json'])
    write(`class/first/story.${type}`, handIn('first')[`first/story.${type}`]);
  write('class/first/adventure.py', 'print("a|b|c")');
  write('class/second/story.txt', '{\\rtf1\\ansi START|| Hello}');
  write('class/third/story.txt', CROSSROADS);
  const app = await launch();
  await answerDialogsWith(app, `${folder}/class`);
  await app.button('Check a folder…').click();
  await app.button('Stories').click();
  await app.page.getByRole('checkbox', { name: 'Assignment rubric' }).click();
  await expect(app.page.locator('tbody tr')).toHaveText([
    /first.story\.json.*7 of 7.*None.*Met/s,
    /first.story\.txt.*7 of 7.*None.*Met/s,
    /second.story\.txt.*Cannot be read.*Not met/s,
    /third.story\.txt.*2 of 2.*None.*Not met/s,
  ]);
  await app.page.getByText('1 other file skipped').click();
  await expect(app.page.getByRole('listitem')).toContainText('source code');
  await expectAccessible(app, 'a class set');

  await answerDialogsWith(app, `${folder}/marks.csv`);
  await app.button('Export CSV…').click();
  await expect(app.page.getByText('Exported')).toBeVisible();
  expect(readFileSync(`${folder}/marks.csv`, 'utf8').trim().split('\r\n')).toHaveLength(5);
  await app.button(/^third/).click();
  await expect(app.region('Forks')).toContainText('a) walk to the mill → MILL');
  await app.button('Replay LOFT').click();
  await expect(app.region('This step')).toContainText('A signpost');
});
