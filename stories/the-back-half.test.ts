import { describe, expect, it } from 'vitest';
import { COMPASS, isDirection, type Direction } from '../shared/story/directions';
import { vertexOf } from '../shared/story/story';
import { say } from '../shared/testing/stories';
import { bundled, play, start } from './testing/bundled';

const FILE = 'the-back-half.json';

const WALKTHROUGH = `
  > take bell, talk to Bev
  Start with Gloria
  > w, n, e
  It is locked.
  > n, read notice
  He will get up for fish
  > e, take sandwich, n, talk to Maurice
  I have had something made.
  > s, w, w, give the sandwich to the cat
  You now have a key
  > out, read letter
  I am making other arrangements
  > in, e, s, unlock door with key, e, take crook, w, n, w, out, hook wig
  like a shot bear
  > in, e, n, give wig to Dame, read book
  New cue for the trap is TAPIOCA
  > s, s, s, tapioca
  a puff of green smoke
  Mr Ollerenshaw has an armchair
  > w, take weight, e, s, u, s, u
  Only the bell will move them.
  > ring bell, in, take spectacles, out, u, ne, take harness, wear it
  > sw, d, n, ne, w, n, n, u, give spectacles, examine head
  L. PICKLES (FRONT)
  > d, s, s, w, pull wire
  The wire is slack.
  > u, load weight, d, pull wire
  the best four seconds of your life
  > out, s, show head to Len
  It is too late.
  > oh no it isn't
  Len has never seen an audience`;

/** The walkthrough as far as a command, which is left for the test to put in other words. */
function playUpTo(command: string) {
  return play(
    start(FILE),
    WALKTHROUGH.slice(0, WALKTHROUGH.indexOf(command)).replace(/[,>] $/, ''),
  );
}

describe('The Back Half', () => {
  it('is won by its walkthrough', () => {
    expect(play(start(FILE), WALKTHROUGH).view()).toMatchObject({ status: 'ended', ending: 'win' });
  });

  it.each([
    ['give the sandwich to the cat', ['feed cat', 'offer fish', 'use sandwich'], 'a key'],
    ['unlock door with key', ['open the door', 'unlock', 'use key on door'], 'The key turns'],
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
