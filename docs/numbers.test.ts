import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { reportOn } from '../shared/check/report/report';
import { load, say, sessionOf } from '../shared/story/testing/stories';

const page = readFileSync(new URL('numbers.md', import.meta.url), 'utf8').replaceAll('\r', '');
const [, toll] = /```\w+\n(.*?)\n```/s.exec(page);

it('opens as the page says', () => {
  const session = sessionOf(toll);
  expect(say(session, 'look').text).toBe('The keeper now wants 5 coins. You have 2.');
  expect(session.view().locked).toEqual([{ key: 'a', label: 'Pay 5', why: 'The bar stays down.' }]);
});

it('has a complete report, whose one trap draws no warning', () => {
  expect(reportOn(load(toll))).toMatchObject({
    complete: true,
    diagnostics: [],
    endings: [{ reachable: 'yes' }],
    traps: [{ intended: true }],
  });
});
