import { describe, expect, it } from 'vitest';
import { say, sessionOf } from '../../story/testing/stories';

function played(items, ...lines) {
  const session = sessionOf({
    $story: { controls: 'words', title: 'The Strand' },
    START: { text: 'A beach.', items, adjacent: [{ verb: 'west', to: 'DUNE' }] },
    DUNE: {
      text: 'A dune, high and bare.',
      short: 'Dune',
      adjacent: [
        { verb: 'east', to: 'START' },
        { verb: '北', to: null },
      ],
    },
  });
  const reply = say(session, ...lines);
  const { at, status, inventory } = session.view();
  return { ...reply, at, status, held: inventory.map(({ name }) => name) };
}

describe('several alike', () => {
  it.each([
    ['take shell', 1],
    ['take two shells', 2],
    ['take 2 shells', 2],
    ['take shells', 3],
    ['take all shells', 3],
    ['take shells. drop two shells', 1],
  ])('%s', (line, count) => {
    expect(played(['shell', 'shell', 'shell', 'spade'], line).held).toEqual(
      Array(count).fill('shell'),
    );
  });
});

describe('a line of several commands', () => {
  it.each(['take spade. w', 'take spade, w', 'take spade and go west', 'take spade; w.'])(
    'is parted in %j',
    (line) => {
      expect(played(['spade'], line)).toMatchObject({ held: ['spade'], at: 'DUNE' });
    },
  );

  it('is not parted in a name, or in a list', () => {
    expect(played(['Dr. Bell'], 'take Dr. Bell').held).toEqual(['Dr. Bell']);
    expect(played(['spade', 'down'], 'take spade and down').held).toEqual(['spade', 'down']);
  });
});

describe('letters', () => {
  it.each([
    ['take FUSSBALL', 'Fußball'],
    ['take inci', 'İnci'],
    ['take İNCİ。', 'İnci'],
  ])('match loosely in %j', (line, name) => {
    expect(played(['Fußball', 'İnci'], line).held).toEqual([name]);
  });

  it('keep their capitals on screen', () => {
    const { text } = played(['Fußball', 'İnci'], 'take all');
    expect(text).toMatch(/Fußball.*İnci/s);
    expect(played(['İnci'], 'push inci').text).toContain('İnci');
  });

  it('may end in the full stop of another script', () => {
    expect(played([], 'w', '北。').status).toBe('ended');
  });
});

describe('a short form', () => {
  const storyWith = (verb, more = {}) => ({
    $story: { controls: 'words', actions: [{ verb, say: 'Mine.' }], ...more },
    START: { text: 'A room.', adjacent: [{ verb: 'out', to: null }] },
  });
  const FORMS = 'z wait,l look,i inventory,inv inventory,g again,n north,ne northeast,q quit,y yes'
    .split(',')
    .map((pair) => pair.split(' '));

  it.each(FORMS)('%s does what %s does, in a story that defines it', (short, long) => {
    const [ofShort, ofLong] = [short, long].map((line) => say(sessionOf(storyWith(long)), line));
    expect(ofShort).toEqual(ofLong);
    // No story can take these three from the player.
    expect(ofShort.text === 'Mine.').toBe(!['look', 'inventory', 'quit'].includes(long));
  });

  it.each(FORMS)("%s follows the story's synonym for %s", (short, long) => {
    const story = storyWith('frotz', { synonyms: { [long]: 'frotz' } });
    expect(say(sessionOf(story), short).text).toBe('Mine.');
  });

  it.each(['pause', 'stay'])("is like any synonym: %s reaches the story's wait", (line) => {
    expect(say(sessionOf(storyWith('wait')), line).text).toBe('Mine.');
  });
});

describe('commands about the game', () => {
  it.each([
    ['exits', 'west'],
    ['z', 'Time passes'],
    ['score', 'no score'],
    ['about', 'The Strand'],
  ])('%s', (line, part) => {
    expect(played([], line)).toMatchObject({ result: 'done', text: expect.stringContaining(part) });
  });

  it('describes a known place in full only after verbose', () => {
    expect(played([], 'w', 'e', 'w').text).not.toContain('high and bare');
    expect(played([], 'verbose', 'w', 'e', 'w').text).toContain('high and bare');
    expect(played([], 'verbose', 'w', 'brief', 'e', 'w').text).not.toContain('high and bare');
  });

  it('mends an unknown word with oops', () => {
    expect(played(['spade'], 'take xqzw', 'oops spade').held).toEqual(['spade']);
    expect(played(['spade'], 'oops spade').result).toBe('refused');
  });
});
