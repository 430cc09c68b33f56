import { describe, expect, it } from 'vitest';
import { endingsOf } from '../shared/story/story';
import { bundled, play, start } from './testing/bundled';

const FILE = 'spring-cleaning.json';

const LOSSES = {
  BUS_STOP: 'd',
  SCOURED: 'a, take broom, a, b, sweep, c, b',
  TAP_WATER: 'a, take broom, a, b, sweep, c, take hose, a, b, b',
  UNCORKED: 'a, take all, a, b, sweep, c, drop broom, c, b, b',
};

describe('Spring Cleaning', () => {
  it('is won by typed commands', () => {
    const session = play(
      start(FILE),
      `> a, take broom, take torch, a, b, b, sweep
       a low stone trough
       > a, sweep
       a hatch with a brass ring
       > c, drop broom, c, b
       THE ARCHDEACON
       > a, a, a, a, c, b, b
       he is to travel in the soup tureen
       > a, take tureen, a, b, c, c, b, c
       STAYS TO TEA`,
    );
    expect(session.view()).toMatchObject({ status: 'ended', ending: 'win', at: 'RUNNING' });
  });

  it.each(Object.entries(LOSSES))('is lost at %s', (at, commands) => {
    expect(play(start(FILE), `> ${commands}`).view()).toMatchObject({ ending: 'lose', at });
  });

  it('has no other ending', () => {
    const endings = endingsOf(bundled(FILE).story).map(({ name }) => name);
    expect(endings.sort()).toEqual([...Object.keys(LOSSES), 'RUNNING'].sort());
  });
});
