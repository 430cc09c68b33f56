import path from 'node:path';
import type { Locator } from '@playwright/test';
import { colord } from 'colord';
import { contrast } from '../shared/util/colours';
import { expect, test } from './testing/app';
import { openCanvas } from './testing/canvas';
import { WITHOUT_GPU } from './testing/wayfork';
import { exportPage, WebPage } from './testing/web-page';
import { saved } from './testing/writing';

const SEA = '#071a24';
const TIDE = `:: StoryTitle
Low Tide

:: StoryData
{ "format": "Harlowe", "start": "Slipway" }

:: StoryWayfork
{ "show": { "$nerve": "Nerve" }, "inventory": "$bag" }

:: Style [stylesheet]
tw-story { background: ${SEA}; color: #d8eef2; font-family: Verdana, sans-serif }
tw-link { color: #ffb454 }

:: Slipway
(set: $nerve to 3, $bag to (a:), $wet to false)<audio src="gulls.mp3"></audio>\\
The (text-colour: orange)[lamp] is lit over the (text-colour: "navy")[deep water], and the sign says
(text-style: "strike")[safe] (text-style: "underline")[keep out].

[[Take the oar->Boat]]

:: Boat
(set: $nerve to it - 1, $bag to it + (a: "a split oar"))The boat rocks under you.

[[Row->Home]]
[[Drift]]

:: Home [win]
There is tea.

[[Play again->Slipway]]

:: Drift
The fog closes.
`;

/** The colour of some words, and that of the paper that they are on. */
async function coloursOf(words: Locator) {
  const both = await words.evaluate((element) => {
    const style = getComputedStyle(element);
    return [style.color, style.getPropertyValue('--paper').trim()];
  });
  return both.map((colour) => colord(colour).toHex());
}

async function expectOwnColours(transcript: Locator) {
  const words = (text: string) => transcript.getByText(text, { exact: true });
  await expect.poll(() => coloursOf(words('lamp'))).toEqual(['#e68019', SEA]);
  // The preview is drawn again after an edit, and words that have just left the page have no colour.
  await expect(async () => {
    const [navy] = await coloursOf(words('deep water'));
    expect(contrast(navy, SEA)).toBeGreaterThanOrEqual(4.5);
    expect(colord(navy).hue()).toBe(colord('#000080').hue());
  }).toPass({ timeout: 15_000 });
  await expect(words('safe')).toHaveCSS('text-decoration-line', 'line-through');
}

test('a Twine story keeps its look, and has a side panel and a win', async ({ launch, write }) => {
  const file = write('tide.twee', TIDE);
  const app = await launch(file);
  const { page } = app;

  await test.step('the colours are its own, and stay readable in another theme', async () => {
    await expectOwnColours(app.transcript);
    await app.button('Appearance').click();
    await page.getByText('Sepia', { exact: true }).click();
    const lamp = app.transcript.getByText('lamp', { exact: true });
    await expect.poll(async () => (await coloursOf(lamp))[1]).toBe('#f3e8d0');
    await expect.poll(async () => contrast(...(await coloursOf(lamp)))).toBeGreaterThanOrEqual(4.5);
    await page.getByRole('group', { name: 'Theme' }).getByText("Story's own").click();
    await expectOwnColours(app.transcript);
    await page.keyboard.press('Escape');
  });

  await test.step('the side panel follows the variables', async () => {
    await app.type('a');
    await expect(app.region('Stats')).toContainText(/Nerve\s*2/);
    await expect(app.region('Inventory').getByRole('listitem')).toHaveText(['a split oar']);
    await app.type('a');
    await expect(app.lastTurn).toContainText('You have won.');
  });

  const card = app.region('Card');
  await test.step('Problems has one note, and the cards edit the file', async () => {
    const canvas = await openCanvas(app);
    await canvas.node('Drift').click();
    await expect(card.getByRole('textbox', { name: 'Name of this page' })).toHaveValue('Drift');
    await card.getByRole('button', { name: '+ Ending' }).click();
    await page.getByRole('option', { name: 'Lose' }).click();
    expect(await saved(app, file)).toContain(':: Drift [lose]\n');

    await app.button("The story's card").click();
    await card.getByRole('textbox', { name: '$nerve' }).fill('Pluck');
    expect(await saved(app, file)).toContain('{ "show": { "$nerve": "Pluck" }, "inventory"');
    await card.getByRole('combobox', { name: 'Add a shown variable' }).click();
    await page.getByRole('option', { name: '$wet' }).click();
    expect(await saved(app, file)).toContain('"$wet": ""');

    await page
      .getByText(/^Problems/)
      .first()
      .click();
    const problems = app.region('Problems and endings');
    await expect(problems).toContainText('None were found.');
    await expect(problems.getByText(/Left out: sound;/)).toHaveCount(1);
  });

  await test.step('the preview has the colours too', async () => {
    await page.getByText('Preview', { exact: true }).click();
    await expectOwnColours(app.transcript);
  });
});

const browser = process.env.WAYFORK_BROWSER;
test.use({ launchOptions: { executablePath: browser, args: WITHOUT_GPU } });

test.describe(() => {
  test.skip(!browser, 'no Chromium or Chrome is installed');

  test('its exported page keeps the colours', async ({ page, write, folder }) => {
    const web = new WebPage(page);
    await web.open(exportPage(write('tide.twee', TIDE), path.join(folder, 'tide.html')));
    await expectOwnColours(web.transcript);
    expect(web.faults).toEqual([]);
  });
});
