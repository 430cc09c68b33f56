import { describe, expect, it } from 'vitest';
import { choicesOf } from '../shared/story/labels';
import { endingsOf, type Story } from '../shared/story/story';
import { bundled, play, start } from './testing/bundled';

const FILES = ['the-night-ferry.txt', 'the-night-ferry.json'];

const ROUTES = {
  END_BALANCED: 'c, a, a',
  END_SAFE: 'a, b, a, a, a, a, a',
  END_LAMP: 'a, a, a, a, a, a, b, a',
  END_OVER: 'b, b, a, a, b, a, b, a',
  END_BRIDGE: 'b, a, b, a, a, b, a, a, a',
  END_INQUIRY: 'c, b, a, c, a, b, a',
  END_AGROUND: 'c, a, b, a, c, a, a, a, a, b, a',
  END_NESS: 'a, b, a, b, a, a, a, a',
};

function outline({ title, description, start, byId }: Story) {
  const vertices = byId.map((vertex) => ({
    name: vertex.name,
    text: vertex.text,
    choices: choicesOf(vertex).map(({ label, link }) => [label, link.target]),
  }));
  return { title, description, start, vertices };
}

describe('The Night Ferry', () => {
  const { story } = bundled('the-night-ferry.txt');

  it('is the same story in both formats', () => {
    expect(outline(bundled('the-night-ferry.json').story)).toEqual(outline(story));
  });

  it('has 25 or more vertices, a three-way branch and at least three two-way branches', () => {
    const branches = (ways: number) => story.byId.filter((v) => v.adjacent.length === ways).length;
    expect(story.vertices.size).toBeGreaterThanOrEqual(25);
    expect(branches(3)).toBeGreaterThanOrEqual(1);
    expect(branches(2)).toBeGreaterThanOrEqual(3);
  });

  it('has no ending but those played below', () => {
    const endings = endingsOf(story).map(({ name }) => name);
    expect(endings.sort()).toEqual(Object.keys(ROUTES).sort());
  });

  describe.each(FILES)('%s', (file) => {
    it.each(Object.entries(ROUTES))('plays to %s', (at, commands) => {
      expect(play(start(file), `> ${commands}`).view()).toMatchObject({ status: 'ended', at });
    });
  });
});
