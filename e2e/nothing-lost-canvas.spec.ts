import fc from 'fast-check';
import { Author } from './nothing-lost/author';
import { SEQUELS, WRITING } from './nothing-lost/canvas-steps';
import { CANVAS_STORIES } from './nothing-lost/stories';
import { test } from './testing/app';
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
