import { expect, it } from 'vitest';
import { reportOn } from '../../check/report/report';
import { Session } from '../../play/session/session';
import { orThrow } from '../../story/diagnostics';
import { fileOf, load, say } from '../../story/testing/stories';
import { partsAmong } from '../formats';
import { loadStory } from '../load-story';

const TABLE = `1\tOn the quay\tGulls wheel.  A hatch leads down.
2\tIn the hold\tIt is 3 feet deep in water.
3\tAshore\tYou are done.

1\tDOWN\t2/LAMP\tWEST\t1
2\tSWIM\t3
3\tFORCED\t0

LAMP\ta storm lamp\t1
`;

it.each([
  ['as written', TABLE],
  ['with no blank lines', TABLE.replaceAll('\n\n', '\n')],
  ['double-spaced', TABLE.replaceAll('\n', '\n\n')],
  ['from a spreadsheet', `id\tshort\tlong\n${TABLE.replaceAll('\n', '\t\t\r\n')}`],
  ['with spaces for tabs', TABLE.replaceAll('\t', '    ')],
  ['with single spaces between passages', TABLE.replace('DOWN\t2/LAMP\t', 'DOWN 2/LAMP ')],
  ['with a description wrapped', TABLE.replace('deep in', 'deep\nin')],
])('reads a table %s', (_name, text) => {
  const loaded = load(text, 'QuayAdv.dat');
  expect(loaded).toMatchObject({ format: 'table', story: { title: 'Quay' } });
  expect(loaded.story.byId.slice(0, 2)).toMatchObject([
    { short: 'On the quay', text: 'Gulls wheel.  A hatch leads down.' },
    { short: 'In the hold', text: 'It is 3 feet deep in water.' },
  ]);
  expect(reportOn(loaded)).toMatchObject({
    diagnostics: [],
    endings: [{ vertex: '3', commands: ['take lamp', 'down', 'swim'] }],
  });
});

it('shares the synonyms of its folder', () => {
  const folder = () => ['AAdv.dat', 'BAdv.dat', 'synonyms.dat'];
  expect(partsAmong('BAdv.dat', folder)).toEqual({ main: 'BAdv.dat', synonyms: 'synonyms.dat' });
  const files = { main: fileOf('BAdv.dat', TABLE), synonyms: fileOf('synonyms.dat', 'LIGHT=LAMP') };
  expect(say(new Session(orThrow(loadStory(files)).story), 'take light').result).toBe('done');
});

it.each([
  ['a verb with no room', TABLE.replace('WEST\t1', 'WEST'), 'bad-passage', 5],
  ['passages from no room', TABLE.replace('3\tFORCED', '4\tFORCED'), 'missing-vertex', 7],
  ['an object with no room', TABLE.replace('lamp\t1', 'lamp'), 'bad-object', 9],
])('reports %s', (_name, text, code, line) => {
  expect(load(text, 'QuayAdv.dat').diagnostics[0]).toMatchObject({ code, line });
});
