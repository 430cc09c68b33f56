import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mapped, room } from '../../../shared/play/map/testing/charts';
import { randomWalk, randomWorld } from '../../../shared/play/map/testing/random-worlds';
import { centreOf, PLACE } from './geometry';
import { linesOf } from './lines';
import { pointOf } from './lattice';
import { Router } from './router';

const drawn = (story, ...commands) => linesOf(new Router().wire(mapped(story).play(...commands)));

describe('the lines of the map', () => {
  const YARD = {
    START: room('Yard', { east: 'BARN', north: 'POND', down: 'WELL', plover: 'ISLE' }),
    BARN: room('Barn', { west: 'START' }),
    POND: room('Pond', { west: 'START' }),
    WELL: room('Well', { south: 'WELL' }),
    ISLE: room('Isle', { plover: 'START' }),
  };

  it('run straight between neighbours, with an arrow until the way back is known', () => {
    expect(drawn(YARD, 'e')).toMatchObject([{ style: 'plain', arrow: { isOneWay: false } }]);
    expect(drawn(YARD, 'e', 'w')).toMatchObject([{ path: 'M58.0 0.0L102.0 0.0', arrow: null }]);
  });

  it('mark bends, drops and words', () => {
    expect(drawn(YARD, 'n', 'w')).toMatchObject([{ style: 'bent' }]);
    expect(drawn(YARD, 'd', 's')).toMatchObject([
      { style: 'level', badges: [{ way: 'down' }], arrow: { isOneWay: true } },
    ]);
    expect(drawn(YARD, 'plover')[0].labels[0].text).toContain('plover');
  });

  it('give way to numbers where a maze would tangle them', () => {
    const maze = (ways) => room('Maze', ways);
    const story = {
      START: maze({ east: 'B' }),
      B: maze({ west: 'START', east: 'C' }),
      C: maze({ west: 'B', east: 'START' }),
    };
    expect(drawn(story, 'e', 'e', 'e')[1]).toMatchObject({
      style: 'maze',
      labels: [{ text: '1' }],
    });
  });

  it('show every connection of any tangle, and pass under no place', () => {
    fc.assert(
      fc.property(randomWorld, randomWalk, (world, walk) => {
        const { play } = mapped(world);
        const router = new Router();
        for (const command of walk) {
          const chart = play(command);
          const wires = router.wire(chart);
          expect(wires.map(({ connection }) => connection)).toEqual(chart.connections);
          const centres = chart.places.map(centreOf);
          const isCovered = ({ x, y }) =>
            centres.some(
              (c) => Math.abs(c.x - x) < PLACE.width / 2 && Math.abs(c.y - y) < PLACE.height / 2,
            );
          expect(wires.flatMap(({ knots }) => knots.map(pointOf)).filter(isCovered)).toEqual([]);
          expect(JSON.stringify(linesOf(wires))).not.toContain('NaN');
        }
      }),
      { seed: 1976, numRuns: 40 },
    );
  });
});
