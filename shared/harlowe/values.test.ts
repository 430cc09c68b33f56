import { describe, expect, it } from 'vitest';
import { linesOfPage } from '../game/script';
import { begin } from '../game/step';
import { reportOn } from '../report/report';
import { load } from '../testing/stories';
import recorded from './testing/recorded-values.json';
import { check, labelsIn, play, storyOf } from './testing/stories';

function opening(body) {
  const story = storyOf({ Start: body, End: 'The end.' });
  const { state, events } = begin(story, 0);
  const runs = linesOfPage(story, state.script).all.flatMap((line) => line.runs);
  return {
    text: runs.map((run) => run.text.replace(/\s/g, '')).join(''),
    hasError: events.some(({ trace }) => trace.mishaps.length > 0),
    doubt: state.script.doubt,
  };
}

const verdictOn = (passages) =>
  check({ ...passages, Win: 'Won.' }).endings.find(({ vertex }) => vertex === 'Win').reachable;

// Each row is a passage, and what Harlowe 3.3.9 showed in a browser less its spaces, or null for an error.
it.each(recorded)('works out %s as Harlowe does', (body, text) => {
  expect(opening(body)).toMatchObject(
    text === null ? { hasError: true, doubt: null } : { text, hasError: false, doubt: null },
  );
});

describe('valid code that is not run', () => {
  it.each([
    '(print: "ab" matches (p: "a", ...alnum))',
    '(unpack: (a: 1, 2) into (a: num-type $x, $y))',
    '(set: $l to (a: 1))(move: $l into (a: $x))',
    '(set: $m to (macro: num-type _n, [(output-data: _n)]))(print: ($m: 1))',
    '(set: $least to 1, $test to where it > $least)',
    `(print: (passage: "End")'s source)`,
    `(print: navy's b)`,
    '(print: (font: "a") is (font: "b"))',
    '(print: (pow: 0, -1))',
    `(set: $key to "ran" + "dom")(print: (a: 1, 2)'s $key)`,
  ])('is no error in %s, and leaves a doubt', (body) => {
    expect(opening(body).doubt).toContain('which Wayfork does not run');
    expect(
      check({ Start: body, End: 'The end.' }).diagnostics.map(({ code }) => code),
    ).not.toContain('harlowe-error');
  });

  it.each([
    '(set: $n to Math.floor(2.5))',
    '(set: ?sign to "Open")',
    '(if: 1 is not 2 and true)[a]',
  ])('includes %s, but only in an older Harlowe', (body) => {
    const codesIn = (version) =>
      reportOn(
        load(
          `:: StoryData\n{"format":"Harlowe","format-version":"${version}"}\n:: Start\n${body}`,
          'old.twee',
        ),
      )
        .diagnostics.map(({ code }) => code)
        .filter((code) => /harlowe-error|uses-macros/.test(code));
    expect(codesIn('1.2.4')).toEqual(['uses-macros']);
    expect(codesIn('3.3.9')).toEqual(['harlowe-error']);
  });
});

describe('a proof', () => {
  it('tries every entry that "random" may pick', () => {
    const Start = `(set: $doors to (a: "Pit", "Pit", "Win"))(link-goto: "Step", $doors's random)`;
    expect(verdictOn({ Start, Pit: 'Lost.' })).toBe('yes');
    const deal = `(set: $deck to (a: 1, 2))(move: $deck's random into $x)(move: random of $deck into $y)`;
    expect(verdictOn({ Start: `${deal}(if: $x > $y)[[[Win]]]` })).toBe('yes');
    expect(verdictOn({ Start: `${deal}(if: $x is $y)[[[Win]]]` })).toBe('no');
  });

  it('tells apart games that differ only in a variable’s type', () => {
    const passages = {
      Start: '[[Fix]] [[Leave]]',
      Fix: '(set: const-type $open to false)[[Hall]]',
      Leave: '(set: $open to false)[[Hall]]',
      Hall: '[[Door]]',
      Door: '(set: $open to true)(if: $open)[[[Win]]]',
    };
    expect(verdictOn(passages)).toBe('yes');
    expect(verdictOn({ ...passages, Leave: passages.Fix })).toBe('no');
    const session = play({ ...passages, Win: 'Won.' });
    for (const move of ['1', '1', '1']) session.send(move);
    expect(labelsIn(session)).toEqual([]);
  });
});
