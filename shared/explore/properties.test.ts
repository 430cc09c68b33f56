import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomStory } from '../testing/random-stories';
import { load } from '../testing/stories';
import { explore } from './explore';
import { crossCheck } from './testing/cross-check';
import { statesAfter } from './testing/play-out';
import { tinyStory } from './testing/tiny-stories';

// For a longer run: WAYFORK_RANDOM_STORIES=50000 npx vitest run shared/explore/properties
const STORIES = Number(process.env.WAYFORK_RANDOM_STORIES ?? 1200);
const NAIVE_LIMIT = STORIES > 2000 ? 250 : 50;

describe('on random stories', { timeout: STORIES * 200 }, () => {
  it('agrees with a naive search of every command and every roll', () => {
    const counts = {};
    for (let seed = 0; seed < STORIES; seed++) {
      const source = tinyStory(seed);
      try {
        for (const tag of crossCheck(load(source).story, NAIVE_LIMIT)) {
          counts[tag] = (counts[tag] ?? 0) + 1;
        }
      } catch (error) {
        error.message = `Story ${seed}: ${JSON.stringify(source)}\n${error.message}`;
        throw error;
      }
    }
    expect(counts.whole).toBeGreaterThan(STORIES / 2);
    for (const tag of [
      'no',
      'no in part',
      'yes with dice',
      'yes with a drop',
      'move',
      'left-item',
      'intended',
    ]) {
      expect(counts[tag], tag).toBeGreaterThan(STORIES / 200);
    }
    expect(counts['no seed'] ?? 0).toBeLessThan(STORIES / 200);
  });

  it('gives commands that work among clashing verbs, names and synonyms', () => {
    let replayed = 0;
    const property = fc.property(randomStory, (source) => {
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
    fc.assert(property, { seed: 1, numRuns: STORIES / 50 });
    expect(replayed).toBeGreaterThan(STORIES / 200);
  });
});
