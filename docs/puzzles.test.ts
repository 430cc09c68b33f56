import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { followAdvice } from '../shared/explorer/testing/play-out';
import { reportOn } from '../shared/check/report/report';
import { templateTexts } from '../shared/edit/testing/templates';
import { load, say, sessionOf } from '../shared/story/testing/stories';

const page = readFileSync(new URL('puzzles.md', import.meta.url), 'utf8').replaceAll('\r', '');
const [cloak, proofs, ...excerpts] = Array.from(
  page.matchAll(/```\w+\n(.*?)\n```/gs),
  ([, block]) => block,
);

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

describe('The Swarm', () => {
  const swarm = templateTexts('parser').main;

  it('is quoted as it is written', () => {
    const lines = excerpts
      .flatMap((block) => block.split('\n'))
      .map((line) => line.trim().replace(/,$/, ''));
    expect(lines.length).toBeGreaterThan(15);
    expect(lines.filter((line) => !swarm.includes(line))).toEqual([]);
  });

  it('is won by the commands on the page', () => {
    const commands = Array.from(page.matchAll(/^> (.*)/gm), ([, line]) => line.split(', ')).flat();
    const session = sessionOf(swarm);
    expect(commands.filter((line) => say(session, line).result !== 'done')).toEqual([]);
    expect(session.view()).toMatchObject({ status: 'ended', at: 'HIVED' });
  });

  it('gains a torch that runs down from the rules in the table', () => {
    const story = parse(swarm);
    story.$counters.charge = { start: 8 };
    for (const [, rule, list] of page.matchAll(/^\| `(\{.*\})` +\| `(everyTurn|actions)`/gm))
      story.$story[list].push(JSON.parse(rule));
    const session = sessionOf(story);
    expect(say(session, 'turn on torch', ...Array(7).fill('wait')).text).toContain(
      'The torch dies.',
    );
    expect(say(session, 'light torch').text).toContain('It is flat.');
  });
});

it('has actions for talk that answer the lines beside them', () => {
  const talk = page.slice(page.indexOf('For talk'));
  const rows = Array.from(talk.matchAll(/^\| `(\{.*\})` +\| (?:`(.*)`)?/gm));
  const actions = rows.map(([, action], at) => ({ ...JSON.parse(action), say: `Reply ${at}.` }));
  const START = { items: ['porter'], actions, adjacent: [{ verb: 'out', to: null }] };
  const replies = rows.map(
    ([, , line = 'ask porter about rain']) => say(sessionOf({ START }), line).text,
  );
  expect(replies).toEqual(['Reply 0.', 'Reply 1.', 'Reply 2.']);
});
