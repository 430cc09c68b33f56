import { expect, it } from 'vitest';
import { furnishedHouse, HIDING_PLACES, PLANTED_TRAPS } from './furnished-houses';
import { load, say, sessionOf } from './stories';

const PLANS = [
  ...[undefined, ...PLANTED_TRAPS].map((trap) => ({ trap })),
  { kinds: ['walker', ...HIDING_PLACES], seed: 1, slack: 1 },
  { rooms: 3, puzzles: 1, trap: 'oil', slack: null },
];

it.each(PLANS)('makes a furnished house that its own walkthrough wins: %j', (plan) => {
  const { source, walkthrough } = furnishedHouse(plan);
  expect(load(source).diagnostics).toEqual([]);
  const session = sessionOf(source);
  for (const line of walkthrough) expect(say(session, line).result, line).toBe('done');
  const { status, at } = session.game.state;
  expect([status, session.story.byId[at].name]).toEqual(['ended', 'WIN']);
});
