import { describe, expect, it } from 'vitest';
import { Adviser } from '../../explore/advise';
import { textOf } from '../../game/outcome';
import { Session } from '../session';
import { load, say } from '../../testing/stories';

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
const FORK = 'START| HILL, SEA_SHORE| Go a) up or b) down?\nHILL|| A hill.\nSEA_SHORE|| The sea.';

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

  it.each(['2', 'sea shore', 'SEA_SHORE'])(
    'asks which ending to aim for, and takes %s',
    (reply) => {
      const session = hinted(FORK);
      expect(say(session, 'hint')).toEqual({
        result: 'refused',
        text: expect.stringMatching(/2 endings[^]*1: Hill\n2: Sea shore/),
      });
      expect(say(session, reply, 'hint').text).toBe('Try "b".');
      expect(say(session, 'b', 'hint').text).toBe('You are there already.');
    },
  );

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
