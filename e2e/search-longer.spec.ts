import { expectAccessible } from './testing/accessibility';
import { expect, test, type Wayfork } from './testing/app';
import { answerDialogsWith } from './testing/dialogs';
import { CROSSROADS } from './testing/stories';
import { enter, startEditing } from './testing/writing';

/** Three dials that only turn by two, and an ending that needs an odd total. */
function dials(max: number) {
  const names = ['x', 'y', 'z'];
  const turns = names.map((name) => ({ to: 'START', do: [`${name} += 2`] }));
  return {
    $counters: Object.fromEntries(names.map((name) => [name, { min: 0, max }])),
    START: { text: 'Dials.', adjacent: [...turns, { to: 'ODD', if: 'x + y + z == 101' }, 'END'] },
    ODD: { text: 'Odd.', ending: 'lose' },
    END: { text: 'Out.', ending: 'win' },
  };
}
const NEEDS_ONE_MORE = dials(150);
const NEEDS_TWO_MORE = dials(190);
const MACROS = ':: Start\n<<goto $next>> [[End]]\n\n:: End\nFin.';
const DOUBTS = '1 ending is undecided and traps were not ruled out';
const SLOW = { timeout: 60_000 };

async function searchAndCancel(app: Wayfork) {
  await app.button('Search longer').click();
  await app.button('Cancel').click();
  await expect(app.page.getByRole('progressbar')).toBeHidden();
}

test('a report says what was not ruled out, and searches longer until it knows', async ({
  launch,
  write,
}) => {
  const app = await launch(write('dials.json', NEEDS_TWO_MORE));
  const report = app.region('Report');
  await app.button('Check').click();
  await app.button('Show the report').click();

  await test.step('an incomplete search does not look clean, and names no flag', async () => {
    await expect(report).toContainText(`Not fully searched: ${DOUBTS}.`, SLOW);
    await expect(report).not.toContainText(/No problems|None were found|--budget/);
    await expectAccessible(app, 'an incomplete report');
  });
  await test.step('cancelling leaves the report as it was', async () => {
    await searchAndCancel(app);
    await expect(report).toContainText(DOUBTS);
  });
  await test.step('each press searches further', async () => {
    const searched = report.getByText('states searched');
    const before = await searched.innerText();
    await app.button('Search longer').click();
    await expect(searched).not.toHaveText(before, SLOW);
    await expect(report).toContainText(DOUBTS);
    await app.button('Search longer').click();
    await expect(report).toContainText(/ODD\s*Cannot be reached/, SLOW);
    await expect(report).not.toContainText(/Not fully searched|Search longer/);
  });
});

test('a class table counts what is open, and searches only the rows that may gain', async ({
  launch,
  write,
  folder,
}) => {
  write('class/ann/dials.json', NEEDS_ONE_MORE);
  write('class/bo/macros.twee', MACROS);
  write('class/cy/story.txt', CROSSROADS);
  const app = await launch();
  await answerDialogsWith(app, `${folder}/class`);
  await app.button('Check a folder…').click();
  await app.button('Stories').click();
  const totals = app.page.getByRole('heading', { name: '3 checked' });
  const rows = app.page.locator('tbody tr');
  await expect(totals).toContainText('2 not fully searched', SLOW);
  await expect(rows).toHaveText([/Not fully searched.*undecided/s, /not ruled out/, /None/]);

  await test.step('a cancelled search leaves a table that can be exported', async () => {
    await searchAndCancel(app);
    await expect(app.button('Export CSV…')).toBeEnabled();
  });
  await test.step('no budget would run the macros', async () => {
    await app.button(/^bo/).click();
    await expect(app.region('Report')).toContainText('Not fully searched');
    await expect(app.button('Search longer')).toBeHidden();
    await app.button('class').click();
  });
  await test.step('the row is settled, and keeps its name', async () => {
    await app.button('Search longer').click();
    await expect(totals).toContainText('1 not fully searched', SLOW);
    await expect(rows.first()).toHaveText(/ann.dials\.json.*1 of 2 reached.*2 warnings/s);
    await expect(app.button('Search longer')).toBeHidden();
  });
});

test('the Problems pane says what was not ruled out, and searches longer', async ({
  launch,
  write,
}) => {
  const app = await launch(write('dials.json', NEEDS_ONE_MORE));
  await startEditing(app);
  await app.button(/^Problems/).click();
  const pane = app.region('Problems and endings');
  await expect(pane).toContainText(DOUBTS, SLOW);
  await expect(pane).not.toContainText('None were found');
  await searchAndCancel(app);
  await app.button('Search longer').click();
  await expect(pane).toContainText(/ODD\s*Cannot be reached/, SLOW);
  await expect(pane).not.toContainText('Not fully searched');
  await enter(app, 'a', JSON.stringify(dials(4)));
  await expect(pane).toContainText(/ODD\s*Cannot be reached/);
});
