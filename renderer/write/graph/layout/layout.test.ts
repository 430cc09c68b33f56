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
    ...layout.edges.map(({ label }, n) => ({
      ...label,
      ...sizeOfLabel(labelOf(graph.edges[n], graph.cells)),
    })),
  ];
  const meet = (a, b) =>
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 &&
    Math.abs(a.y - b.y) < (a.height + b.height) / 2;
  return boxes.filter((a, n) => boxes.slice(n + 1).some((b) => meet(a, b)));
}

/** A curve stays within the box that its ends span. A straight piece is tried in short steps. */
function linesThroughNodes({ graph, layout }) {
  const crosses = (a, b, axis, middle, size) =>
    Math.min(a[axis], b[axis]) < middle + size / 2 - 0.01 &&
    Math.max(a[axis], b[axis]) > middle - size / 2 + 0.01;
  const hits = (a, b) =>
    layout.nodes.some(
      ({ x, y }) => crosses(a, b, 'x', x, NODE.width) && crosses(a, b, 'y', y, NODE.height),
    );
  const steps = (a, b) =>
    Array.from({ length: 50 }, (_, n) => ({
      x: a.x + ((b.x - a.x) * n) / 49,
      y: a.y + ((b.y - a.y) * n) / 49,
    }));
  const isHit = (a, b) => (graph.cells ? steps(a, b).some((at) => hits(at, at)) : hits(a, b));
  return routesOf(graph, layout).filter((route) =>
    route.slice(1).some((b, n) => isHit(route[n], b)),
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

describe('a story with a geography', () => {
  const rowsOf = (scene) => {
    const axis = (key) =>
      [...new Set(scene.layout.nodes.map((at) => at[key]))].sort((a, b) => a - b);
    const nameAt = (x, y) =>
      scene.graph.nodes[scene.layout.nodes.findIndex((at) => at.x === x && at.y === y)]?.name ??
      null;
    return axis('y').map((y) => axis('x').map((x) => nameAt(x, y)));
  };

  it('is drawn as its $map, with a line that goes round what is in its way', () => {
    const $map = [
      ['A', 'B', 'C'],
      ['D', null, 'START'],
    ];
    const A = { adjacent: [{ verb: 'leap', to: 'C' }] };
    const scene = sceneOf({ $map, START: {}, D: {}, C: {}, B: {}, A });
    expect(rowsOf(scene)).toEqual($map);
    expect([...linesThroughNodes(scene), ...overlapsIn(scene)]).toEqual([]);
  });

  it('is drawn by compass, with a place for what is missing or cut off', () => {
    const rooms = [
      'Hall\n-\nx\n-----\nNORTH: Attic\nWEST: Yard',
      'Attic\n-\nx\n-----\nSOUTH: Hall',
      'Yard\n-\nx\n-----\nEAST: Hall',
    ].join('\n\n');
    const scene = sceneOf(rooms);
    expect(rowsOf(scene)).toEqual([
      [null, 'Attic'],
      ['Yard', 'Hall'],
    ]);
    const labels = scene.graph.edges.flatMap((edge) => labelOf(edge, scene.graph.cells));
    expect(labels.map(({ text }) => text).sort()).toEqual(['← W', '↑ N', '→ E', '↓ S']);
    const broken = sceneOf(`${rooms}\nIN: Gone\n\nLost\n-\nx\n-----\nOUT: EXIT`);
    expect(rowsOf(broken).flat().filter(Boolean)).toHaveLength(5);
  });
});
