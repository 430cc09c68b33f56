import { describe, expect, it } from 'vitest';
import { load } from '../story/testing/stories';
import { AWKWARD_WORLDS } from './testing/awkward-worlds';
import { checkWorld } from './testing/check-world';
import { WIN } from './testing/explored';
import { byCommandsAndMoves } from './testing/naive-search';
import { countTags } from './testing/seeded-runs';
import {
  tinyFurnishedHouse,
  tinyStoryWithWorld,
  tinyThings,
  tinyThingsAndTurns,
  tinyTurns,
} from './testing/tiny-worlds';
import { trickyCellar } from './testing/tricky-cores';
import { twistedWorld } from './testing/twisted-worlds';

// One story: WAYFORK_FIRST_SEED=7 WAYFORK_RANDOM_STORIES=1 npx vitest run explorer/world-properties -t tinyTurns
const STORIES = Number(process.env.WAYFORK_RANDOM_STORIES ?? 1000);
const NAIVE_LIMIT = Number(process.env.WAYFORK_NAIVE_STATES ?? 50) * 8;

const wonWith = (...features) => features.map((feature) => `won with ${feature}`);
const ANSWERS = ['no', 'move', 'no trap', 'hint: won', 'hint: lost'];

/**
 * `share` is the family's part of all the stories. A tag in `wanted` must be earned by one story in
 * 200, so that no check is empty. "Won with" means a story that was searched in full, and can be won.
 */
const FAMILIES = [
  {
    storyOf: tinyThings,
    share: 0.13,
    wanted: [
      ...[...ANSWERS, 'left-item', 'yes with a drop'],
      ...wonWith('a carried holder', 'nested holders', 'a light shut in', 'darkness', 'a door'),
      ...wonWith(
        'a walker',
        'a stand-in',
        'a monster',
        'open needed',
        'close needed',
        'put needed',
      ),
    ],
  },
  {
    storyOf: trickyCellar,
    share: 0.1,
    wanted: ['no risky move', 'risky moves', 'move', 'left-item'],
  },
  {
    storyOf: tinyTurns,
    share: 0.1,
    wanted: [
      ...[...ANSWERS, 'counter', 'fewest turns', 'hint: out of time'],
      ...wonWith('a deadline', 'two deadlines', 'a turn rule that moves the player'),
    ],
  },
  { storyOf: tinyThingsAndTurns, share: 0.06, wanted: [...ANSWERS, 'left-item', 'counter'] },
  { storyOf: twistedWorld, share: 0.05, wanted: ANSWERS },
  {
    storyOf: tinyFurnishedHouse,
    share: 0.03,
    wanted: ['move', 'left-item', ...wonWith('unlock needed')],
  },
  {
    storyOf: tinyStoryWithWorld,
    share: 0.03,
    wanted: ['no', 'yes with dice'],
    by: byCommandsAndMoves,
  },
].map((family) => [family.storyOf.name, family]);

describe('on stories that use the world model', { timeout: 120_000 + STORIES * 200 }, () => {
  it.each(FAMILIES)(
    'agrees with a naive search of every move: %s.',
    (_, { storyOf, share, wanted, by }) => {
      const count = Math.ceil(STORIES * share);
      // To type every command is slow, so that search is cut off sooner.
      const limit = by ? NAIVE_LIMIT / 4 : NAIVE_LIMIT;
      const counts = countTags(count, storyOf, (source) =>
        checkWorld(load(source).story, limit, by),
      );
      expect(counts.whole ?? 0).toBeGreaterThanOrEqual(Math.floor(count / 3));
      for (const tag of count < 10 ? [] : wanted)
        expect(counts[tag] ?? 0, tag).toBeGreaterThan(count / 200);
    },
  );

  it.each(Object.keys(AWKWARD_WORLDS))('agrees with it on an awkward story: %s', (name) => {
    expect(checkWorld(load({ ...AWKWARD_WORLDS[name], WIN }).story, 3000)).toContain('whole');
  });
});
