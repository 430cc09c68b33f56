import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mapped, room } from '../../map/testing/charts';
import { randomWalk, randomWorld } from '../../map/testing/random-worlds';
import { fullName } from '../../places/place-names';
import { say, sessionOf } from '../../../story/testing/stories';
import { Session } from '../session';

/** Porch, hall, study and tower in a row, from west to east. */
function house({ hall = {}, door = {}, more = {} } = {}) {
  return {
    START: room('The porch', { east: 'HALL' }, { items: ['lamp'] }),
    HALL: {
      short: 'Great hall',
      text: 'Banners hang here.',
      adjacent: [
        { verb: 'west', to: 'START' },
        ...[door].flat().map((each) => ({ verb: 'east', to: 'STUDY', ...each })),
      ],
      ...hall,
    },
    STUDY: room('Study', { west: 'HALL', east: 'TURRET' }),
    TURRET: room('Great tower', { west: 'STUDY', up: 'ATTIC' }),
    ATTIC: room('Attic', { down: 'TURRET' }),
    ...more,
  };
}

function toured(story = house()) {
  const session = sessionOf(story);
  say(session, 'take lamp', ...'eeewww');
  return session;
}

const at = (session) => session.view().at;

describe('go to', () => {
  it('walks in one turn, which one undo takes back and a save replays', () => {
    const session = toured();
    expect(say(session, 'go to the great tower')).toEqual({
      result: 'done',
      text: 'On the way: Great hall; Study.\n\nGreat tower',
    });
    expect(session.turns.at(-1).moves).toHaveLength(3);
    const { seed, turns } = session.history;
    expect(at(new Session(session.story, { resume: { seed, turns } }))).toBe('TURRET');
    expect(say(session, 'undo').text).toContain('"go to the great tower"');
    expect(at(session)).toBe('START');
  });

  it.each(['tower', 'turret', 'a GREAT Tower'])('knows the place as %j', (words) => {
    const session = toured();
    say(session, `go to ${words}`);
    expect(at(session)).toBe('TURRET');
  });

  it('knows a place by the words that its text begins with', () => {
    const session = toured();
    say(session, 'go to the banners');
    expect(at(session)).toBe('HALL');
  });

  it('lists the places when several fit, and says when the player is there', () => {
    const session = toured();
    expect(say(session, 'go to great')).toMatchObject({
      result: 'refused',
      text: expect.stringContaining('Great hall; Great tower.'),
    });
    expect(say(session, 'go to porch').text).toBe('You are there already: The porch.');
  });

  it('answers alike for a place not visited, one never lit and one that does not exist', () => {
    const session = sessionOf(house({ hall: { dark: 'not has lamp' } }));
    say(session, 'e', 'w');
    const [unreal, ...others] = ['dungeon', 'attic', 'hall'].map((word) => {
      const { result, text } = say(session, `go to ${word}`);
      return [result, text.replaceAll(word, '_')];
    });
    expect(others).toEqual([unreal, unreal]);
    expect(at(session)).toBe('START');
  });

  it('walks back by the exits opposite to those taken, and so does a click on the map', () => {
    const session = sessionOf(house());
    expect(say(session, ...'eeeu', 'go to porch').text).toContain(
      'Great tower; Study; Great hall.',
    );
    expect(at(session)).toBe('START');
    say(session, 'undo');
    session.travelTo(1);
    expect(at(session)).toBe('HALL');
  });

  it.each([
    ['is not there', { adjacent: [{ verb: 'north', to: 'START' }] }],
    ['is hidden', { adjacent: [{ verb: 'west', to: 'START', if: 'has lamp' }] }],
    ['is in the dark', { dark: true }],
  ])('takes no exit that %s', (_why, hall) => {
    const session = sessionOf(house({ hall }));
    expect(say(session, 'e', 'go to porch').text).toBe('You know of no way there from here.');
  });

  it('stops where an opposite exit leads elsewhere, and does not trust it again', () => {
    const more = {
      STUDY: room('Study', { west: 'ATTIC' }),
      ATTIC: room('Attic', { down: 'STUDY' }),
    };
    const session = sessionOf(house({ more }));
    expect(say(session, 'e', 'e', 'go to porch').text).toContain('You stop short');
    expect(at(session)).toBe('ATTIC');
    expect(say(session, 'd', 'go to porch').result).toBe('refused');
  });

  it('leaves to the player a guess that would end the game', () => {
    const more = { STUDY: room('Study', { west: 'PIT' }), PIT: { text: 'Down.', ending: 'lose' } };
    const session = sessionOf(house({ more }));
    expect(say(session, 'e', 'e', 'go to porch').text).toContain('that step is left to you');
    expect(at(session)).toBe('STUDY');
  });

  it('prefers ways that it has taken to a shorter guess', () => {
    const more = {
      STUDY: room('Study', { west: 'ATTIC', east: 'TURRET' }),
      TURRET: room('Great tower', { down: 'HALL' }),
    };
    const session = sessionOf(house({ more }));
    say(session, ...'eeede', 'go to hall');
    expect(session.turns.at(-1).moves.map(({ to }) => to)).toEqual(['TURRET', 'HALL']);
  });

  it('is not taken for a choice that only names the place', () => {
    const hall = {
      adjacent: [
        { verb: 'west', to: 'START' },
        { label: 'Ask about the porch', to: 'ATTIC' },
      ],
    };
    const session = sessionOf(house({ hall }));
    say(session, 'e', 'go to porch');
    expect(at(session)).toBe('START');
  });

  it('goes by choices and by actions, whatever they name', () => {
    const session = sessionOf({
      $items: { ivy: { fixed: true }, rope: { carried: true }, bell: { fixed: true } },
      START: room(
        'Yard',
        {},
        { items: ['ivy'], actions: [{ verb: 'climb', item: 'ivy', to: 'A' }] },
      ),
      A: room('Roof', {}, { actions: [{ verb: 'say', topic: ['hop'], to: 'B' }] }),
      B: room(
        'Belfry',
        {},
        {
          items: ['bell'],
          actions: [{ verb: 'tie', item: 'rope', target: 'bell', to: 'C' }],
        },
      ),
      C: { short: 'Nave', adjacent: [{ label: 'Descend', to: 'D' }] },
      D: room('Crypt', { out: 'START' }),
    });
    say(session, 'climb ivy', 'say hop', 'tie rope to bell', '1', 'out', 'go to crypt');
    expect(session.turns.at(-1).moves.map(({ to }) => to)).toEqual(['A', 'B', 'C', 'D']);
  });
});

describe('a walk stops', () => {
  const LIT = { if: 'has lamp' };
  it.each([
    ['a shut way', { door: { ...LIT, locked: 'Bolted.' } }, 'HALL', 'Bolted.'],
    ['a way used up', { door: { once: true } }, 'HALL', 'That way is shut.'],
    ['another place', { door: [LIT, { to: 'ATTIC' }] }, 'ATTIC', 'Nothing much.'],
    ['darkness', { hall: { dark: 'not has lamp' } }, 'HALL', 'too dark'],
    ['a gift', { door: [LIT, { do: ['give coin'] }] }, 'STUDY', 'coin'],
    ['news', { hall: { details: [{ if: 'not has lamp', text: 'Eyes.' }] } }, 'HALL', 'Eyes.'],
    [
      'a guard',
      { hall: { actions: [{ verb: 'east', if: 'not has lamp', say: 'Halt!' }] } },
      'HALL',
      'Halt!',
    ],
  ])('at %s, and drops the rest of the line', (_surprise, changes, place, words) => {
    const session = toured(house(changes));
    const { result, text } = say(session, 'drop lamp', 'go to tower then west');
    expect([result, at(session)]).toEqual(['done', place]);
    expect(text).toContain(words);
    expect(text).toContain('You stop short of your goal: Great tower.');
  });

  it('at a monster', () => {
    const session = sessionOf({
      $story: { hero: { hp: 9, damage: 1 } },
      START: room('Camp', { east: 'FORD' }),
      FORD: room('Ford', { west: 'START', east: 'DEN' }),
      DEN: room('Den', { west: 'FORD' }, { monster: { name: 'wolf', hp: 5, damage: 1 } }),
    });
    expect(say(session, 'e', 'e', 'run', 'w', 'go to den').text).toContain('wolf');
    expect(at(session)).toBe('DEN');
  });

  it('at the end of the game, and never takes that way again', () => {
    const more = { PIT: { text: 'You fall.', ending: 'lose' } };
    const session = toured(house({ door: [LIT, { to: 'PIT' }], more }));
    expect(say(session, 'drop lamp', 'go to tower').text).toMatch(/You fall\.$/);
    expect(say(session, 'undo', 'go to tower').text).toContain('once ended your game');
    expect([at(session), session.view().status]).toEqual(['HALL', 'playing']);
    expect(say(session, 'go to tower').result).toBe('refused');
  });

  it('and goes round a shut way when asked again', () => {
    const door = [LIT, { verb: 'up', to: 'ATTIC' }];
    const session = toured(house({ door }));
    say(session, 'e', 'u', 'd', 'w', 'w', 'w', 'drop lamp', 'go to study');
    expect(at(session)).toBe('HALL');
    expect(say(session, 'go to study').text).toContain('On the way: Attic; Great tower.');
  });
});

describe('places that share a name', () => {
  const MAZE = {
    START: room('Gate', { east: 'M1' }),
    M1: room('Maze', { east: 'M2' }),
    M2: room('Maze', { north: 'M3' }),
    M3: room('Maze', { west: 'START' }),
  };

  it('are told apart by their numbers on the map', () => {
    const session = sessionOf(MAZE);
    expect(say(session, ...'eenw', 'go to maze').text).toContain('Maze (1); Maze (2); Maze (3).');
    say(session, 'go to maze 2');
    expect(at(session)).toBe('M2');
    expect(session.travelTo(1).turns).toMatchObject([{ input: 'go to Maze (1)' }]);
    expect(at(session)).toBe('M1');
    expect(session.travelTo(4)).toBeNull();
  });

  it('are the ones that were clicked, in any world', () => {
    let walks = 0;
    fc.assert(
      fc.property(randomWorld, randomWalk, (world, walk) => {
        const { session, play } = mapped(world);
        for (const place of play(...walk).places) {
          const [turn] = session.travelTo(place.id).turns;
          expect(turn.input).toBe(`go to ${fullName(place)}`);
          if (turn.result !== 'done') continue;
          const isStopped = turn.paragraphs.at(-1).text.startsWith('You stop short');
          if (!isStopped) walks++;
          expect(play().here === place.id).toBe(!isStopped);
          session.send('undo');
        }
      }),
      { seed: 1976, numRuns: 30, endOnFailure: true },
    );
    expect(walks).toBeGreaterThan(30);
  });
});

describe('map, with nowhere to draw it', () => {
  it('lists the places visited', () => {
    const session = sessionOf(house({ hall: { dark: true } }));
    expect(say(session, 'e', 'e', 'map').text).toBe(
      'You have been to:\n- The porch\n- Somewhere dark\n- Study (you are here)',
    );
  });

  it('lists only words that a script has shown', () => {
    const session = sessionOf('-> gate\n== gate\n{Shut.|Open.|A secret.}\n+ [Knock] -> gate');
    expect(say(session, 'a', 'map').text).toBe('Your path:\n1. Shut.\n2. Open.');
  });

  it('lists the path through a choice story', () => {
    const session = sessionOf('START| MILL| A signpost leans.\nMILL| START| The wheel is still.');
    expect(say(session, 'a', 'a', 'map').text).toBe(
      'Your path:\n1. A signpost leans.\n2. The wheel is still.\n3. A signpost leans.',
    );
  });
});
