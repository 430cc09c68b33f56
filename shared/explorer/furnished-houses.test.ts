import { describe, expect, it } from 'vitest';
import { furnishedHouse, plantedAmong, PLANTED_TRAPS } from '../story/testing/furnished-houses';
import { load } from '../story/testing/stories';
import { explored } from './testing/explored';
import { followAdvice, statesAfter } from './testing/play-out';

describe('a house of 60 rooms and 40 puzzles, with doors, chests, a lamp and a deadline', () => {
  it.each([0, 1])('is won in time, and shown to have no trap: seed %i', (seed) => {
    const { source, walkthrough } = furnishedHouse({ seed });
    const found = explored(source);
    expect(found).toMatchObject({
      goalReachable: 'yes',
      traps: [],
      whyIncomplete: null,
      deadline: { turns: 2 * walkthrough.length, winTurns: found.win.commands?.length },
    });
  });

  it.each(PLANTED_TRAPS)('is won, and its planted trap is found: %s', (trap) => {
    const { source } = furnishedHouse({ trap });
    const { goalReachable, traps } = explored(source);
    expect(goalReachable).toBe('yes');
    const planted = plantedAmong(traps, trap);
    expect(planted).toBeDefined();
    expect(statesAfter(load(source).story, planted.commands).at(-1).status).toBe('playing');
  });

  it('is won by following advice', () => {
    expect(followAdvice(load(furnishedHouse().source).story).won).toBe(true);
  });
});
