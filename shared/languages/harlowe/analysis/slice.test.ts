import { describe, expect, it } from 'vitest';
import { explore } from '../../../explorer/explore';
import { check, storyOf } from '../testing/stories';

/** So small that only the first few states are told apart exactly, and the analysis must do the rest. */
const SMALL_BUDGET = { maxStates: 2000 };

/** The same door is reached with or without a visit to the library, which decides what it shows. */
const afterLibrary = (library, door, more = {}) => ({
  Start: '(set: $n to 0, $text to "plain")[[Hall]] [[Library]]',
  Library: `${library}[[Hall]]`,
  Hall: '[[Door]]',
  Door: `${door} [[Lose]]`,
  ...more,
});
const asking = (rest) => ({ Start: `(set: $word to (prompt: "Say a word", ""))${rest} [[Lose]]` });
const TWO = '(set: $n to 2)';

const WINNABLE = {
  'the last passage, read by a passage that a click displays': {
    Start: '[[Hall]] [[Cellar]]',
    Hall: '[[Bag]]',
    Cellar: '[[Bag]]',
    Bag: '(link: "Look round")[(display: "Where")]',
    Where: `(if: (history:)'s last is "Cellar")[ [[Win]] ](else:)[ [[Lose]] ]`,
  },
  'a variable that is left as it was, since one before it has the wrong type': {
    ...afterLibrary(TWO, '(set: $typed to "a", $n to 0)(if: $n is 2)[[[Win]]]'),
    Start: '(set: $n to 0, num-type $typed to 1)[[Hall]] [[Library]]',
  },
  'a click on a printed number': afterLibrary(TWO, 'It shows $n. (click: "2")[(goto: "Win")]'),
  'a click on words that a number splits': afterLibrary(TWO, '$n up (click: "2 up")[[[Win]]]'),
  'a number that is replaced': afterLibrary(TWO, '(print: $n) (replace: "2")[ [[Win]] ]'),
  'a number in a header': afterLibrary(TWO, '(click: "2")[(goto: "Win")]', { 'H [header]': '$n' }),
  'a number printed from inside a string': afterLibrary(
    TWO,
    '(print: "$n") (click-goto: "2", "Win")',
  ),
  'a variable whose name is put together': afterLibrary(
    '(set: $text to "key")',
    '(print: "$" + "text") (click-goto: "key", "Win")',
  ),
  'a label that stays as text': afterLibrary(
    '(set: $text to "key")',
    '(link-reveal: $text)[!] (click-goto: "key", "Win")',
  ),
  'a label that holds a macro': afterLibrary(`(set: $text to "(goto: 'Win')")`, '(link: $text)[!]'),
  'a string that names a variable with a macro in it': afterLibrary(
    `(set: $text to "(goto: 'Win')")`,
    '(print: "$text")',
  ),
  'a link that is put together': afterLibrary('(set: $text to "[")', '(print: $text + "[Win]]")'),
  'a macro that is put together': afterLibrary(
    '(set: $text to "(go")',
    `(print: $text + "to: 'Win')")`,
  ),
  'a macro that is cut out of a text': afterLibrary(
    '(set: $text to "x y")',
    `(print: "(gox yto: 'Win')" - $text)`,
  ),
  'a click that is kept in a variable': afterLibrary(
    '(set: $text to "key")',
    '(set: $do to (click: "key"))$text $do[(goto: "Win")]',
  ),
  'a click that is printed': afterLibrary(
    '(set: $text to "key")',
    `$text (print: "(click-goto: 'key', 'Win')")`,
  ),
  'a printed macro that shows a hook': afterLibrary(
    TWO,
    `(if: $n is 2)[|spot>[]](print: "(replace: ?spot)[ [[Win]] ]")`,
  ),
  'an `it` in a displayed passage': afterLibrary(TWO, '(if: $n > 5)[big](display: "P")', {
    P: '(if: it is 2)[ [[Win]] ]',
  }),
  'an `it` after a displayed passage': afterLibrary(
    TWO,
    '(if: 1 is 1)[](display: "P")(if: it is 2)[[[Win]]]',
    {
      P: '(if: $n > 5)[big]',
    },
  ),
  'an `it` from a header': afterLibrary(TWO, '(if: it is 2)[[[Win]]]', {
    'H [header]': '(if: $n > 5)[big]',
  }),
  'an `it` from before a jump': afterLibrary(TWO, '(if: $n > 5)[big](goto: "P")', {
    P: '(if: it is 2)[[[Win]]] [[Lose]]',
  }),
  'an `it` that an assignment left': afterLibrary(TWO, '(set: $n to 7)(if: it is 2)[[[Win]]]'),
  'an assignment that fails': afterLibrary(TWO, '(set: $n to 1 + "x")(if: $n is 2)[[[Win]]]'),
  'an error that lets an else through': afterLibrary(
    '(set: $text to 1)',
    `(if: true)[](print: $text's 1st)[](else:)[[[Win]]]`,
  ),
  'an answer that is printed and clicked': asking('You say $word. (click: "xyzzy")[(goto: "Win")]'),
  'an answer that is compared as `it`': asking(
    '(if: $word is "no")[](else-if: it is "yes")[[[Win]]]',
  ),
  'an answer that is printed from inside a string': asking(
    '(print: "$word") (click-goto: "42", "Win")',
  ),
  'an answer that is replaced before the same words are shown': asking(
    '$word (replace: "door")[ [[Win]] ] door',
  ),
  'an answer in an odd spelling': asking(
    '(if: $word is "yes" or "YES")[](else-if: (lowercase: $word) is "yes")[[[Win]]]',
  ),
  'an answer that repeats words which a longer click covers': asking(
    '$word, a red door (click: "red door")[] (click-goto: "door", "Win")',
  ),
  'an answer that repeats words which were replaced': asking(
    'door (replace: "door")[] $word (click-goto: "door", "Win")',
  ),
  'an answer that is typed into a box and clicked': {
    Start: '(input-box: bind $word) (click: "xyzzy")[(goto: "Win")] [[Lose]]',
  },
};

describe('what may steer a Harlowe story', () => {
  it.each(Object.keys(WINNABLE))('includes %s', (kind) => {
    const story = storyOf({ ...WINNABLE[kind], Win: 'Won.', Lose: 'Lost.' });
    const { endings } = explore(story, SMALL_BUDGET);
    expect(endings.find(({ vertex }) => vertex === 'Win').reachable).toBe('yes');
  });

  it.each([
    '(link: "Go")[(goto: (prompt: "Where?", ""))]',
    '(for: each _c, ...(prompt: "Say", ""))[(if: _c is "k")[(set: $k to it + 1)]](if: $k is 2)[[[Win]]]',
    `(set: $s to "cat")(set: $s's 1st to (prompt: "Say", ""))(if: $s is "bat")[[[Win]]]`,
    `(set: $s to "cat")(input-box: bind $s's 1st)(link: "Go")[(if: $s is "bat")[[[Win]]]]`,
    `(set: $w to (prompt: "Say", ""), $d to (dm:))(set: $d's ($w) to 1)(if: $d contains "k")[[[Win]]]`,
    '(set: $w to (prompt: "Say", ""))$w ox (click-replace: "ox")[(set: $n to it + 1)](event: when $n is 3)[[[Win]]]',
  ])('rules nothing out where an answer is not just compared: %s', (page) => {
    const { endings, complete } = check({ Start: `${page} [[Lose]]`, Win: 'Won.', Lose: 'Lost.' });
    expect([endings[0].reachable, complete]).toEqual(['unknown', false]);
  });

  it('says when an answer is shown among words that can be clicked', () => {
    const { whyIncomplete } = check({ ...asking('$word (click: "xyzzy")[Oh.]'), Lose: 'Lost.' });
    expect(whyIncomplete).toContain('"Say a word" is shown among words that can be clicked');
  });

  it.each([
    '(upperfirst: $word), a cat. (link: "I am " + $word)[(replace: "cat")[dog]]',
    'Hello $word. A door. (click: "door")[Shut.]',
    '(print: "Hello " + $word). Box 1. (click-replace: "Box 1")[(set: $open to true)Crate]',
    'Hello $word. (if: true)[A //door//. (click: "door")[Shut.]]',
  ])('leaves out a name beside a search for words that are always there: %s', (page) => {
    const report = check({ ...asking(`${page}(if: false)[[[Win]]]`), Win: 'Won.', Lose: 'Lost.' });
    expect([report.endings[0].reachable, report.complete]).toEqual(['no', true]);
  });

  it.each([
    '(set: $a to "W", $b to "in")(link-goto: "Go", $a + $b)',
    '(link-goto: "Go", (substring: "xWin", 2, 4))',
    `(link: "Go")[(print: "(goto: 'Win')")]`,
  ])('does not call a passage unreachable if its name is worked out: %s', (Start) => {
    expect(check({ Start, Win: 'Won.' }).diagnostics).toEqual([]);
  });

  it.each([
    ['put in square brackets', '(link: "Sleep [" + (text: $day) + "]")[Zzz.]'],
    ['put in round brackets', '(print: "Day: one (" + (text: $day) + "): dawn")'],
    [
      'compared before an `else-if`',
      '(if: (random: 1, 2) is 3)[[[Win]]](else-if: it is 4)[[[Win]]]',
    ],
    ['printed', 'Day $day (of many).'],
    ['printed where words are clicked', 'Day $day. A door. (click: "door")[Shut.]'],
    ['part of a label', '(link: "Sleep, on day " + (text: $day))[Zzz.]'],
    [
      'compared beside an `it` of another variable',
      '(if: $a is 1)[[[Win]]](else-if: it is 2)[[[Win]]]',
    ],
    [
      'shown in a hook that nothing looks for',
      '(link: "Look")[(if: $day % 2 is 0)[|glow>[Even.]]]',
    ],
  ])('leaves out an endless counter that is only %s', (_, page) => {
    const story = storyOf({
      'Top [header]': '(set: $day to it + 1)',
      Start: `${page} [[Start]] [[Lose]]`,
      Win: 'Won.',
      Lose: 'Lost.',
    });
    expect(explore(story)).toMatchObject({
      complete: true,
      endings: [{ reachable: 'no' }, { reachable: 'yes' }],
    });
  });
});
