import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { packageRoot } from '../../../node/launch/folders';
import { notify } from '../../../node/terminal-output';
import { randomSeed } from '../../../shared/engine/game/dice';
import { countOf } from '../../../shared/util/text/prose';
import { bundleTool } from '../build/targets';
import { build } from './build';
import { runPlaywright } from './end-to-end';
import { CommandFailure, execute, tool } from './task';

/** Tests `count` stories, seeds or inputs, which depend only on `seed`. It fails by throwing. */
type SeededSearch = (seed: number, count: number) => Promise<void>;

export interface RunPart {
  readonly name: string;
  /** The cases in a batch. A test asserts that it met every kind of case, so it needs many. */
  readonly batchSize: number;
  /** How many batches a whole run has. */
  readonly batches: number;
  readonly search: (seed: number, count: number, batchSize: number) => Promise<void>;
  readonly describe: (count: number) => string;
}

const NOTHING_LOST_STEPS = 300;
/** The exit statuses of a program that was asked to stop, by SIGHUP, SIGINT or SIGTERM. */
const INTERRUPTED = [129, 130, 143];

/** Whether a test found a fault, which is no reason to stop the run. */
const isFault = (error: unknown): boolean =>
  error instanceof CommandFailure && !INTERRUPTED.includes(error.status);

/**
 * Shares a search among the cores, with a process for each batch. A batch is the same size however
 * long the run is, so no test outgrows its time limit. The rest still run after one has failed.
 */
export function inBatches(search: SeededSearch, cores = availableParallelism()): RunPart['search'] {
  return async (seed, count, batchSize) => {
    const failures: unknown[] = [];
    let started = 0;
    const work = async (): Promise<void> => {
      while (started < count && failures.every(isFault)) {
        const firstSeed = seed + started;
        started += batchSize;
        await search(firstSeed, batchSize).catch((error: unknown) => failures.push(error));
      }
    };
    await Promise.all(Array.from({ length: cores }, work));
    if (failures.length > 0) throw failures.find((each) => !isFault(each)) ?? failures[0];
  };
}

/** The tests under `shared/` that read a variable, or that import a helper which reads it. */
export function testsThatRead(variable: string): string[] {
  const sources = readdirSync(path.join(packageRoot, 'shared'), { recursive: true })
    .map((name) => `shared/${String(name).replaceAll(path.sep, '/')}`)
    .filter((file) => file.endsWith('.ts'));
  const holding = (signs: string[]): string[] =>
    sources.filter((file) => {
      const text = readFileSync(path.join(packageRoot, file), 'utf8');
      return signs.some((sign) => text.includes(sign));
    });
  const importsOfReaders = holding([variable]).map((file) => `/${path.basename(file, '.ts')}';`);
  return holding([variable, ...importsOfReaders]).filter((file) => file.endsWith('.test.ts'));
}

function randomStories(variable: string): Pick<RunPart, 'search' | 'describe'> {
  const files = testsThatRead(variable);
  // Vitest would take an empty list to mean every test.
  if (files.length === 0) throw new Error(`No test under shared/ reads ${variable}.`);
  const options = ['--maxWorkers=1', '--testTimeout=1200000', '--reporter=dot'];
  return {
    search: inBatches((seed, count) =>
      execute(tool('vitest', 'run', ...options, ...files), {
        env: { [variable]: String(count), WAYFORK_FIRST_SEED: String(seed) },
      }),
    ),
    describe: (count) =>
      `${count.toLocaleString('en')} random stories, in ${countOf(files.length, 'test file')}`,
  };
}

/** Runs the "nothing is lost" test. Playwright shares the seeds among the cores itself. */
async function searchForLosses(seed: number, count: number): Promise<void> {
  await runPlaywright(['nothing-lost'], {
    WAYFORK_SEEDS: Array.from({ length: count }, (_, at) => seed + at).join(),
    WAYFORK_STEPS: String(NOTHING_LOST_STEPS),
  });
}

/** The parts of the deep run. Together they take about fifty minutes on two cores. */
function partsOfRun(fuzzer: string): RunPart[] {
  return [
    { name: 'Explorer', batchSize: 3000, batches: 8, ...randomStories('WAYFORK_RANDOM_STORIES') },
    { name: 'Harlowe', batchSize: 1000, batches: 10, ...randomStories('WAYFORK_HARLOWE_STORIES') },
    { name: 'ink', batchSize: 150, batches: 4, ...randomStories('WAYFORK_INK_STORIES') },
    { name: 'Edits', batchSize: 200, batches: 4, ...randomStories('WAYFORK_EDITED_STORIES') },
    {
      name: 'Nothing is lost',
      // Three seeds in a row cover the three kinds of story.
      batchSize: 3,
      batches: 4,
      search: searchForLosses,
      describe: (count) => `${countOf(count, 'seed')} of at least ${NOTHING_LOST_STEPS} steps`,
    },
    {
      name: 'Fuzzer',
      batchSize: 25_000,
      batches: 8,
      search: inBatches((seed, count) =>
        execute([process.execPath, fuzzer, `--seed=${seed}`, `--inputs=${count}`]),
      ),
      describe: (count) => countOf(count, 'input'),
    },
  ];
}

/** Runs every part, even after one has failed, and says how each went. */
export async function runParts(
  parts: RunPart[],
  seed: number,
  scale: number,
): Promise<{ passed: boolean; summary: string }[]> {
  const outcomes = [];
  for (const { name, batchSize, batches, search, describe } of parts) {
    const count = Math.ceil(batches * scale) * batchSize;
    notify(`\n== ${name}: ${describe(count)}`);
    try {
      await search(seed, count, batchSize);
      outcomes.push({ passed: true, summary: `${name}: passed ${describe(count)}` });
    } catch (error) {
      if (!isFault(error)) throw error;
      outcomes.push({ passed: false, summary: `${name}: FAILED within ${describe(count)}` });
    }
  }
  return outcomes;
}

export function readOptions(args: string[]): { seed: number; scale: number } {
  const options = { seed: { type: 'string' }, scale: { type: 'string' } } as const;
  const { seed = String(randomSeed()), scale = '1' } = parseArgs({ args, options }).values;
  if (!/^\d{1,10}$/.test(seed)) throw new Error('--seed takes a whole number of up to ten digits.');
  if (!(Number(scale) > 0 && Number.isFinite(Number(scale)))) {
    throw new Error('--scale takes a number above 0, such as 0.1 for a tenth of the run.');
  }
  return { seed: Number(seed), scale: Number(scale) };
}

export async function testDeep(args: string[]): Promise<void> {
  const { seed, scale } = readOptions(args);
  const options = `--seed ${seed}${scale === 1 ? '' : ` --scale ${scale}`}`;
  const howToRepeat = `Seed ${seed}. To repeat this run: npm run test:deep -- ${options}`;
  notify(howToRepeat);
  try {
    await build();
    const outcomes = await runParts(partsOfRun(await bundleTool('fuzz')), seed, scale);
    notify(`\n== Finished in ${(process.uptime() / 60).toFixed(1)} minutes`);
    for (const { summary } of outcomes) notify(summary);
    if (outcomes.some(({ passed }) => !passed)) throw new CommandFailure(1);
  } finally {
    notify(howToRepeat);
  }
}
