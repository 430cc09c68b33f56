import { describe, expect, it } from 'vitest';
import { choicesOf } from '../shared/story/labels';
import { type Story } from '../shared/story/story';
import { bundled } from './testing/bundled';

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
});
