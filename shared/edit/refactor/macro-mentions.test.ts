import { describe, expect, test } from 'vitest';
import { Session } from '../../play/session/session';
import { createVertex, renameVertex } from './refactorings';
import { edited, loadTexts } from './testing/texts';

/** `code` starts on line 8. */
const story = (code, name = 'Cave', format = 'Harlowe') =>
  `:: StoryData\n{"format": "${format}", "start": "Start"}\n:: Start\n[[In->${name}]]\n:: ${name}\n[[Hall]]\n:: Hall\n${code}\n`;
const rename = (main, to = 'Pit', from = 'Cave') =>
  renameVertex({ main }, loadTexts({ main }), from, to);

describe('a name that Harlowe surely takes for a passage', () => {
  test.each([
    '(if: "@" is in (history:))[x]',
    '(if: "@" is not in (history: ))[x]',
    '(if: (history:) contains "Hall" or "@")[x]',
    '(if: "@" or "Hall" is in (history:))[x]',
    '(if: (history:) does not contain "@")[x]',
    '(if: (history:) contains any of (a: "@", "Hall"))[x]',
    `(if: (history:)'s last is "@")[x]`,
    '(if: "@" is not last of (history:))[x]',
    `(if: (history:)'s 2ndlast is in (a: "@", "Start"))[x]`,
    '(print: (count: (history:), "@"))',
    `(if: (passage:)'s name is "@")[x]`,
    `(print: (passage: "@")'s tags)`,
    '(if: (visited: "@"))[x]',
    '(if: (visited: where its name is "@"))[x]',
    '(display: "@")',
    '(link: "On")[(Go-To:\n  "@"\n)]',
    '(link: "On")[(goto: (either: "Start", "@"))]',
    '(link: "On")[(goto: (cond: visits > 1, "@", "Start"))]',
    '(link-goto: "Cave", "@")',
    '(link-reveal-goto: "Cave", "@")[x]',
    'word (click-goto: "word", "@")',
    '(set: $to to "@")(if: $to is "Hall" or "@")[x](link-goto: "On", $to)',
    `(set: $last to (history:)'s last)(if: $last is "@")[x]`,
  ])('is followed in %j', (code) => {
    for (const [name, written] of [
      ['Pit', 'Pit'],
      ['A "pit"', 'A \\"pit\\"'],
    ]) {
      const main = story(code.replace('@', 'Cave'));
      const result = rename(main, name);
      expect(edited({ main }, result).main).toBe(story(code.replace('@', written), name));
      expect(result.doubts).toEqual([]);
    }
  });

  test('leaves the story playing as it did', () => {
    const main = story(
      `(if: "Cave" is in (history:))[Bats.](else:)[None.] (if: (history:)'s last is "Cave")[Straight.] (link-goto: "Cave")`,
    );
    const session = new Session(loadTexts(edited({ main }, rename(main))).story);
    for (const line of ['1', '1']) session.send(line);
    expect(JSON.stringify(session.turns.at(-1).paragraphs)).toContain('Bats. Straight.');
    expect(session.view().choices.map(({ label }) => label)).toEqual(['Cave']);
    session.send('1');
    expect(session.view().at).toBe('Pit');
  });

  test('is followed when it has a space of its own', () => {
    const code = (name) => `(if: "${name}" is in (history:))[(link-goto: "Back", "${name}")]`;
    const main = story(code(' Cave'), ' Cave').replace('::  Cave', ':: \\ Cave');
    const result = rename(main);
    expect([edited({ main }, result).main, result.doubts]).toEqual([story(code('Pit'), 'Pit'), []]);
  });

  test('is told from one with other capitals, which is never in the history', () => {
    const code = '(if: (history:) contains "cave")[x]';
    expect(edited({ main: story(code) }, rename(story(code))).main).toBe(story(code, 'Pit'));
  });
});

describe('a place that may hold the name', () => {
  test.each([
    ['Harlowe', '(set: $home to "Cave")', ' $home'],
    ['Harlowe', `(if: (passage:)'s name contains "Cav")`, '[x]'],
    ['Harlowe', '(set: $to to "Ca" + "ve")', ''],
    ['Harlowe', '(if: "Pit" is in (history:))', '[x]'],
    ['Harlowe', '(if: $last is "Cave")', `[x](set: $last to (history:)'s last)$last`],
    ['SugarCube', '<<if visited("Cave")>>x<</if>>', ''],
    ['SugarCube', '<<include Cave>>', ''],
    ['Chapbook', "{embed passage: 'Cave'}", ''],
  ])('is left and listed in %s: %s', (format, source, rest) => {
    const main = story(source + rest, 'Cave', format);
    const result = rename(main);
    expect(edited({ main }, result).main).toBe(story(source + rest, 'Pit', format));
    expect(result.doubts).toEqual([{ line: 8, source }]);
  });

  test('has the line that it stands on once the start is declared', () => {
    const main = ':: Start\n(print: "Start")';
    const result = rename(main, 'Gate', 'Start');
    const [{ line, source }] = result.doubts;
    expect(edited({ main }, result).main.split('\n')[line - 1]).toBe(source);
  });

  test('is shown by a refusal, which ends once it is changed by hand', () => {
    const code = (name) => `x\n(set: $to to "${name}")To $to: (link-goto: "On", $to)`;
    expect(rename(story(code('Cave')))).toEqual({
      refused: expect.stringContaining('nothing was changed'),
      doubts: [{ line: 9, source: '(set: $to to "Cave")' }],
    });
    const main = story(code('Pit'));
    expect(edited({ main }, rename(main)).main).toBe(story(code('Pit'), 'Pit'));
  });
});

test('a rename that would reorder the headers is refused', () => {
  const main = story('x\n:: A [header]\nOne\n:: B [header]\nTwo');
  expect(rename(main, 'C', 'A').refused).toContain('another order');
  expect(rename(main, 'Ab', 'A')).toHaveProperty('edits');
});

test('a passage that only a variable leads to can be created', () => {
  const main = story('(set: $to to "Pit")(link-goto: "On", $to)');
  expect(createVertex({ main }, loadTexts({ main }), 'Pit')).toHaveProperty('edits');
});
