import { describe, expect, it } from 'vitest';
import { Adviser } from '../../../explorer/advise';
import { textOf } from '../../../engine/game/outcome';
import { Session } from '../../../play/session/session';
import { say } from '../../../story/testing/stories';
import { labelsIn, play, storyOf } from '../testing/stories';

const opening = (session) => textOf(session.turns[0].paragraphs);

describe('a game in Harlowe', () => {
  const SHOP = {
    'Setup [startup]': '(set: $coins to 2)',
    Start:
      'You have $coins. (if: $coins > 0)[(link: "Pay")[(set: $coins to it - 1)Paid.]] [[Round->Start]] [[Leave]]',
    Leave: 'You leave with $coins, and a (either: "red", "blue", "green", "grey") hat.',
  };

  it('takes back a click inside a passage, with what it set', () => {
    const session = play(SHOP);
    expect(say(session, 'pay').text).toContain('Paid.');
    expect(labelsIn(session)).toEqual(['Round', 'Leave']);
    say(session, 'undo');
    expect(labelsIn(session)).toEqual(['Pay', 'Round', 'Leave']);
    expect(say(session, 'leave').text).toContain('You leave with 2');
    expect(session.view()).toMatchObject({ at: 'Leave', status: 'ended' });
  });

  it('resumes from its stored turns with the same variables and dice', () => {
    for (let seed = 0; seed < 8; seed++) {
      const session = play(SHOP, { newSeed: () => seed });
      say(session, 'pay', 'round');
      const resume = JSON.parse(JSON.stringify({ seed, turns: session.turns }));
      const resumed = new Session(storyOf(SHOP), { resume });
      expect(say(resumed, 'pay', 'leave')).toEqual(say(session, 'pay', 'leave'));
    }
  });

  it('resumes a save that knows a link by its markup, as version 1 wrote it', () => {
    const written = { Start: '(set: $n to 1)[[//Go// on->End]] [[Stay->Start]]', End: 'Done.' };
    const session = play(written);
    say(session, 'a');
    const turns = JSON.parse(
      JSON.stringify(session.turns).replace('"label":"Go on"', '"label":"//Go// on"'),
    );
    expect(turns[1].moves[0].label).toBe('//Go// on');
    expect(new Session(storyOf(written), { resume: { seed: 0, turns } }).view().at).toBe('End');
  });

  it('has hints that lead to its ending', () => {
    const story = storyOf({
      Start:
        '[[Wait->Start]] (link: "Knock")[(set: $knocks to it + 1)(goto: "Start")] (if: $knocks > 1)[[[In]]]',
      In: 'Warm.',
    });
    const adviser = new Adviser(story);
    const session = new Session(story, {
      advise: ({ states, goal }) => adviser.advise(states, goal),
    });
    for (const label of ['Knock', 'Knock', 'In']) {
      expect(say(session, 'hint', 'hint').text).toContain(label);
      say(session, label);
    }
    expect(session.view().status).toBe('ended');
  });

  it('knows a passage on the map by the words that it always shows', () => {
    const [{ text }] = storyOf('(align: "<==") + (color: red)[A hall.](if: $lit is 1)[ Lit.]').byId;
    expect(text).toBe('A hall.');
  });

  it('goes on without a macro that it cannot run', () => {
    const session = play({ Start: 'Before. (savegame: "A") After. [[End]]', End: 'Done.' });
    expect(opening(session)).toMatch(/Before\. +After\./);
    expect(say(session, 'a').text).toBe('Done.');
  });
});

describe('a question', () => {
  const GREETING = {
    Start: '(set: $name to (prompt: "Who goes there?", "Nobody"))Hello, $name. [[End]]',
    End: 'Goodbye, $name.',
  };

  it.each([
    ['Sam', 'Sam'],
    ['look', 'look'],
    ['"undo"', 'undo'],
    ['Tom then Jerry. n', 'Tom then Jerry. n'],
    ['[[End]] (goto: "End") <b>$name</b>', '[[End]] (goto: "End") <b>$name</b>'],
  ])('takes %s as its answer, which stays text', (line, answer) => {
    const session = play(GREETING);
    expect(opening(session)).toContain('Who goes there?');
    expect(say(session, line).text).toContain(`Hello, ${answer}.`);
    expect(labelsIn(session)).toEqual(['End']);
  });

  it('is asked again after undo', () => {
    const session = play(GREETING);
    say(session, 'Sam', 'undo');
    expect(session.view().isAsking).toBe(true);
    expect(say(session, 'Kim', 'a').text).toBe('Goodbye, Kim.');
  });

  it('from a box comes after the rest of its page', () => {
    const session = play({
      Start: 'Sign here. (input-box: bind $name) [[End]]',
      End: 'Bye, $name.',
    });
    expect(opening(session)).toContain('Sign here.');
    expect(say(session, 'Sam', 'a').text).toBe('Bye, Sam.');
  });
});

describe('a timer', () => {
  it('shows its hook at once, the shortest first', () => {
    const body =
      '(after: 9s)[(set: $s to it + "b")$s] (set: $s to "")(after: 1s)[(set: $s to it + "a")]';
    expect(opening(play(body))).toBe('ab');
  });

  it('that would take the player from a page with links is a link itself', () => {
    const session = play({
      Start: '[[Run]] (after: 5s)[(goto: "Caught")]',
      Run: 'Free.',
      Caught: 'Caught.',
    });
    expect(labelsIn(session)).toEqual(['Run', 'Wait']);
    expect(say(session, 'wait').text).toContain('Caught.');
  });
});
