import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../../node/launch/folders';
import { readStory } from '../../node/files/read-story';
import { Adviser, goalOf } from '../../shared/explorer/advise';
import { explore } from '../../shared/explorer/explore';
import { begin } from '../../shared/engine/game/step';
import { orThrow } from '../../shared/story/diagnostics';
import type { Story } from '../../shared/story/story';
import { house, PUZZLES, type HousePlan } from '../../shared/story/testing/houses';
import { storyFrom } from './books';
import { median, type BenchmarkRow, type Suite } from './comparison';
import { timed } from './processor-time';

type Design = Omit<HousePlan, 'rooms' | 'puzzles'>;

const DESIGNS: Record<string, Design> = {
  ...Object.fromEntries(PUZZLES.map((kind) => [kind, { kinds: [kind] }])),
  'chained without a shop': { kinds: PUZZLES.filter((kind) => kind !== 'shop'), isChained: true },
  'chained with a shop': { kinds: PUZZLES, isChained: true },
};
const SEEDS = 200;
/** The budget that the report on Crowther's cave spends if no move is first proved harmless. */
const CAVE_UNREDUCED = 1_400_000;

/** The time for three reports on a house: as it is, with a key behind its door, and with a one-way drop. */
function timeToProve(plan: HousePlan): number {
  const reports = ([undefined, 'key behind its door', 'one-way drop'] as const).map((flaw) => {
    const story = storyFrom(Buffer.from(JSON.stringify(house({ ...plan, flaw }))));
    return timed(() => explore(story));
  });
  const [sound, locked, dropping] = reports.map(({ result }) => result);
  const isRight =
    sound?.goalReachable === 'yes' &&
    (sound.complete || plan.kinds.includes('shop')) &&
    locked?.goalReachable === 'no' &&
    dropping?.traps.some(({ commands }) => commands.at(-1) === 'down');
  if (!isRight) throw new Error(`A report fell short on ${JSON.stringify(plan)}.`);
  return reports.reduce((sum, { ms }) => sum + ms, 0);
}

function houses(): BenchmarkRow[] {
  return Object.entries(DESIGNS).map(([name, design]) => ({
    name: `Houses of 200 rooms and 100 puzzles against 20 and 10: ${name}`,
    unit: 'ms',
    measured: timeToProve({ ...design, rooms: 200, puzzles: 100 }),
    reference: timeToProve({ ...design, rooms: 20, puzzles: 10 }),
    target: { atMost: 30 },
  }));
}

const storyAt = (file: string): Story => orThrow(readStory(file)).story;

function cave(corpus: string): BenchmarkRow[] {
  const story = storyAt(path.join(corpus, 'rooms', 'named', 'CrowtherRooms.txt'));
  let spent = 0;
  const goal = story.vertices.get('Victory')?.id;
  const { endings, complete } = explore(story, { goal, onProgress: (used) => (spent = used) });
  const win = endings.find(({ vertex }) => vertex === 'Victory')?.commands;
  if (!complete || !win) throw new Error("The report on Crowther's cave fell short.");
  const target = { atMost: 1 };
  return [
    {
      name: "Work on Crowther's cave",
      unit: 'states',
      measured: spent,
      reference: CAVE_UNREDUCED,
      target,
    },
    {
      name: "The win in Crowther's cave",
      unit: 'commands',
      measured: win.length,
      reference: 60,
      target,
    },
  ];
}

function timeToStart(file: string): number {
  const command = [path.join(packageRoot, 'dist', 'cli', 'wayfork.cjs'), 'play', file];
  const start = performance.now();
  if (spawnSync(process.execPath, command, { input: '' }).status !== 0)
    throw new Error('It did not play.');
  return performance.now() - start;
}

function firstHints(file: string): BenchmarkRow {
  const story = storyAt(file);
  const times = Array.from({ length: SEEDS }, (_, seed) => {
    const start = performance.now();
    const { kind } = new Adviser(story).advise([begin(story, seed).state], goalOf(story));
    if (kind !== 'next') throw new Error(`There is no hint for seed ${seed} of ${file}.`);
    return performance.now() - start;
  });
  return {
    name: `The slowest first hint of ${SEEDS} seeds against starting wayfork play: ${path.basename(file)}`,
    unit: 'ms',
    measured: Math.max(...times),
    reference: median(Array.from({ length: 5 }, () => timeToStart(file))),
    target: { atMost: 5 },
  };
}

export const puzzles: Suite = () => {
  const corpus = process.env.WAYFORK_CORPUS;
  const folder = path.join(packageRoot, 'stories');
  const bundled = readdirSync(folder).filter((name) => /\.(json|txt)$/.test(name));
  return [
    ...bundled.map((name) => firstHints(path.join(folder, name))),
    ...(corpus ? cave(corpus) : []),
    ...houses(),
  ];
};
