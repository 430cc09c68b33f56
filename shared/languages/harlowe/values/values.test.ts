import { describe, expect, it } from 'vitest';
import { begin } from '../../../engine/game/step';
import { reportOn } from '../../../check/report/report';
import { load } from '../../../story/testing/stories';
import { linesOfPage } from '../page/show';
import { stateKeyOf } from '../state-key';
import recorded from '../testing/recorded-values.json';
import { check, labelsIn, play, storyOf } from '../testing/stories';

function opening(body) {
  const story = storyOf({ Start: body, End: 'The end.' });
  const { state, events } = begin(story, 0);
  const runs = linesOfPage(state.script.page).all.flatMap((line) => line.runs);
  return {
    text: runs.map((run) => run.text.replace(/\s/g, '')).join(''),
    hasError: events.some(({ trace }) => trace.runtimeErrors.length > 0),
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
    '(print: (dm: "sky", navy))',
    '(set: $pair to (4, 5))',
    `(print: navy's b)`,
    '(print: (font: "a") is (font: "b"))',
    '(print: (pow: 0, -1))',
    `(set: $key to "ran" + "dom")(print: (a: 1, 2)'s $key)`,
  ])('is no error in %s, leaves a doubt, and is named with its line', (body) => {
    expect(opening(body).doubt).toContain('which Wayfork does not run');
    const { diagnostics } = check({ Start: `[[End]]\n${body}`, End: 'The end.' });
    const linesOf = (code) => diagnostics.flatMap((each) => (each.code === code ? each.line : []));
    const [first] = check({ Start: '(nosuch:)' }).diagnostics.filter(
      ({ code }) => code === 'uses-macros',
    );
    expect(linesOf('harlowe-error')).toEqual([]);
    expect(new Set(linesOf('uses-macros'))).toEqual(new Set([first.line + 1]));
  });

  it('is named once, however often it is met', () => {
    const Start = `(print: red's g)\n(Rotated: 1, 2, 3)\n(print: lime's r) [[End]]`;
    const { diagnostics } = check({ Start, End: '(rotated: 1, 2, 3)' });
    expect(diagnostics.filter(({ code }) => code === 'uses-macros')).toHaveLength(2);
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
  it('follows the links and macros in a passage’s printed source', () => {
    const passages = {
      Start: '[[Take]] [[Hall]]',
      Take: '(set: $key to true)[[Hall]]',
      Hall: `(print: (passage: "Note")'s source)`,
      Note: '(if: $key is true)[[[Win]]]',
    };
    expect(verdictOn(passages)).toBe('yes');
    const { diagnostics } = check({ ...passages, Win: 'Won.' });
    expect(diagnostics.filter(({ code }) => /unreachable|uses-macros/.test(code))).toEqual([]);
  });

  it('counts games as one if they only filled a datamap, or a set that is searched, in another order', () => {
    const keyAfter = (move) => {
      const session = play({
        Start: '[[Up]] [[Down]] [[Aside]]',
        Up: '(set: $map to (dm: "x", 1, "y", 2), $set to (ds: 1, 2))(goto: "Hall")',
        Down: '(set: $map to (dm: "y", 2, "x", 1), $set to (ds: 2, 1))(goto: "Hall")',
        Aside: '(set: $map to (dm: "y", 1, "x", 2), $set to (ds: 2, 1))(goto: "Hall")',
        Hall: '[[Door]]',
        Door: `(if: $map's x is 1 and $set contains 2)[[[Start]]]`,
      });
      session.send(move);
      return stateKeyOf(session.game.story.script.program, session.game.state.script);
    };
    expect(keyAfter('1')).toBe(keyAfter('2'));
    expect(keyAfter('1')).not.toBe(keyAfter('3'));
  });

  it('tells apart datasets that were filled in another order', () => {
    const passages = {
      Start: '[[Up]] [[Down]]',
      Up: '(set: $rung to (ds: 1, 2))[[Hall]]',
      Down: '(set: $rung to (ds: 2, 1))[[Hall]]',
      Hall: '[[Door]]',
      Door: '(if: $rung is (ds: 2, 1))[[[Win]]]',
    };
    expect(verdictOn(passages)).toBe('yes');
    expect(verdictOn({ ...passages, Down: passages.Up })).toBe('no');
  });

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
