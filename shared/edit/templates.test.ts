import path from 'node:path';
import { expect, test } from 'vitest';
import { findStories } from '../../node/class-set/find-stories';
import { bundledFiles } from '../../node/files/bundled-stories';
import { loaderFaults } from '../check/report/course-loader';
import { reportOn } from '../check/report/report';
import { Session } from '../play/session/session';
import { loadTexts } from './refactor/testing/texts';
import { TEMPLATES } from './templates';
import { TEMPLATES_FOLDER, templateTexts } from './testing/templates';

test.each([
  ['assignment', 'pipe', 'a, a', 'page six'],
  ['choices', 'pipe', 'a, a', 'asks you in'],
  ['items', 'json', 'a, take key, a, c', 'toast'],
  ['shop', 'json', 'b, c, a, c, a, c, a, c, a, c, a, a', 'supper'],
  ['rooms', 'rooms', 'board, n, take paddles, s, board', 'island'],
  ['monsters', 'json', 'w, f, f, d, f, f, f, w', 'first one'],
  ['twee', 'twee', 'a, b', 'shoes'],
  ['ink', 'ink', 'a, a, a, a', 'lets you steer'],
])('the %s template has no mistake and plays to an end', (id, format, moves, ending) => {
  const loaded = loadTexts(templateTexts(id));
  expect(loaded.format).toBe(format);
  expect(reportOn(loaded)).toMatchObject({ diagnostics: [], complete: true });
  const session = new Session(loaded.story, { newSeed: () => 1 });
  const replies = moves.split(', ').map((move) => session.send(move));
  expect(JSON.stringify(replies.at(-1))).toContain(ending);
});

test("the assignment's loader takes its template", () => {
  expect(loaderFaults(Buffer.from(templateTexts('assignment').main), 'pipe')).toEqual([]);
});

test('the table lists every story in the folder, and the library lists none of them', () => {
  const names = Object.values(TEMPLATES).map(({ fileName }) => fileName);
  const found = findStories([TEMPLATES_FOLDER], null).stories.map(({ name }) => name);
  expect(found.sort()).toEqual(names.sort());
  const inLibrary = bundledFiles(path.dirname(TEMPLATES_FOLDER)).map((file) => path.basename(file));
  expect(inLibrary.filter((name) => names.includes(name))).toEqual([]);
});
