import { describe, expect, it } from 'vitest';
import { withBundledDesign } from '../node/files/designs';
import { differencesBetween } from '../shared/check/report/copies';
import { loaderFaults } from '../shared/check/report/course-loader';
import { choicesOf } from '../shared/story/labels';
import { type Story } from '../shared/story/story';
import { bundled } from './testing/bundled';

function outline({ start, byId }: Story) {
  const vertices = byId.map((vertex) => ({
    name: vertex.name,
    text: vertex.text,
    choices: choicesOf(vertex).map(({ label, link }) => [label, link.target]),
  }));
  return { start, vertices };
}

describe('The Night Ferry', () => {
  const { story } = bundled('the-night-ferry.txt');

  const [text, json] = ['txt', 'json'].map((kind) => bundled(`the-night-ferry.${kind}`));

  it('is the same story in both formats, and is shown in paragraphs', () => {
    expect(differencesBetween(text, json)).toEqual([]);
    expect(outline(withBundledDesign(text).story)).toEqual(outline(json.story));
    expect(withBundledDesign(text).story.byId[0].text).toContain('\n\n');
  });

  it("is taken by the assignment's loader in both", () => {
    for (const { files, format } of [text, json])
      expect(loaderFaults(files.main.bytes, format)).toEqual([]);
  });

  it('has 25 or more vertices, a three-way branch and at least three two-way branches', () => {
    const branches = (ways: number) => story.byId.filter((v) => v.adjacent.length === ways).length;
    expect(story.vertices.size).toBeGreaterThanOrEqual(25);
    expect(branches(3)).toBeGreaterThanOrEqual(1);
    expect(branches(2)).toBeGreaterThanOrEqual(3);
  });
});
