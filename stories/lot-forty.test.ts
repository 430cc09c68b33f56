import { describe, expect, it } from 'vitest';
import { reportOn } from '../shared/check/report/report';
import { say } from '../shared/story/testing/stories';
import { bundled, play, start } from './testing/bundled';

const FILE = 'lot-forty.json';

/** Runs the errands that it can, and then bids for as long as it can. */
function endingAfter(errands: string, seed: number): string {
  const session = start(FILE, seed);
  const wanted = [...errands.split(', '), 'go in', 'catch', ...Array(9).fill('bid')];
  for (const words of ['see what can', ...wanted, 'bus', 'shake', 'face her']) say(session, words);
  return session.view().at;
}

function winRate(errands: string): number {
  const seeds = [...Array(40).keys()];
  return seeds.filter((seed) => endingAfter(errands, seed) === 'HOME').length / seeds.length;
}

describe('Lot Forty', () => {
  it('has a complete report, with every ending proved and every trap meant', () => {
    const { complete, diagnostics, endings } = reportOn(bundled(FILE));
    expect({ complete, diagnostics }).toEqual({ complete: true, diagnostics: [] });
    expect(endings.map(({ reachable }) => reachable)).toEqual(Array(4).fill('yes'));
  });

  it('is usually won by dealing, and never by hoping', () => {
    const dealing =
      'stall, jug, tin, yard, van, show, take the, opposition, bun, vicar, handful, another, another, accept, leave';
    expect(winRate(dealing)).toBeGreaterThan(0.6);
    expect(winRate('wait')).toBe(0);
  });

  it('greys what cannot be afforded', () => {
    const session = play(
      start(FILE),
      `> a, a, c
       It is a fish
       > d, g, a`,
    );
    expect(session.view().locked).toMatchObject([{ label: 'Bid £16', why: 'You have only £5.' }]);
    play(session, `> b, a\nGerald never did that`);
  });
});
