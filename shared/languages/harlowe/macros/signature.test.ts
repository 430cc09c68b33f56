import { describe, expect, it } from 'vitest';
import { holdsIn } from '../../../play/saves/same-story';
import { load } from '../../../story/testing/stories';
import { storyOf } from '../testing/stories';
import { reportOn } from '../../../check/report/report';

function errorsIn(body, version = '3.3.9') {
  const twee = `:: StoryData\n{"format":"Harlowe","format-version":"${version}"}\n:: Start\n${body}`;
  return reportOn(load(twee, 'test.twee'))
    .diagnostics.filter(({ code }) => code === 'harlowe-error')
    .map(({ message }) => message);
}

describe('the number and types of a macro’s values', () => {
  it.each([
    [
      '(else: $a is 1)[x]',
      'it takes no values, and gets 1. To make another test, write (else-if:)',
    ],
    ['(print: "Gold: ", $a)', 'it takes only 1 value, and gets 2'],
    ['(set: $a to (prompt: "Name?"))', 'it needs text as value 2, and gets nothing'],
    ['(link: 3)[x]', 'it needs text that is not empty, and gets the number 3'],
    ['(text-colour: 3)[x]', 'it needs text or a colour'],
    ['(print: (pow: 2, "3"))', 'value 2 must be a number, and is the text "3"'],
    ['(cycling-link: bind $a)', 'it needs text as value 2'],
  ])('are wrong in %s, even where no game goes', (body, why) => {
    expect(errorsIn(`(set: $a to 1)(if: $a is 2)[${body}]`)).toEqual([
      expect.stringContaining(why),
    ]);
  });

  it.each(['==><=', '=XY=', 'XX', '=🐈🐈='])('are right in a box of the width %s', (width) => {
    expect(errorsIn(`(box: "${width}")[a]`)).toEqual([]);
  });

  it('are checked in play when they are not written out', () => {
    expect(errorsIn('(set: $a to (a: 1, 2))(print: ...$a)')).toEqual([
      expect.stringContaining('only 1 value'),
    ]);
    expect(errorsIn('(set: $a to (a: 1, 2))(print: (pow: ...$a))')).toEqual([]);
  });

  it.each(['1.2.3', '2.1.0', '3.0.2'])('may be fewer in Harlowe %s, but not more', (version) => {
    expect(errorsIn('(set: $a to (prompt: "Name?"))$a', version)).toEqual([]);
    expect(errorsIn('(print: 1, 2)', version)).toHaveLength(1);
  });
});

it('replays a save of version 1 through slips that were let pass then', () => {
  const story = storyOf({
    Start: '(set: num-type $n to 1)(set: $n to "x")(if: $n is "x")[(link-goto: "On", "End", 1)]',
    End: 'Done.',
  });
  const move = { type: 'choose', label: 'On', target: 'End', from: 'Start', to: 'End' };
  const holds = (stored) =>
    holdsIn({ seed: 0, turns: [{ moves: [] }, { moves: [stored] }] }, story);
  expect(holds(move)).toBe(true);
  expect(holds({ ...move, clocked: true })).toBe(false);
});
