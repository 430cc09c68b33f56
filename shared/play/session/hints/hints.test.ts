import { describe, expect, it } from 'vitest';
import { Adviser } from '../../../explorer/advise';
import { textOf } from '../../../engine/game/outcome';
import { NO_HOST } from '../host';
import { Session } from '../session';
import { load, say } from '../../../story/testing/stories';

const WELL = {
  START: {
    short: 'The yard',
    text: 'A yard.',
    adjacent: [
      { verb: 'north', to: 'SHED' },
      { verb: 'down', to: 'WELL' },
      { verb: 'east', to: 'HOME', if: 'has key' },
    ],
  },
  SHED: {
    short: 'The shed',
    text: 'A shed.',
    items: ['key'],
    adjacent: [{ verb: 'south', to: 'START' }],
  },
  WELL: { text: 'A well.', adjacent: [{ verb: 'swim', to: 'WELL' }] },
  HOME: { text: 'Home.', ending: 'win' },
};
const FORK =
  'START| HILL, SEA_SHORE| Do you a) climb up or b) wander down?\nHILL|| A hill.\nSEA_SHORE|| The sea.';

function hinted(source) {
  const { story } = load(source);
  const adviser = new Adviser(story);
  return new Session(story, { advise: ({ states, goal }) => adviser.advise(states, goal) });
}

describe('hint', () => {
  it('nudges first, gives the command when asked again, and changes nothing', () => {
    const session = hinted(WELL);
    const { state } = session.game;
    expect(say(session, 'hint').text).toMatch(/^Look for the key at "the shed"\./);
    expect(say(session, 'look', 'hint')).toEqual({ result: 'done', text: 'Try "north".' });
    expect(session.game.state).toBe(state);
    expect(say(session, 'north', 'hint').text).toMatch(/^Something here is worth having/);
    expect(say(session, 'again').text).toBe('Try "take key".');
  });

  it('offers to rewind to the last turn from which the goal could be reached', () => {
    const session = hinted(WELL);
    const offer = say(session, 'north', 'take key', 'south', 'down', 'swim', 'hint');
    expect(offer).toEqual({
      result: 'refused',
      text: expect.stringMatching(/out of reach.*Rewind 3 turns/),
    });
    expect(session.answers().map(({ key }) => key)).toEqual(['yes', 'no']);
    expect(say(session, 'yes').text).toContain('You go back 3 turns.');
    expect(session.view()).toMatchObject({ at: 'START', inventory: [{ name: 'key' }] });
  });

  it.each(['no', 'look'])('stays put when the offer is answered with %s', (reply) => {
    const session = hinted(WELL);
    say(session, 'down', 'hint', reply, 'yes');
    expect(session.view().at).toBe('WELL');
  });

  it('gives the command in place of a nudge that it has given', () => {
    const session = hinted({
      ...WELL,
      GATE: { adjacent: [{ verb: 'in', to: 'START' }] },
      $story: { start: 'GATE' },
    });
    expect(say(session, 'hint').text).toContain('the key');
    expect(say(session, 'in', 'hint').text).toBe('Try "north".');
  });

  it('leads to each ending in turn, with the choices in view and no ending named', () => {
    const session = hinted(FORK);
    const texts = ['hint', 'hint', 'a', 'hint', 'yes', 'hint', 'hint', 'b', 'hint'].map((line) => {
      const { text } = say(session, line);
      return line === 'hint' ? `${text} [${session.answers().length}]` : '';
    });
    expect(texts.filter(Boolean)).toEqual([
      'Give some thought to the word "climb". Ask again for the next command. [0]',
      'Try "a". That is “climb up”. [0]',
      expect.stringMatching(/^An ending that is new to you is out of reach.*Rewind 2 turns.*\[2]$/),
      expect.stringMatching(/^You have found 1 of 2 endings, and this leads to another\. /),
      'Try "b". That is “wander down”. [0]',
      'You are there already. [0]',
    ]);
  });

  it('passes over the endings of earlier games, unless the player will not rewind', () => {
    const session = hinted(`${FORK.replace('| HILL,', '| PATH,')}\nPATH| HILL| On.`);
    const host = { ...NO_HOST, endingsFound: () => ['HILL'] };
    const hint = () => textOf(session.send('hint', host).turns[0].paragraphs);
    expect(hint()).toContain('"wander"');
    say(session, 'a');
    expect(hint()).toContain('Rewind');
    say(session, 'no');
    expect(hint()).toBe('Try "a". That is “Continue”.');
  });

  it.each([
    ['START| START| Round again.', 'no ending'],
    [':: Start\n<<if $a>>[[End]]<</if>>\n\n:: End\nDone.', 'macros'],
  ])('says why %j has none', (source, reason) => {
    expect(say(hinted(source), 'hint')).toEqual({
      result: 'refused',
      text: expect.stringContaining(reason),
    });
  });

  it('takes a late answer in place of "Thinking…", unless play has moved on', () => {
    const { story } = load(WELL);
    const queries = [];
    const session = new Session(story, { advise: (query) => (queries.push(query), null) });
    const answer = (query) =>
      session.receiveAdvice(query, new Adviser(story).advise(query.states, query.goal));
    expect(say(session, 'hint').text).toBe('Thinking…');
    answer(queries[0]);
    expect(session.turns).toHaveLength(2);
    expect(textOf(session.turns[1].paragraphs)).toContain('the key');

    say(session, 'hint', 'north');
    expect(answer(queries[1])).toBeNull();
    expect(textOf(session.turns[2].paragraphs)).toMatch(/^The hint was cut short/);

    say(session, 'hint then take key');
    const resumed = new Session(story, { resume: session.history });
    expect(textOf(resumed.turns.at(-1).paragraphs)).toMatch(/^The hint was cut short/);
    expect(answer(queries[2]).turns).toMatchObject([
      { input: 'hint', paragraphs: [{ text: expect.stringContaining('worth having') }] },
      { input: 'take key', result: 'done' },
    ]);
  });
});
