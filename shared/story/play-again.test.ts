import { describe, expect, it } from 'vitest';
import { Adviser } from '../explorer/advise';
import { check, labelsIn, storyOf } from '../languages/harlowe/testing/stories';
import { reportOn } from '../check/report/report';
import { Progress, recordOf } from '../play/saves/library-record';
import { Session } from '../play/session/session';
import { load, say } from './testing/stories';
import { graphOf } from '../edit/graph/graph';
import { endingsOf } from './story';

const FORK = {
  Start: '[[Left]] [[Right]]',
  Left: 'You win. [[Play again->Start]]',
  Right: 'You lose. [[Play again->Start]]',
};
const SOURCE = { path: 'a', isBundled: false, fingerprint: '' };
const answersIn = ({ endings }) =>
  Object.fromEntries(endings.map((each) => [each.vertex, each.reachable]));

function hinted(story) {
  const adviser = new Adviser(story);
  return new Session(story, { advise: ({ states, goal }) => adviser.advise(states, goal) });
}

describe('a page that offers to play again', () => {
  it.each([
    ['[[Try again?->Start]]', true],
    ['[[START OVER|Start]] [[Play the game again->Start]]', true],
    ['(link: "Once more")[(restart:)]', true],
    ['Fin. (click: "Fin")[(reload:)]', true],
    ['(link: "Restart")[(set: $n to 0)(goto: "Start")]', true],
    ['(link-goto: "Begin again", "Start")', true],
    ['(display: "Again")', true],
    ['[[Play once more->Start]] [[Again!->Start]] [[Start from scratch->Start]]', true],
    ['[[Restart the game->Start]]', true],
    ['Play again? (click: "Play again")[(goto: "Start")]', true],
    ['[[Onward->Wipe]]', true],
    ['[[Play again->Relay]]', true],
    ['[[Back->Relay]]', false],
    ['[[Restart the engine->Start]]', false],
    ['[[Try over there->Start]]', false],
    ['[[Climb down from the top->Start]]', false],
    ['[[Walk to the beginning of the trail->Start]]', false],
    ['[[Back->Start]]', false],
    ['[[Go back to the beginning->Start]]', false],
    ['[[Go over the bridge->Start]]', false],
    ['[[Try again->Hall]]', false],
    ['[[Play again->Start]] [[Hall]]', false],
    ['(after: 5s)[(restart:)]', false],
  ])('is %s: %s', (Last, isOne) => {
    const Again = '[[Play again->Start]]';
    const report = check({
      Start: '[[Last]] [[Hall]]',
      Hall: '[[Start]] (display: "Again")',
      Last,
      Again,
      Wipe: '(restart:)',
      Relay: '(set: $n to 0)(goto: "Start")',
    });
    expect(answersIn(report)).toEqual(isOne ? { Last: 'yes' } : {});
    expect(report.diagnostics.some(({ code }) => code === 'no-ending')).toBe(!isOne);
  });

  it('may have its link in a footer', () => {
    const story = storyOf({
      Start: '[[Last]]',
      Last: 'Fin.',
      'Foot [footer]': '(link: "Reset")[(restart:)]',
    });
    expect(endingsOf(story).map(({ name }) => name)).toEqual(['Last']);
  });

  it.each([
    [
      'a.txt',
      'START| A, B| Do you a) go or b) stay?\nA| START| Dead. Will you a) try again?\nB| START| Home. Press a) to start over.',
    ],
    [
      'a.json',
      JSON.stringify({
        START: { text: 'Hm.', adjacent: ['A', 'B'] },
        A: { text: 'A.', adjacent: [{ to: 'START', label: 'Play again', do: ['set wise'] }] },
        B: {
          text: 'B.',
          adjacent: [
            { to: 'START', label: 'Restart', if: 'wise' },
            { to: 'START', label: 'Replay' },
          ],
        },
      }),
    ],
  ])('is an ending in %s too', (name, text) => {
    const report = reportOn(load(text, name));
    expect(answersIn(report)).toEqual({ A: 'yes', B: 'yes' });
    expect(report).toMatchObject({ complete: true, traps: [] });
  });

  it('leaves the way open to an ending that needs a second game', () => {
    const Start = '[[Left]] (if: $wise is true)[ [[Right]] ]';
    const report = check(
      { ...FORK, Start, Left: `(set: $wise to true)${FORK.Left}` },
      { goal: 'Right' },
    );
    expect(report.endings[1]).toMatchObject({
      reachable: 'yes',
      labels: ['Left', 'Play again', 'Right'],
    });
    expect(report).toMatchObject({ complete: true, traps: [], diagnostics: [] });
    const Left = '(set: $wise to true)(link: "Again")[(restart:)]';
    expect(answersIn(check({ ...FORK, Start, Left }))).toEqual({ Left: 'yes', Right: 'no' });
  });

  it('is no trap, even if the second game cannot be finished', () => {
    const Start = '(if: $done is true)[ [[Hall]] ](else:)[ [[Left]] ]';
    const report = check({ Start, Hall: '[[Start]]', Left: `(set: $done to true)${FORK.Left}` });
    expect(report).toMatchObject({ goalReachable: 'yes', complete: true, traps: [] });
  });

  it('is played on from, and hints lead from it to the other endings', () => {
    const session = hinted(storyOf(FORK));
    say(session, 'a');
    expect([session.view().status, labelsIn(session)]).toEqual(['playing', ['Play again']]);
    expect(say(session, 'hint').text).toMatch(/found 1 of 2 endings.*Play again/);
    expect(say(session, 'a', 'hint').text).toContain('"right"');
    expect(say(session, 'b', 'hint').text).toBe('You are there already.');
  });

  it('is the last that a hint leads to if it says "Try again"', () => {
    const session = hinted(storyOf({ ...FORK, Left: '[[Try again->Start]]' }));
    expect(say(session, 'hint').text).toContain('"right"');
  });

  it('is drawn as an ending', () => {
    const loaded = load(':: Start\n[[Last]]\n:: Last\n[[Play again->Start]]', 'a.twee');
    expect(graphOf(loaded, []).nodes.map(({ marks }) => marks)).toEqual([['start'], ['ending']]);
  });

  it('counts as found in the library', () => {
    const session = hinted(storyOf(FORK));
    const progress = new Progress(session.story, recordOf(session.story, SOURCE));
    say(session, 'a then a');
    expect(progress.recordAt(session, 0)).toMatchObject({
      endingCount: 2,
      endingsFound: ['Left'],
      progress: { isOver: false },
    });
  });
});
