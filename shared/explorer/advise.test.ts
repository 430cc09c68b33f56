import { describe, expect, it } from 'vitest';
import { load } from '../story/testing/stories';
import { goalOf } from '../story/goal';
import { Adviser } from './advise';
import { followAdvice, statesAfter } from './testing/play-out';

const { story } = load({
  START: { text: 'A hall.', items: ['key'], adjacent: ['YARD', 'CELLAR'] },
  YARD: { text: 'A yard.', adjacent: ['START', 'LOSE'] },
  CELLAR: { text: 'A cellar.', adjacent: ['VAULT'] },
  VAULT: { text: 'A vault.', adjacent: ['CELLAR', { to: 'WIN', if: 'has key' }] },
  WIN: { text: 'Won.', ending: 'win' },
  LOSE: { text: 'Lost.', ending: 'lose' },
});
const after = (...commands) => statesAfter(story, commands);
const advice = (...commands) => new Adviser(story).advise(after(...commands), goalOf(story));

describe('the adviser', () => {
  it('leads to the goal, naming what each command is for', () => {
    const { given, won } = followAdvice(story);
    expect(won).toBe(true);
    expect(given.map(({ command }) => command)).toEqual(['take key', 'b', 'a', 'b']);
    expect(given[0].milestone).toEqual({ kind: 'take', vertex: 'START', item: 'key' });
    expect(given[1]).toMatchObject({ remaining: 3, milestone: { kind: 'reach', vertex: 'WIN' } });
  });

  it('plans again when the player strays or the goal changes', () => {
    const adviser = new Adviser(story);
    const lose = [story.vertices.get('LOSE').id];
    expect(adviser.advise(after(), goalOf(story)).command).toBe('take key');
    expect(adviser.advise(after(), lose).command).toBe('a');
    expect(adviser.advise(after('take key', 'a', 'drop key', 'a'), goalOf(story))).toMatchObject({
      command: 'a',
      milestone: { kind: 'take', vertex: 'YARD' },
    });
  });

  it('names the last turn from which the goal could be reached', () => {
    const lost = { kind: 'out-of-reach' };
    expect(advice('a', 'a', 'look', 'b', 'a', 'a')).toEqual({ ...lost, rewindTo: 3 });
    expect(advice('a', 'b')).toEqual({ ...lost, rewindTo: 1 });
    expect(new Adviser(story).advise(after('a'), [])).toEqual({ ...lost, rewindTo: null });
  });

  it('has nothing to say past its budget, or once the game is won', () => {
    expect(new Adviser(story, 3).advise(after(), goalOf(story))).toEqual({ kind: 'unknown' });
    expect(advice('take key', 'b', 'a', 'b')).toEqual({ kind: 'unknown' });
  });

  it("wins with each game's own dice, where they allow it", () => {
    const duel = load({
      $story: { hero: { hp: 1, damage: [1, 2] } },
      START: { text: 'A lair.', monster: { name: 'rat', hp: 2, damage: 1 }, ending: 'win' },
    }).story;
    const games = Array.from({ length: 20 }, (_, seed) => followAdvice(duel, { seed }));
    expect(new Set(games.map(({ won }) => won)).size).toBe(2);
    for (const { won, given } of games) {
      const fight = { milestone: { kind: 'fight', monster: 'rat' } };
      expect(given).toMatchObject(won ? [fight] : []);
    }
  });
});
