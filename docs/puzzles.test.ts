import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { followAdvice } from '../shared/explorer/testing/play-out';
import { reportOn } from '../shared/check/report/report';
import { load, say, sessionOf } from '../shared/story/testing/stories';

const page = readFileSync(new URL('puzzles.md', import.meta.url), 'utf8').replaceAll('\r', '');
const [cloak, proofs] = Array.from(page.matchAll(/```\w+\n(.*?)\n```/gs), ([, block]) => block);

describe('Cloak of Darkness', () => {
  it('has both endings proved as the page shows, and no problem but its trap', () => {
    const { endings, diagnostics, complete } = reportOn(load(cloak));
    const lines = endings.map(
      ({ reachable, vertex, commands }) => `${reachable}     ${vertex}: ${commands?.join(', ')}`,
    );
    expect(lines.join('\n')).toBe(proofs);
    expect(diagnostics).toMatchObject([{ code: 'trap', vertex: 'BAR' }]);
    expect(complete).toBe(true);
  });

  it.each([
    ['w. place cloak on peg. e. s. x sawdust', 'WON'],
    ['s. dance. look. i. n. w. hang up cloak. e. s. read message', 'WON'],
    ['s. east. read message. n. w. drop cloak. e. s. read message', 'LOST'],
  ])('goes by %s to %s', (line, at) => {
    const session = sessionOf(cloak);
    say(session, line);
    expect(session.view()).toMatchObject({ status: 'ended', at });
  });

  it('lets the cloak be put down only in the cloakroom', () => {
    const session = sessionOf(cloak);
    say(session, 'drop cloak', 'discard cloak', 'south', 'put cloak on floor');
    expect(session.view()).toMatchObject({ isDark: true, inventory: [{ name: 'cloak' }] });
  });

  it('is won by following hints', () => {
    expect(followAdvice(load(cloak).story).won).toBe(true);
  });
});

it('has actions for talk that answer the lines beside them', () => {
  const rows = Array.from(page.matchAll(/^\| `(\{.*\})` +\| (?:`(.*)`)?/gm));
  const actions = rows.map(([, action], at) => ({ ...JSON.parse(action), say: `Reply ${at}.` }));
  const START = { items: ['porter'], actions, adjacent: [{ verb: 'out', to: null }] };
  const replies = rows.map(
    ([, , line = 'ask porter about rain']) => say(sessionOf({ START }), line).text,
  );
  expect(replies).toEqual(['Reply 0.', 'Reply 1.', 'Reply 2.']);
});
