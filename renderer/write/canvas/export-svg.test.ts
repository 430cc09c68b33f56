import { expect, it } from 'vitest';
import { exportSvg } from './export-svg';
import { placeAll } from './layout';
import { graphFor, tangle } from './testing/graphs';

function svgOf(source, focus) {
  const graph = graphFor(source, { focus });
  return exportSvg(graph, placeAll(graph, new Map()));
}

it('keeps story text as text, and leaves out what XML cannot hold', () => {
  const svg = svgOf({
    $story: { title: '</title><script>' },
    START: { text: 'Go.', adjacent: ['"><a href="x'] },
    ['\uffff&\ud800']: { text: 'Odd.' },
  });
  const tags = new Set(svg.match(/(?<=<)\w+/g));
  expect([...tags].sort()).toEqual(['g', 'path', 'rect', 'svg', 'text', 'title']);
  expect(svg).toContain('&#60;/title&#62;&#60;script&#62;');
  expect(svg).not.toMatch(/&(?!#\d+;)|[\uffff\ud800]| href="/u);
});

it('needs nothing from outside, and explains the marks that it uses', () => {
  const svg = svgOf('START| GONE| Go.');
  expect(svg).not.toMatch(/var\(|url\(|class=|style=|undefined|NaN/);
  expect(svg).toContain('Missing: Linked to, but not there');
  expect(svg).not.toContain('Trap');
});

it('says when it shows only part of the story', () => {
  expect(svgOf(tangle(3000), 'P600')).toContain('2,500 of 3,000 pages, around &#34;P600&#34;');
});

it('names a door, and draws its bar', () => {
  const story = (through) => ({
    $items: { gate: { locked: true } },
    START: { text: 'A lane.', adjacent: [{ verb: 'north', to: 'YARD', through }] },
    YARD: { text: 'A yard.' },
  });
  expect(svgOf(story('gate'))).toMatch(/ZM[^"]+Z"[^]*>N · gate</);
  expect(svgOf(story('gate'))).not.toContain('>if ');
  expect(svgOf(story(undefined))).not.toContain('ZM');
});
