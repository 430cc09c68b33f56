import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { canvas } from './canvas';
import { classSets } from './class-sets';
import { explorer } from './explore';
import { growth } from './growth';
import { ink } from './ink';
import { launch } from './launch';
import { limits } from './limits';
import { loading } from './loading';
import { longGames } from './long-games';
import { puzzles } from './puzzles';
import { scaling } from './scaling';
import { turns } from './turns';
import { twineGames } from './twine-games';
import { typing } from './typing';
import { walkthroughs } from './walkthroughs';

type Suite = (scratchFolder: string) => void | Promise<void>;

const SUITES: Record<string, Suite> = {
  launch,
  loading,
  scaling,
  turns,
  walkthroughs,
  limits,
  'long-games': longGames,
  'twine-games': twineGames,
  ink,
  'class-sets': classSets,
  explore: explorer,
  puzzles,
  growth,
  typing,
  canvas,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in SUITES));
if (unknown) throw new Error(`The suites are ${Object.keys(SUITES).join(', ')}, not ${unknown}.`);

console.log(`${cpus().length} × ${cpus()[0]?.model ?? 'unknown'}, Node ${process.version}`);
for (const [name, suite] of Object.entries(SUITES)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const folder = mkdtempSync(path.join(tmpdir(), 'wayfork-bench-'));
  try {
    console.log(`\n== ${name}`);
    await suite(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
