import { expect, it } from 'vitest';
import { checkStory } from '../shared/check/check-story';
import { reportOn } from '../shared/check/report/report';
import { templateTexts } from '../shared/edit/testing/templates';
import { followAdvice } from '../shared/explorer/testing/play-out';
import { load, say, sessionOf } from '../shared/story/testing/stories';

const swarm = templateTexts('parser').main;
const TO_ORCHARD =
  'take torch. open caddy. take key. n. unlock door. e. light torch. take basket. wear veil. w. n';
const waiting = (turns: number): string[] => Array(turns).fill('wait');

it('has no problem that can be seen without a search', () => {
  expect(checkStory(load(swarm))).toEqual([]);
});

it('has a complete report with no warning, and is won by following hints', () => {
  expect(reportOn(load(swarm))).toMatchObject({
    complete: true,
    diagnostics: [],
    endings: [{ reachable: 'yes' }, { reachable: 'yes' }],
  });
  expect(followAdvice(load(swarm).story).won).toBe(true);
});

it.each([
  [0, 10],
  [10, 5],
])('is won after waiting %i turns, with a score of %i', (turns, value) => {
  const session = sessionOf(swarm);
  expect(say(session, TO_ORCHARD, ...waiting(turns), 'shake branch').text).toContain('honey');
  expect(session.view().counters).toMatchObject([{ value }]);
});

it('is lost on the thirtieth turn', () => {
  const session = sessionOf(swarm);
  say(session, ...waiting(29));
  expect(session.view().status).toBe('playing');
  expect(say(session, 'wait').text).toContain('vicar');
});

it('has an aunt who comes in, and says where the key is', () => {
  expect(say(sessionOf(swarm), ...waiting(3), 'ask aunt about key').text).toContain('With the tea');
});

it('does not let the player be locked in the dark shed', () => {
  const inShed = 'open caddy. take key. n. unlock door. e. close door';
  const session = sessionOf(swarm);
  expect(say(session, inShed, 'lock door with key').text).toContain('no keyhole');
  expect(say(session, 'drop key', 'west').text).toContain('Yard');
});
