import { expect, it } from 'vitest';
import { explore } from '../../explorer/explore';
import { sentenceFor } from '../../explorer/reasons';
import { filesOf, open } from '../../formats/testing/readers';
import { checkKeys } from './testing/check-keys';
import { compareWithNaive } from './testing/naive-search';
import { randomInk } from './testing/random-ink';

const STORIES = Number(process.env.WAYFORK_INK_STORIES ?? 40);
const FIRST_SEED = Number(process.env.WAYFORK_FIRST_SEED ?? 0);

it(
  'gives equal keys only to games that play alike, and agrees with a naive search on inkjs',
  () => {
    const counts = { compared: 0, complete: 0, whole: 0, errors: 0, unreached: 0 };
    for (let seed = FIRST_SEED; seed < FIRST_SEED + STORIES; seed++) {
      const source = randomInk(seed);
      try {
        const { story } = open(filesOf(source, 'random.ink'));
        counts.compared += checkKeys(story, 120);
        // So small a budget leaves hardly any states that are told apart by all that they hold.
        const findings = explore(story, { maxStates: 30_000 });
        expect(findings.whyIncomplete).not.toBe(sentenceFor({ kind: 'merge' }));
        counts.whole += Number(compareWithNaive(story, findings, 120));
        counts.complete += Number(findings.complete);
        counts.errors += Number(findings.runtimeErrors.length > 0);
        counts.unreached += Number(findings.neverOffered.length > 0);
      } catch (error) {
        error.message = `Story ${seed}:\n${source}\n${error.message}`;
        throw error;
      }
    }
    if (process.env.WAYFORK_INK_STORIES) process.stdout.write(`${JSON.stringify(counts)}\n`);
    expect(counts.compared).toBeGreaterThan(STORIES * 20);
    expect(counts.complete).toBeGreaterThan(STORIES / 3);
    for (const count of Object.values(counts)) expect(count).toBeGreaterThan(STORIES / 30);
  },
  STORIES * 3000,
);
