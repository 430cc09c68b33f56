import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { readStory } from '../../../../node/files/read-story';
import { positionOf } from '../framing';
import { graphFrom, sceneOf } from '../testing/scenes';
import { labelOf, NODE, planOf, sizeOfLabel } from './plan';
import { routesOf } from './edge-routes';

const plan = (source) => planOf(graphFrom(source)).plan;

function overlapsIn({ graph, layout }) {
  const boxes = [
    ...layout.nodes.map((at) => ({ ...at, ...NODE })),
    ...layout.edges.map(({ label }, n) => ({ ...label, ...sizeOfLabel(labelOf(graph.edges[n])) })),
  ];
  const meet = (a, b) =>
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 &&
    Math.abs(a.y - b.y) < (a.height + b.height) / 2;
  return boxes.filter((a, n) => boxes.slice(n + 1).some((b) => meet(a, b)));
}

/** A piece of a line stays within the box that its ends span. */
function linesThroughNodes({ graph, layout }) {
  const crosses = (a, b, axis, middle, size) =>
    Math.min(a[axis], b[axis]) < middle + size / 2 &&
    Math.max(a[axis], b[axis]) > middle - size / 2;
  const hits = (a, b) =>
    layout.nodes.some(
      ({ x, y }) => crosses(a, b, 'x', x, NODE.width) && crosses(a, b, 'y', y, NODE.height),
    );
  return routesOf(graph.edges, layout).filter((route) =>
    route.slice(1).some((b, n) => hits(route[n], b)),
  );
}

async function expectClear(file) {
  const scene = sceneOf(await readStory(file));
  expect(scene.graph.focus).toBeNull();
  expect(overlapsIn(scene)).toEqual([]);
  expect(linesThroughNodes(scene)).toEqual([]);
}

describe('the plan', () => {
  it('changes with the links, and not with names or text', () => {
    const before = plan('START| A| One.\nA|| Two.');
    expect(plan('START| A_LONGER_NAME| Other words.\nA_LONGER_NAME|| More.')).toEqual(before);
    expect(plan('START| A, B| One.\nA|| Two.')).not.toEqual(before);
  });
});

describe('the layout', () => {
  it('runs down the page, but for links that close a loop', () => {
    const scene = sceneOf('END|| .\nB| END, START| .\nA| B| .\nSTART| END, A| .\nLOST| A| .');
    const depth = (name) => positionOf(scene, name).y;
    expect(['END', 'B', 'A', 'START'].sort((a, b) => depth(a) - depth(b))).toEqual([
      'START',
      'A',
      'B',
      'END',
    ]);
    expect(depth('LOST')).toBeLessThan(depth('A'));
    expect(scene.graph.edges.filter(({ forth }) => !forth)).toHaveLength(1);
  });

  it('places a story of one vertex', () => {
    expect(sceneOf('START|| The end.').layout.nodes).toEqual([
      { x: expect.any(Number), y: expect.any(Number) },
    ]);
  });

  it.each(['right-of-way', 'spring-cleaning', 'the-back-half', 'the-night-ferry'])(
    'keeps the nodes, labels and lines of %s apart',
    (name) => expectClear(`stories/${name}.json`),
  );

  const corpus = process.env.WAYFORK_CORPUS;
  it.skipIf(!corpus)("keeps those of Crowther's cave apart", () =>
    expectClear(path.join(corpus, 'rooms/named/CrowtherRooms.txt')),
  );
});
