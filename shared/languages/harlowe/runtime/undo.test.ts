import { describe, expect, it } from 'vitest';
import { Adviser } from '../../../explorer/advise';
import { readSave, saveOf, writeSave } from '../../../play/saves/journal';
import { resume } from '../../../play/saves/resume';
import { Session } from '../../../play/session/session';
import { say } from '../../../story/testing/stories';
import { check, labelsIn, play, storyOf } from '../testing/stories';

const answersIn = ({ endings }) =>
  Object.fromEntries(endings.map(({ vertex, reachable }) => [vertex, reachable]));
const codesIn = ({ diagnostics }) => diagnostics.map(({ code }) => code);

describe('a story’s own undo', () => {
  it.each([
    '(link-undo: "Back")',
    '(link: "Back")[(undo:)]',
    '(link: "Back")[(Un-do:)]',
    'Back (click-undo: "Back")',
    '(display: "Way back")',
    '$back',
  ])('goes back a passage with the variables as they were: %s', (back) => {
    const passages = {
      Start: '(set: $n to it + 1, $back to "(link-undo: \'Back\')")Count $n. [[Edge]] [[Home]]',
      Edge: `(set: $n to 50) ${back}`,
      Home: 'Tea. (if: $n > 1)[[[Never]]]',
      'Way back': '(link-undo: "Back")',
      Never: 'No.',
    };
    const session = play(passages);
    expect(say(session, '1', '1').text).toContain('Count 1.');
    expect(labelsIn(session)).toEqual(['Edge', 'Home']);
    const report = check(passages, { goal: 'Home' });
    expect([answersIn(report), report.complete]).toEqual([{ Home: 'yes', Never: 'no' }, true]);
    expect(codesIn(report)).not.toContain('trap');
  });

  it('rolls the same dice again', () => {
    const session = play({
      Start: '[[Wheel]]',
      Wheel: '(set: $r to (random: 1, 9999))$r (either: ...(range: 1, 99)). (if: $r > 0)[[[Edge]]]',
      Edge: '(link-undo: "Back")',
    });
    const first = say(session, '1').text;
    expect(say(session, '1', '1').text).toBe(first);
  });

  it('is itself taken back by the player’s undo', () => {
    const session = play({ Start: '[[Edge]]', Edge: '(link-undo: "Back")' });
    say(session, '1', '1', 'undo');
    expect(session.view().at).toBe('Edge');
  });

  it('finds the trap that it does not lead out of, and no other', () => {
    const { diagnostics, complete } = check({
      Start: '[[Ledge]] [[Pit]] [[Win]]',
      Pit: 'Deep. [[Ledge]]',
      Ledge: '(link-undo: "Back")',
      Win: 'Won.',
    });
    const traps = diagnostics.filter(({ code }) => code === 'trap');
    expect([complete, traps.length]).toEqual([true, 1]);
    expect(traps[0].message).toContain('Pit');
  });

  it.each(['(link-undo: "Back")', '(if: turns > 1)[(link: "Back")[(undo:)]]'])(
    'is searched to the end where every page of a loop has %s',
    (back) => {
      const report = check({
        Start: `[[Hall]] [[Win]] ${back}`,
        Hall: `[[Start]] [[Pit]] (if: $key is 1)[[[Vault]]] ${back}`,
        Pit: `[[Well]] ${back}`,
        Well: `(set: $key to 1)[[Pit]] ${back}`,
        Win: 'Won.',
        Vault: 'Gold.',
      });
      expect([answersIn(report), report.complete]).toEqual([{ Win: 'yes', Vault: 'no' }, true]);
      expect(codesIn(report)).not.toContain('trap');
      expect(codesIn(report)).not.toContain('dead-end');
    },
  );

  it('cannot go back through a passage that only sends the player on', () => {
    const report = check({
      Start: '[[Chute]] [[Win]]',
      Chute: '(goto: "Pit")',
      Pit: '(link-undo: "Back")',
      Win: 'Won.',
    });
    expect([codesIn(report).includes('trap'), report.complete]).toEqual([true, true]);
  });
});

it('keeps a story’s own undo through a save', () => {
  const story = storyOf({
    Start: '(set: $n to it + 1)Round $n. [[Start]] (link-undo: "Back")',
  });
  const session = new Session(story);
  say(session, ...new Array(120).fill('a'), 'b');
  const version = { title: 'Rounds', file: 'test.twee', fingerprint: 'one' };
  const { save } = readSave(writeSave(saveOf(version, session.history)));
  const resumed = resume({ story, fingerprint: 'one' }, save, {});
  expect(resumed.lost).toBe(0);
  expect(say(resumed.session, 'b').text).toContain('Round 119.');
});

it('gives hints that lead a long way back', () => {
  const story = storyOf({
    Start: '[[Pit]] [[Win]]',
    Pit: '[[Well]] (link-undo: "Back")',
    Well: '[[Pit]] (link-undo: "Back")',
    Win: 'Won.',
  });
  const adviser = new Adviser(story);
  const session = new Session(story, {
    advise: ({ states, goal }) => adviser.advise(states, goal),
  });
  say(session, ...new Array(20).fill('a'));
  expect(say(session, 'hint', 'hint').text).toContain('Back');
});
