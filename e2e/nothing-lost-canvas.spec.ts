import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { Author } from './nothing-lost/author';
import { SEQUELS, WRITING } from './nothing-lost/canvas-steps';
import { CANVAS_STORIES } from './nothing-lost/stories';
import { expectAccessible } from './testing/accessibility';
import { expect, test } from './testing/app';
import { answerQuestionsWith } from './testing/dialogs';
import { openCanvas } from './testing/canvas';

// A seed picks the story, and which sequel follows each way of writing.
const SEEDS = (process.env.WAYFORK_SEEDS ?? '1,2,3,4,5').split(',').map(Number);

function shuffled<Item>(items: Item[], seed: number): Item[] {
  const orders = fc.noBias(fc.shuffledSubarray(items, { minLength: items.length }));
  return fc.sample(orders, { seed, numRuns: 1 })[0];
}

for (const seed of SEEDS) {
  const { kind, files, home } = CANVAS_STORIES[seed % CANVAS_STORIES.length];

  test(`nothing done on the canvas is lost in ${kind}, with seed ${seed}`, async ({
    launch,
    write,
    profile,
  }) => {
    test.slow();
    const [file] = files.map(({ name, text }) => write(`story/${name}`, text(['note0'], true)));
    const author = new Author(file, home, profile, launch);
    await author.start(file);
    await openCanvas(author.app);
    const sequels = shuffled(Object.keys(SEQUELS), seed + 1);
    for (const [at, writing] of shuffled(Object.keys(WRITING), seed).entries()) {
      const sequel = sequels[at % sequels.length];
      const [page] = shuffled([home, ...author.addedPages], seed + at);
      await test.step(`${writing}, then ${sequel}`, async () => {
        await WRITING[writing](author, page);
        await SEQUELS[sequel](author, page);
        await author.expectEverything();
      });
    }
    await SEQUELS.save(author, home);
  });
}

test('words that the story refuses stay on screen', async ({ launch, write, profile }) => {
  const rooms = 'Yard\nIn the yard\nMud.\n-----\nNORTH: Mill\n\nMill\nIn the mill\nDust.\n-----\n';
  const author = new Author(write('MillRooms.txt', rooms), 'Yard', profile, launch);
  await author.start(author.file);
  const { app, keys, prose } = author;
  const setAside = app.page.getByRole('textbox', { name: 'Your words' });
  const refusal = app.page.getByText('would end the description');
  await openCanvas(app);
  await author.openCard('Yard');
  await keys.press('ControlOrMeta+End');

  async function expectToBeAsked() {
    const question = app.electron.evaluate(
      ({ dialog }) =>
        new Promise((hear) => {
          dialog.showMessageBox = async (_window, { message, cancelId }) => {
            hear(message);
            return { response: cancelId };
          };
        }),
    );
    await app.electron.evaluate(() => undefined);
    await app.button('Library').click();
    expect(await question).toMatch(/could not go into the story/);
  }

  await test.step('a refusal that further typing mends leaves nothing behind', async () => {
    await keys.type('\n-----');
    await expect(refusal).toBeVisible();
    await keys.type(' a fence.');
    await expect(refusal).toBeHidden();
    await SEQUELS.save(author, 'Yard');
    await expect(setAside).toBeHidden();
  });

  await test.step('they stay on the card, and then beside the canvas', async () => {
    await keys.type('\n-----\nGeese hiss.');
    await expect(refusal).toBeVisible();
    await expect(prose).toContainText('Geese hiss.');
    await expectToBeAsked();
    await author.select('Mill');
    await expectToBeAsked();
    await expect(setAside).toHaveValue(/a fence\.\n-----\nGeese hiss\.$/);
    await expectAccessible(app, 'Words that were refused');
    await app.button('Discard').click();
    await expect(setAside).toBeHidden();
    await answerQuestionsWith(app, 'Save');
    await app.button('Library').click();
    await expect(app.button('Write a new story…')).toBeVisible();
  });
});

test('typing outlasts an outside edit that breaks the story', async ({
  launch,
  write,
  profile,
}) => {
  const { files, home } = CANVAS_STORIES.at(-1);
  const text = files[0].text(['note0'], true);
  const author = new Author(write('story/road.json', text), home, profile, launch);
  await author.start(author.file);
  await openCanvas(author.app);
  await author.openCard(home);
  await author.typeNote(home);
  writeFileSync(author.file, `{{${text}`);
  await author.typeNote(home);
  await expect(author.app.page.getByText('Both versions are safe')).toBeVisible();
  await SEQUELS.save(author, home);
});
