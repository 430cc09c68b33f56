import { describe, expect, it } from 'vitest';
import { COMPASS, isDirection, type Direction } from '../shared/story/directions';
import { vertexOf } from '../shared/story/story';
import { say } from '../shared/story/testing/stories';
import { WINNING_COMMANDS } from './testing/back-half';
import { bundled, play, start } from './testing/bundled';

const FILE = 'the-back-half.json';

/** The walkthrough as far as a command, which is left for the test to put in other words. */
function playUpTo(command: string) {
  const commands = WINNING_COMMANDS.join(', ');
  const before = commands.slice(0, commands.indexOf(command)).replace(/, $/, '');
  return before === '' ? start(FILE) : play(start(FILE), `> ${before}`);
}

describe('The Back Half', () => {
  it.each([
    ['give the sandwich to the cat', ['feed cat', 'offer fish', 'use sandwich'], 'a key'],
    ['unlock door with key', ['open the door', 'unlock door', 'use key on door'], 'The key turns'],
    ['hook wig', ['use crook', 'reach wig with crook', 'get wig'], 'a ginger wig'],
    ['give wig to Dame', ['give dame wig', 'return wig'], 'the prompt book'],
    ['tapioca', ['say tapioca', 'shout "Tapioca!"'], 'green smoke'],
    ['ring bell', ['ring', 'shake the handbell', 'use bell'], 'one mitten'],
    ['load weight', ['put weight in cradle', 'attach weight to wire', 'load cradle'], 'a clank'],
    ["oh no it isn't", ['Oh, no it isn’t!', 'say oh no it isnt', 'argue'], 'he has stood up'],
  ])('accepts other words for "%s"', (command, others, answer) => {
    for (const other of others) expect(say(playUpTo(command), other).text, other).toContain(answer);
  });

  it('lets the player back from under the stage, and down from the roof and up again', () => {
    expect(play(playUpTo('w, take weight'), '> tapioca').view().at).toBe('STAGE');
    expect(play(playUpTo('out, s, show'), '> d, d, u, u').view().at).toBe('GRID');
  });

  it('does not let the harness be worn while it lies on the floor', () => {
    expect(say(playUpTo('take harness'), 'wear harness').text).toContain('have to pick it up');
    const ready = playUpTo('d, pull wire');
    expect(say(ready, 'down', 'drop harness', 'wear harness').text).toContain('have to pick it up');
    expect(say(ready, 'pull wire').text).toContain('You need to be wearing');
    expect(say(ready, 'take harness').text).toContain('step into it');
    expect(play(ready, '> pull wire').view().at).toBe('GRID');
  });

  it.each([
    ['take bell', 'bolted on the audience'],
    ['give the sandwich', 'on the latch'],
    ['take crook', 'not locked'],
    ['w, take weight', 'not locked'],
    ['ring bell', 'Only the bell'],
    ['take spectacles', 'not locked'],
  ])('answers for the door that it describes before "%s"', (command, answer) => {
    expect(say(playUpTo(command), 'open door').text).toContain(answer);
  });

  it('keeps a verb to the thing that it is meant for', () => {
    expect(say(playUpTo('unlock door'), 'open notice', 'east').text).toContain('is locked');
    expect(say(playUpTo('hook wig'), 'pull pumpkin', 'inventory').text).not.toContain('wig');
  });

  it('warns before the one way to lose', () => {
    const session = play(
      start(FILE),
      `> w, n, n, w, out, take legs, in, e, e, n, wear legs
       If you really mean to give up the search`,
    );
    expect(session.view().status).toBe('playing');
    expect(play(session, '> again').view().ending).toBe('lose');
  });

  describe('geography', () => {
    const { story } = bundled(FILE);
    const rooms = story.byId.filter(({ adjacent }) => adjacent.some((l) => isDirection(l.verb)));
    const stepOf = (way: Direction): number[] => {
      if (way === 'up' || way === 'down') return [0, 0, way === 'up' ? 1 : -1, 0];
      if (way === 'in' || way === 'out') return [0, 0, 0, way === 'in' ? 1 : -1];
      return [...COMPASS[way], 0, 0];
    };

    it('has 20 or more rooms, each with a title and a text that names its exits', () => {
      expect(rooms.length).toBeGreaterThanOrEqual(20);
      for (const { name, short, text, adjacent } of rooms) {
        expect(short, name).toBeTruthy();
        for (const way of adjacent.map(({ verb }) => verb).filter(isDirection)) {
          expect(text, name).toMatch(new RegExp(`\\b${way}\\b`));
        }
      }
    });

    it('gives each room one place of its own, however it is reached', () => {
      const places = new Map([[rooms[0].id, [0, 0, 0, 0]]]);
      for (const [id, place] of places) {
        for (const { verb, to } of vertexOf(story, id).adjacent) {
          if (!isDirection(verb)) continue;
          const beyond = stepOf(verb).map((step, axis) => step + place[axis]);
          expect(places.get(to) ?? beyond, vertexOf(story, to).name).toEqual(beyond);
          places.set(to, beyond);
        }
      }
      expect(new Set([...places.values()].map(String)).size).toBe(rooms.length);
    });
  });
});
