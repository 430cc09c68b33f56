import { expect, test } from 'vitest';
import { reportOn } from '../check/report/report';
import { Session } from '../play/session/session';
import { loadTexts } from './refactor/testing/texts';
import { TEMPLATES } from './templates';

test.each([
  ['choices', 'pipe', 'a, a', 'asks you in'],
  ['items', 'json', 'a, take key, a, c', 'toast'],
  ['shop', 'json', 'b, c, a, c, a, c, a, c, a, c, a, a', 'supper'],
  ['rooms', 'rooms', 'board, n, take paddles, s, board', 'island'],
  ['monsters', 'json', 'w, f, f, d, f, f, f, w', 'first one'],
  ['twee', 'twee', 'a, b', 'shoes'],
])('the %s template has no problem and plays to an end', (id, format, moves, ending) => {
  const loaded = loadTexts(TEMPLATES[id].texts);
  expect(loaded.format).toBe(format);
  expect(reportOn(loaded).diagnostics).toEqual([]);
  const session = new Session(loaded.story, { newSeed: () => 1 });
  const replies = moves.split(', ').map((move) => session.send(move));
  expect(JSON.stringify(replies.at(-1))).toContain(ending);
});
