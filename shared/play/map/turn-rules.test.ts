import { expect, it } from 'vitest';
import { mapped, placeNamed, room } from './testing/charts';

const beach = (to: string) => ({
  $story: { everyTurn: [{ if: 'at SANDS', to }] },
  START: room('Dunes', { north: 'SANDS' }),
  SANDS: room('Sands', { south: 'START' }),
  ISLE: room('Isle', { west: 'START' }),
  LOST: { text: 'The tide closes over you.', ending: 'lose' },
});

it('draws an exit to where it leads, and not to where an everyTurn rule then takes the player', () => {
  const chart = mapped(beach('ISLE')).play('north');
  const [dunes, sands, isle] = ['Dunes', 'Sands', 'Isle'].map((name) => placeNamed(chart, name).id);
  expect(chart.connections).toMatchObject([
    { from: dunes, to: sands, out: ['north'] },
    { from: sands, to: isle, out: ['wait'] },
  ]);
});

it('does not mark an exit as the end of the game when time runs out on taking it', () => {
  const chart = mapped(beach('LOST')).play('north');
  expect(placeNamed(chart, 'Dunes').exits).toEqual([]);
  expect(chart.connections[0]).toMatchObject({ to: placeNamed(chart, 'Sands').id, out: ['north'] });
});
