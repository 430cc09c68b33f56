import { describe, expect, it } from 'vitest';
import { curveBetween, drawLinks, pointOn } from './curves';
import { layOut, placeAll } from './layout';
import { layOutRanks } from './ranks';
import { cardAt, fromStored, overlaps, PITCH, snapped, TakenSpace, toStored } from './space';
import { graphFor, tangle } from './testing/graphs';

function expectNoOverlap(positions) {
  const space = new TakenSpace([]);
  const overlapping = [...positions].map(cardAt).filter((card) => {
    const isFree = space.isFree(card);
    space.take(card);
    return !isFree;
  });
  expect(overlapping).toEqual([]);
}

function withPositions(graph, positions) {
  return {
    ...graph,
    nodes: graph.nodes.map((node) => ({ ...node, position: positions[node.name] })),
  };
}

describe('a fresh layout', () => {
  it('by dagre has the start at the top, even if pages lead back to it', () => {
    const positions = layOutRanks([[1, 2], [3, 1], [3], [0]]);
    expect(positions.map(({ y }) => (y - positions[0].y) / PITCH.y)).toEqual([0, 1, 1, 2]);
    expectNoOverlap(positions);
  });

  it('of a large story places every page apart, without dagre', async () => {
    const positions = await layOut(graphFor(tangle(2000)), 200);
    expect(positions.size).toBe(2000);
    expectNoOverlap(positions.values());
  });
});

describe('placing', () => {
  const graph = graphFor('START| A, B, GONE| Go.\nA|| One.\nB|| Two.');

  it('keeps Twine passages that touch apart, and scales back exactly', () => {
    const twine = { START: { x: 100, y: 100 }, A: { x: 200, y: 100 }, B: { x: 101, y: 201 } };
    const positions = placeAll(withPositions(graph, twine), new Map());
    expectNoOverlap(positions.values());
    expect(toStored(positions.get('B'))).toEqual(twine.B);
    const dropped = snapped({ x: -1234.5, y: 777 });
    expect(fromStored(toStored(dropped))).toEqual(dropped);
  });

  it('puts a page that has no position in a free place below what links to it', () => {
    const positions = placeAll(withPositions(graph, { START: { x: 600, y: 600 } }), new Map());
    expectNoOverlap(positions.values());
    for (const name of ['A', 'B', 'GONE']) expect(positions.get(name).y).toBe(900 + PITCH.y);
  });

  it('keeps a laid-out position until a page is put on it', () => {
    const laidOut = new Map(Object.entries({ A: { x: 0, y: 0 }, B: { x: 960, y: 0 } }));
    const positions = placeAll(withPositions(graph, { START: { x: 6, y: 0 } }), laidOut);
    expect(positions.get('B')).toEqual({ x: 960, y: 0 });
    expectNoOverlap(positions.values());
  });

  it('moves no scene when a map grows north and west', () => {
    const scenes = { START: { text: '.' }, A: { text: '.' } };
    const before = placeAll(graphFor({ $map: [['START', 'A']], ...scenes }), new Map());
    const $map = [
      [null, 'B'],
      ['C', 'START', 'A'],
    ];
    const after = placeAll(graphFor({ $map, ...scenes, B: {}, C: {} }), new Map());
    for (const name of ['START', 'A']) expect(after.get(name)).toEqual(before.get(name));
  });
});

it('bends a line round a card in its way, and keeps two-way lines apart', () => {
  const { nodes } = graphFor('START| A, B| Go a) near or b) far.\nA| START| One.\nB|| Two.');
  const positions = new Map(nodes.map(({ name }, row) => [name, { x: 0, y: row * PITCH.y }]));
  const pairs = nodes.flatMap((node) => node.links.map((link) => [node, link]));
  const [there, past, back] = drawLinks(nodes, pairs, positions).map(({ from, to, bend }) =>
    pointOn(curveBetween(positions.get(from), positions.get(to), bend), 0.5),
  );
  expect(overlaps({ ...past, width: 1, height: 1 }, cardAt(positions.get('A')))).toBe(false);
  expect(Math.abs(there.x - back.x)).toBeGreaterThan(20);
});

it('keeps a link from a page to itself clear of the pages round it', () => {
  const positions = layOutRanks([[1, 2], [1], []]);
  const loop = curveBetween(positions[1], positions[1], 0);
  for (let share = 0; share <= 1; share += 0.1) {
    const point = { ...pointOn(loop, share), width: 1, height: 1 };
    expect(positions.filter((card) => overlaps(point, cardAt(card)))).toEqual([]);
  }
});
