import { describe, expect, it } from 'vitest';
import { check, play } from '../../languages/harlowe/testing/stories';
import { say } from '../../story/testing/stories';

const problems = (passages) =>
  check(passages).diagnostics.map(({ code, line, message }) => `${line} ${code}: ${message}`);
const answers = (passages) =>
  Object.fromEntries(check(passages).endings.map(({ vertex, reachable }) => [vertex, reachable]));

describe('the report on a story in Harlowe', () => {
  it('gives a way to each ending that plays', () => {
    const passages = {
      Start: '[[Dig]] (if: $holes >= 3)[[[Gold]]]',
      Dig: '(set: $holes to it + 1)(goto: "Start")',
      Gold: 'Rich.',
    };
    const { endings, complete, diagnostics } = check(passages);
    expect({ complete, diagnostics }).toEqual({ complete: true, diagnostics: [] });
    const session = play(passages);
    say(session, ...endings[0].commands);
    expect(session.view()).toMatchObject({ at: 'Gold', status: 'ended' });
  });

  it('names a passage that can show none of its links, with the way there', () => {
    const passages = {
      Start: '(set: $key to false)[[Search]] [[Hurry->Door]]',
      Search: '(set: $key to true)[[Door]]',
      Door: '(if: $key)[[[Out]]]',
      Out: 'Free.',
    };
    expect(problems(passages)).toEqual([
      expect.stringMatching(/^7 dead-end: "Door" .* after "Hurry"\./),
    ]);
    const { Door, ...others } = passages;
    expect(problems({ ...others, 'Door [ending]': Door })).toEqual([]);
  });

  it('names passages and links that never appear', () => {
    const passages = {
      Start: '(set: $n to 1)(if: $n > 1)[[[Attic]]] [[End]]',
      Attic: '[[End]]',
      End: '.',
    };
    expect(
      check(passages)
        .diagnostics.map(({ code, vertex }) => `${code} ${vertex}`)
        .sort(),
    ).toEqual(['never-offered Start', 'never-reached Attic']);
  });

  it('names a variable that is never set, with the nearest that is', () => {
    expect(problems('(set: $lantern to 1)\nYou have $lanturn.')).toEqual([
      expect.stringMatching(/^5 flag-never-set: "\$lanturn" .*"\$lantern"/),
    ]);
  });

  it('reports what Harlowe would show as an error, on its line', () => {
    expect(problems({ Start: '(set: $a to "one")[[Sum]]', Sum: 'Well.\n(print: $a + 1)' })).toEqual(
      [expect.stringMatching(/^7 harlowe-error: .*\(print: \$a \+ 1\)/)],
    );
  });

  it('finds a trap', () => {
    const { traps } = check({
      Start: '(set: $rope to true)[[Hall]]',
      Hall: '(if: $rope)[(link: "Burn the rope")[(set: $rope to false)(goto: "Hall")] [[Climb]]] [[Pace->Hall]]',
      Climb: 'Out.',
    });
    expect(traps).toMatchObject([
      { vertex: 'Hall', why: expect.stringContaining('Burn the rope') },
    ]);
  });

  it('takes a live hook that stops at once for a plain delay', () => {
    const Start = '(live: 2s)[(set: $open to true)(stop:)] [[Door]]';
    expect(check({ Start, Door: '(if: $open is true)[[[Out]]]', Out: '.' }).complete).toBe(true);
  });

  it('tries each answer that the story compares, and one other', () => {
    const passages = {
      Start:
        '(set: $w to (prompt: "Word?", ""))(if: $w is "fig")[(goto: "In")](else-if: $w is "fig")[(goto: "Never")](else:)[(goto: "Out")]',
      In: '.',
      Never: '.',
      Out: '.',
    };
    expect(answers(passages)).toEqual({ In: 'yes', Never: 'no', Out: 'yes' });
  });

  it.each([
    [
      'an answer that is worked on',
      '(set: $w to (prompt: "Word?", ""))(if: $w\'s length is 17)[(goto: "In")] [[Out]]',
    ],
    ['a macro that is not run', '(if: (saved-games:) contains "A")[(goto: "In")] [[Out]]'],
  ])('claims nothing that %s could change', (_name, Start) => {
    expect(answers({ Start, In: '.', Out: '.' }).In).toBe('unknown');
  });

  it('names a macro that is not run, with its line and the nearest one', () => {
    expect(problems('Well.\n(prnt: 1)')).toEqual([
      expect.stringMatching(/^5 uses-macros: .*\(prnt:\).*\(print:\)/),
    ]);
  });
});
