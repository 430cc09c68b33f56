import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../../node/launch/folders';
import { readStory } from '../../node/files/read-story';
import { goalOf } from '../../shared/story/goal';
import { Adviser } from '../../shared/explorer/advise';
import { explore } from '../../shared/explorer/explore';
import { begin } from '../../shared/engine/game/step';
import { orThrow } from '../../shared/story/diagnostics';
import type { Story } from '../../shared/story/story';
import { furnishedHouse, PLANTED_TRAPS } from '../../shared/story/testing/furnished-houses';
import { plantedAmong, type PlantedTrap } from '../../shared/story/testing/furnished-houses';
import { house, PUZZLES, type HousePlan } from '../../shared/story/testing/houses';
import { loadJson } from './books';
import { clockTime, median, repeat, report, timed } from './measure';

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
    const { story } = loadJson(house({ ...plan, flaw }));
    return timed(() => explore(story));
  });
  const [sound, locked, dropping] = reports.map(({ result }) => result);
  const isRight =
    sound?.goalReachable === 'yes' &&
    (sound.complete || (plan.isChained && plan.kinds.includes('shop'))) &&
    locked?.goalReachable === 'no' &&
    dropping?.traps.some(({ commands }) => commands.at(-1) === 'down');
  if (!isRight) throw new Error(`A report fell short on ${JSON.stringify(plan)}.`);
  return reports.reduce((sum, { ms }) => sum + ms, 0);
}

const storyAt = (file: string): Story => orThrow(readStory(file)).story;

function cave(corpus: string): void {
  const story = storyAt(path.join(corpus, 'rooms', 'named', 'CrowtherRooms.txt'));
  let spent = 0;
  const goal = story.vertices.get('Victory')?.id;
  const { endings, complete } = explore(story, { goal, onProgress: (used) => (spent = used) });
  const win = endings.find(({ vertex }) => vertex === 'Victory')?.commands;
  if (!complete || !win) throw new Error("The report on Crowther's cave fell short.");
  report("Work on Crowther's cave", spent, CAVE_UNREDUCED, { atMost: 1 }, 'states');
  report("The win in Crowther's cave", win.length, 60, { atMost: 1 }, 'commands');
}

function startToPlay(file: string): void {
  const command = [path.join(packageRoot, 'dist/cli/wayfork.cjs'), 'play', file];
  assert.equal(spawnSync(process.execPath, command, { input: '' }).status, 0, 'It did not play.');
}

const timeToStart = (file: string): number =>
  median(repeat(5, () => clockTime(() => startToPlay(file))));

/** The time for a report, which must win the story and find its planted trap, or find none if there is none. */
function timeToFind(story: Story, trap?: PlantedTrap, mustBeComplete = !trap): number {
  const { ms, result } = timed(() => explore(story));
  const isRight = trap ? plantedAmong(result.traps, trap) : result.traps.length === 0;
  if (result.goalReachable === 'yes' && isRight && (result.complete || !mustBeComplete)) return ms;
  throw new Error(`A report fell short on ${story.title}, with the trap "${trap ?? 'none'}".`);
}

function worlds(): void {
  const file = path.join(packageRoot, 'shared/story/testing/gannet-light.json');
  const [against, starting] = ['against starting wayfork play', timeToStart(file)];
  report(
    `The report on Gannet Light ${against}`,
    timeToFind(storyAt(file), 'oil', true),
    starting,
    { atMost: 20 },
  );
  for (const trap of [undefined, ...PLANTED_TRAPS]) {
    const ms = timeToFind(loadJson(furnishedHouse({ trap }).source).story, trap);
    report(`A furnished house ${against}: ${trap ?? 'no trap'}`, ms, starting, { atMost: 100 });
  }
}

function firstHints(file: string): void {
  const story = storyAt(file);
  const advise = (seed: number): void => {
    const { kind } = new Adviser(story).advise([begin(story, seed).state], goalOf(story));
    if (kind !== 'next') throw new Error(`There is no hint for seed ${seed} of ${file}.`);
  };
  const times = repeat(SEEDS, (seed) => clockTime(() => advise(seed)));
  const name = `The slowest first hint of ${SEEDS} seeds against starting wayfork play`;
  report(`${name}: ${path.basename(file)}`, Math.max(...times), timeToStart(file), { atMost: 5 });
}

export function puzzles(): void {
  const folder = path.join(packageRoot, 'stories');
  for (const name of readdirSync(folder))
    if (/\.(json|txt)$/.test(name)) firstHints(path.join(folder, name));
  if (process.env.WAYFORK_CORPUS) cave(process.env.WAYFORK_CORPUS);
  worlds();
  for (const [kind, design] of Object.entries(DESIGNS)) {
    const name = `Houses of 200 rooms and 100 puzzles against 20 and 10: ${kind}`;
    const large = timeToProve({ ...design, rooms: 200, puzzles: 100 });
    report(name, large, timeToProve({ ...design, rooms: 20, puzzles: 10 }), { atMost: 30 });
  }
}
