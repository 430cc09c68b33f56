import { describe, expect, it } from 'vitest';
import { say, sessionOf } from '../testing/stories';

const LABELS = [
  'Take the road less-traveled',
  'Take the highway',
  'Refuse. Politely, of course',
  'Count the saloon',
  'Do not open the door',
];

const FORK = {
  START: {
    text: 'Crumbs lie on the flagstones of the kitchen.',
    items: ['broom'],
    adjacent: LABELS.map((label, at) => ({ label, to: `P${at}` })),
  },
  ...Object.fromEntries(
    LABELS.map((_, at) => [`P${at}`, { text: 'On.', adjacent: [{ label: 'Continue', to: null }] }]),
  ),
};

function after(...lines) {
  const session = sessionOf(FORK);
  return { ...say(session, ...lines), ...session.view() };
}

describe('a choice', () => {
  it.each([
    ['take the road less-traveled', 'P0'],
    ['road', 'P0'],
    ['take highway', 'P1'],
    ['refuse', 'P2'],
    ['Refuse. Politely, of course', 'P2'],
    ['count the saloon', 'P3'],
    ['do not open door', 'P4'],
  ])('is taken by words of its own: %s', (line, at) => {
    expect(after(line).at).toBe(at);
  });

  it('is not taken by the opposite of its words', () => {
    expect(after('open the door')).toMatchObject({ result: 'refused', at: 'START' });
  });

  it('gives way to a command that can be done', () => {
    expect(after('take broom')).toMatchObject({ at: 'START', inventory: [{ name: 'broom' }] });
  });

  it('may be the only way on', () => {
    expect(after('highway', 'continue').status).toBe('ended');
  });
});

describe('sweep', () => {
  it.each(['sweep the floor', 'sweep room with broom'])('is not a passage in %j', (line) => {
    const START = { dirty: true, items: ['broom'], adjacent: [{ verb: 'sweep', to: null }] };
    expect(say(sessionOf({ START }), 'take broom', line).text).toBe('You sweep the floor clean.');
  });

  it.each(['sweep the kitchen', 'sweep flagstones', 'sweep up the crumbs with the broom'])(
    "takes the page's words for its floor: %s",
    (line) => {
      expect(after('take broom', line).text).toBe(after('take broom', 'sweep').text);
    },
  );
});
