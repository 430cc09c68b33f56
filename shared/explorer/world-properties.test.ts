import { describe, expect, it } from 'vitest';
import { load } from '../story/testing/stories';
import { checkWorld } from './testing/check-world';
import { countTags } from './testing/seeded-runs';
import {
  tinyFurnishedHouse,
  tinyThings,
  tinyThingsAndTurns,
  tinyTurns,
} from './testing/tiny-worlds';
import { trickyCellar } from './testing/tricky-cores';

// One story of one family: WAYFORK_FIRST_SEED=7 WAYFORK_RANDOM_STORIES=1 npx vitest run world-properties -t tinyTurns
const STORIES = Number(process.env.WAYFORK_RANDOM_STORIES ?? 1000);
const NAIVE_LIMIT = Number(process.env.WAYFORK_NAIVE_STATES ?? 50) * 16;

/** Each family, its share of the stories, and tags that at least one of its stories in 100 must earn. */
const FAMILIES = [
  [tinyThings, 0.2, ['no', 'move', 'left-item', 'no trap']],
  [tinyTurns, 0.2, ['no', 'move', 'no trap']],
  [tinyThingsAndTurns, 0.1, ['no', 'move', 'left-item', 'no trap']],
  [tinyFurnishedHouse, 0.03, ['move', 'no trap']],
  [trickyCellar, 0.15, ['no risky move', 'risky moves', 'move', 'left-item']],
];

describe('on random stories that use the world model', { timeout: 60_000 + STORIES * 200 }, () => {
  for (const [storyOf, share, wanted] of FAMILIES) {
    it(`agrees with a naive search of every move: ${storyOf.name}.`, () => {
      const count = Math.ceil(STORIES * share);
      const counts = countTags(count, storyOf, (source) =>
        checkWorld(load(source).story, NAIVE_LIMIT),
      );
      expect(counts.whole ?? 0).toBeGreaterThanOrEqual(Math.floor(count / 2));
      for (const tag of wanted)
        expect(counts[tag] ?? 0, tag).toBeGreaterThanOrEqual(Math.floor(count / 100));
    });
  }
});
