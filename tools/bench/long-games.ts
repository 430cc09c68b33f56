import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { Wayfork } from '../../e2e/testing/wayfork';
import { median, row, type BenchmarkRow } from './comparison';
import { gridWalk, gridWorld } from './stories';
import { timeToLayout } from './time-to-layout';

const SIDE = 9;
const LONG = 5000;
const SHORT = 10;
const ROUNDS = 15;
/** How many turns are timed on each side of turn 10 and of turn 5,000. */
const SPREAD = 4;
/** How many commands are typed one by one before timing, so that the screen is as full as it gets. */
const RUN_UP = 30;
const COMMANDS_A_LINE = 80;

const walk = gridWalk(SIDE, LONG + SPREAD);

async function playQuickly(app: Wayfork, from: number, to: number): Promise<void> {
  for (let at = from; at < to; at += COMMANDS_A_LINE) {
    await app.type(walk.slice(at, Math.min(to, at + COMMANDS_A_LINE)).join(' then '));
  }
}

/** Plays on from turn `from`, and returns the times of the turns near turn `around`. */
async function timeTurns(app: Wayfork, from: number, around: number): Promise<number[]> {
  const times: number[] = [];
  for (const type of walk.slice(from, around + SPREAD))
    times.push(await timeToLayout(app.page, { type }));
  await app.transcript.locator(`[data-turn="${around + SPREAD}"]`).waitFor();
  return times.slice(-2 * SPREAD - 1);
}

export async function* longGames(folder: string): AsyncGenerator<BenchmarkRow> {
  const [story, profile] = [path.join(folder, 'grid.json'), path.join(folder, 'profile')];
  writeFileSync(story, JSON.stringify(gridWorld(SIDE)));
  const app = await Wayfork.launch(profile, story);
  try {
    const [id = ''] = await readdir(path.join(profile, 'stories'));
    const autosave = path.join(profile, 'stories', id, 'autosave.jsonl');
    const [nearlyLong, long] = [path.join(folder, 'nearly-long'), path.join(folder, 'long')];
    await playQuickly(app, 0, LONG - RUN_UP);
    cpSync(autosave, nearlyLong);
    await playQuickly(app, LONG - RUN_UP, LONG);
    cpSync(autosave, long);

    const open = async (save: string | null): Promise<number> => {
      await app.button('Library').click();
      await app.region('Recent stories').waitFor();
      if (save === null) rmSync(autosave);
      else cpSync(save, autosave);
      return timeToLayout(app.page, { click: '[aria-label="Recent stories"] button' });
    };
    const none = (): number[] => [];
    const samples = { fresh: none(), resumed: none(), early: none(), late: none() };
    for (let round = 0; round < ROUNDS; round++) {
      samples.fresh.push(await open(null));
      samples.early.push(...(await timeTurns(app, 0, SHORT)));
      samples.resumed.push(await open(long));
      await open(nearlyLong);
      samples.late.push(...(await timeTurns(app, LONG - RUN_UP, LONG)));
    }
    const turn = 'Turn 5,000 against turn 10, autosave included';
    yield row(turn, median(samples.late), median(samples.early), { atMost: 1.5 });
    const resuming = 'Resuming a 5,000-turn game against opening a new one';
    yield row(resuming, median(samples.resumed), median(samples.fresh), { atMost: 2 });
  } finally {
    await app.close();
  }
}
