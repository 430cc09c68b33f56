import { SeededRun } from './nothing-lost/run';
import { haveEverythingBack, takeRandomStep, yetToHappen } from './nothing-lost/steps';
import { STORIES } from './nothing-lost/stories';
import { expect, test } from './testing/app';

// For a longer search: WAYFORK_SEEDS=4,5,6 WAYFORK_STEPS=500 npm run test:e2e -- nothing-lost
// A seed also picks the story, so any three seeds in a row cover all three kinds.
const SEEDS = (process.env.WAYFORK_SEEDS ?? '1,2,3').split(',').map(Number);
const STEPS = Number(process.env.WAYFORK_STEPS ?? 100);
/** A run goes on past its steps until everything has happened, but no further than this. */
const MOST_STEPS = STEPS + 500;
const STEPS_BETWEEN_LOADS = 75;
/** A frozen app fails one step, which prints the log. The test's own time limit would not. */
const UNLESS_FROZEN = { timeout: 120_000 };

for (const seed of SEEDS) {
  const story = STORIES[seed % STORIES.length];

  test(`no game or text is lost in ${story.kind}, with seed ${seed}`, async ({ folder }) => {
    test.setTimeout(MOST_STEPS * 1000);
    const run = new SeededRun(story, seed, folder);
    const isDone = (step) => step > MOST_STEPS || (step > STEPS && yetToHappen(run).length === 0);
    const recoverAll = () =>
      test.step('have everything back', () => haveEverythingBack(run), UNLESS_FROZEN);
    try {
      await run.app.launch();
      for (let step = 1; !isDone(step); step++) {
        await test.step(`step ${step}`, () => takeRandomStep(run), UNLESS_FROZEN);
        if (step % STEPS_BETWEEN_LOADS === 0) await recoverAll();
      }
      await recoverAll();
      expect(yetToHappen(run), 'what never happened').toEqual([]);
    } catch (error) {
      throw new Error(`Seed ${seed} failed after:\n${run.log.join('\n')}`, { cause: error });
    } finally {
      await run.app.killIfRunning();
    }
  });
}
