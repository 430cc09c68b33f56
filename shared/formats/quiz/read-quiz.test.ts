import { describe, expect, it } from 'vitest';
import { convert } from '../../edit/convert/convert';
import { reportOn } from '../../check/report/report';
import { Session } from '../../play/session/session';
import { load, say, sessionOf } from '../../story/testing/stories';

const QUIZ = `Half
Take three from two and halve it, with care
for the sign. What have you got?
-----
-0.5: Code
0.5: Sign
*: Half

Sign
Nearly.
-----
FORCED: Half

Code
Which sign is missing here?
    if a ? b:
        go()
-----
&&: Done
a: b: Done
look: Done
quit: Done

Done
Well done. Again?
-----
YES: Half
NO: EXIT
`;
const FIRST = 'Take three from two and halve it, with care for the sign. What have you got?';

describe('a quiz', () => {
  it.each([
    ['as written', QUIZ],
    ['with no blank lines', QUIZ.replaceAll('\n\n', '\n')],
    ['under a title', `Sums and signs\n${QUIZ}`],
    ['with other colons', QUIZ.replace(/: (?=[A-Z])/g, '：')],
  ])('keeps every line of its text, %s', (_name, text) => {
    const { format, story, diagnostics } = load(text, 'course.txt');
    expect({ format, diagnostics }).toEqual({ format: 'quiz', diagnostics: [] });
    expect(story.byId.map((page) => page.text)).toEqual([
      FIRST,
      'Nearly.',
      'Which sign is missing here?\n    if a ? b:\n        go()',
      'Well done. Again?',
    ]);
  });

  it.each([
    [['-0.5'], 'Code'],
    [['－０．５'], 'Code'],
    ...['05', '-0.50', 'north', 'take it then run', 'n', 'jump', 'i'].map((line) => [
      [line],
      'Half',
    ]),
    ...['&&', 'A: B', 'look', '"quit"'].map((line) => [['-0.5', line], 'Done']),
  ])('takes the answers %j to %s', (lines, page) => {
    const session = sessionOf(QUIZ);
    expect(say(session, ...lines).result).toBe('done');
    expect(session.turns.at(-1).moves).toMatchObject([{ type: 'go', to: page }]);
  });

  it('refuses a wrong answer where there is no *, and still has undo', () => {
    const session = sessionOf(QUIZ);
    expect(say(session, '-0.5', 'take')).toEqual({
      result: 'refused',
      text: 'That is not one of the answers here.',
    });
    expect(say(session, 'undo').text).toContain(FIRST);
  });

  it('is proved by its answers, and is the same as JSON', () => {
    const json = load(convert(load(QUIZ), 'json').text);
    for (const loaded of [load(QUIZ), json])
      expect(reportOn(loaded)).toMatchObject({
        complete: true,
        diagnostics: [],
        endings: [{ commands: ['-0.5', '&&', 'no'] }],
      });
  });

  it('is proved by a wrong answer where only that leads on', () => {
    const { endings } = reportOn(load('A\nWhat is 1 + 1?\n-----\n2: A\n*: EXIT'));
    expect(endings).toMatchObject([{ reachable: 'yes', commands: ['something else'] }]);
  });

  it('resumes a save that holds an answer without its signs', () => {
    const session = sessionOf(QUIZ);
    say(session, '-0.5');
    const turns = JSON.parse(
      JSON.stringify(session.turns).replace('"verb":"-0.5"', '"verb":"0 5"'),
    );
    expect(turns[1].moves[0].verb).toBe('0 5');
    expect(new Session(session.story, { resume: { seed: 0, turns } }).view().at).toBe('Code');
  });
});

it.each([
  ['rooms', 'HouseRooms.txt', 'Hall\nIn the hall.\nWhere now?\n-----\nLEFT: EXIT'],
  ['rooms', 'house.txt', 'Hall\nIn the hall.\nWhere now?\n-----\nLEFT: EXIT/KEY\nWAIT: Hall'],
  ['quiz', 'sums.txt', 'A\nType the value of 1 - 2.\n-----\n-1: EXIT\n1: A'],
  ['quiz', 'words.txt', 'A\nWhich word tests membership?\n-----\nin: EXIT\n*: A'],
])('is %s that is in %s', (format, file, text) => {
  expect(load(text, file).format).toBe(format);
});

it('takes a line above numbered questions for their title', () => {
  const { story } = load(
    'Loops\n1\nReady?\n-----\nyes: 2\n\n2\nWhich loop counts?\n-----\nfor: 0\n*: 2',
  );
  expect([story.title, ...story.vertices.keys()]).toEqual(['Loops', '1', '2']);
});

describe('the line under a name', () => {
  const rooms = (first, second, verb = 'NORTH') => `Hut\n${first}\n${second}\n-----\n${verb}: EXIT`;
  const WRAPPED = rooms('You are in a low hut with a fire that', 'smokes.');

  it.each([
    ['a title', rooms('A hut', 'Is it warm?'), 'x.txt', 'A hut', false],
    ['a dash', rooms('-', 'Is it warm?', 'YES'), 'x.txt', null, false],
    ['a sentence in a rooms file', rooms('A hut.', 'It is warm.'), 'XRooms.txt', 'A hut.', false],
    ['a sentence in any other', rooms('A hut.', 'It is warm.'), 'x.txt', null, true],
    ['half a sentence', WRAPPED, 'XRooms.txt', null, true],
    ['a title above a question', rooms('Question 1', 'Is it warm?', 'YES'), 'x.txt', null, true],
  ])(
    'that is %s is kept, with a warning if it cannot be told',
    (_name, text, file, short, warns) => {
      const { story, diagnostics } = load(text, file);
      const [page] = story.byId;
      expect(page.short).toBe(short);
      expect(`${page.short} ${page.text}`).toContain(text.split('\n')[1].replace('-', ''));
      expect(diagnostics.map(({ code }) => code)).toEqual(warns ? ['no-short-descriptions'] : []);
    },
  );
});
