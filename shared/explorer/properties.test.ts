import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomStory } from '../story/testing/random-stories';
import { randomWorldStory } from '../story/testing/random-worlds';
import { load } from '../story/testing/stories';
import { explore } from './explore';
import { checkHiddenCore, hiddenCore } from './testing/check-hidden-core';
import { crossCheck } from './testing/cross-check';
import { statesAfter } from './testing/play-out';
import { countTags } from './testing/seeded-runs';
import { tinyHouse } from './testing/tiny-houses';
import { tinyStory } from './testing/tiny-stories';
import { trickyCore, trickyShop } from './testing/tricky-cores';

// For a longer run: WAYFORK_RANDOM_STORIES=50000 npx vitest run shared/explorer/properties
const STORIES = Number(process.env.WAYFORK_RANDOM_STORIES ?? 1000);
const NAIVE_LIMIT = Number(process.env.WAYFORK_NAIVE_STATES ?? 50);

const crossCheckAll = (storyOf, count, naiveLimit) =>
  countTags(count, storyOf, (source) => crossCheck(load(source).story, naiveLimit));

describe('on random stories', { timeout: STORIES * 200 }, () => {
  it('takes short cuts that agree with a naive search of small houses', () => {
    const houses = Math.ceil(STORIES / 3);
    const counts = crossCheckAll(tinyHouse, houses, NAIVE_LIMIT * 3);
    for (const tag of [
      'ruled out by relaxation',
      'no risky move',
      'risky moves',
      'greedy won',
      'move',
      'no',
    ]) {
      expect(counts[tag], tag).toBeGreaterThan(houses / 20);
    }
    expect(counts['unaffordable']).toBeGreaterThan(houses / 200);
  });

  it('agrees with a naive search of every command and every roll', () => {
    const counts = crossCheckAll(tinyStory, STORIES, NAIVE_LIMIT);
    expect(counts.whole).toBeGreaterThan(STORIES / 2);
    for (const tag of [
      'no',
      'no in part',
      'yes with dice',
      'yes with a drop',
      'move',
      'left-item',
      'intended',
      'unreached',
      'never offered',
    ]) {
      expect(counts[tag], tag).toBeGreaterThan(STORIES / 200);
    }
    expect(counts['no seed'] ?? 0).toBeLessThan(STORIES / 200);
    expect(counts['rolled again'] ?? 0).toBeLessThan(STORIES / 500);
  });

  it('agrees with a naive search of stories whose few traps look harmless', () => {
    const counts = crossCheckAll(trickyCore, STORIES, NAIVE_LIMIT * 3);
    for (const tag of ['no risky move', 'risky moves', 'move', 'no']) {
      expect(counts[tag], tag).toBeGreaterThan(STORIES / 20);
    }
  });

  it('agrees with a naive search of shops with a limited purse', () => {
    const shops = Math.ceil(STORIES / 3);
    const counts = crossCheckAll(trickyShop, shops, NAIVE_LIMIT * 3);
    for (const tag of ['no risky move', 'risky moves', 'move', 'no']) {
      expect(counts[tag], tag).toBeGreaterThan(shops / 20);
    }
  });

  it('agrees with a naive search of a tricky core that is hidden among many easy puzzles', () => {
    const stories = Math.ceil(STORIES / 14);
    const counts = countTags(stories, hiddenCore, checkHiddenCore);
    expect(counts['complete, no trap']).toBeGreaterThan(stories / 10);
    for (const tag of ['no', 'complete, trap found']) expect(counts[tag], tag).toBeGreaterThan(0);
  });

  const clashing = Object.entries({
    'no world model': randomStory,
    'a world model': randomWorldStory,
  });

  it.each(clashing)('gives commands that work among clashing words, with %s', (_, stories) => {
    let replayed = 0;
    const property = fc.property(stories, (source) => {
      const { story } = load(source);
      const { endings, traps } = explore(story, { maxStates: 2000 });
      for (const { vertex, commands, seed } of endings.filter(({ commands }) => commands)) {
        const at = story.vertices.get(vertex).id;
        expect(statesAfter(story, commands, seed).at(-1)).toMatchObject({ status: 'ended', at });
        replayed++;
      }
      for (const { commands, seed } of traps) {
        expect(statesAfter(story, commands, seed).at(-1).status).toBe('playing');
      }
    });
    fc.assert(property, { seed: 1, numRuns: Math.ceil(STORIES / 50) });
    expect(replayed).toBeGreaterThan(STORIES / 200);
  });
});
