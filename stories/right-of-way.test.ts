import { describe, expect, it } from 'vitest';
import { damageOf, freshState, maxHpOf } from '../shared/engine/game/state';
import type { Vertex } from '../shared/story/story';
import { bundled } from './testing/bundled';
import { HASTY, SENSIBLE, simulate, TEETOTAL, type Policy } from './testing/ramblers';

const FILE = 'right-of-way.json';
const { story } = bundled(FILE);

type Scene = Readonly<Vertex>;

function winRate(policy: Policy): number {
  const seeds = Array.from({ length: 200 }, (_, seed) => seed);
  return seeds.filter((seed) => simulate(story, seed, policy).won).length / seeds.length;
}

/** The scenes that are open and unguarded once these monsters are beaten. Only the gate is locked. */
function cleared(beaten: readonly Scene[], hasKey = false): Scene[] {
  const scenes = new Set([story.byId[story.start]]);
  for (const { adjacent } of scenes) {
    for (const { to, condition } of adjacent) {
      const next = story.byId[to];
      const isGuarded = next.monsters.length > 0 && !beaten.includes(next);
      if (!isGuarded && (hasKey || condition === null)) scenes.add(next);
    }
  }
  const items = [...scenes].flatMap((scene) => scene.items);
  const findsKey = !hasKey && items.some((item) => story.items[item].name === 'key');
  return findsKey ? cleared(beaten, true) : [...scenes];
}

describe('Right of Way', () => {
  it('is a map of at least 5×5 scenes, each with a title', () => {
    const rows = story.map ?? [];
    expect(Math.min(rows.length, rows[0].length)).toBeGreaterThanOrEqual(5);
    expect(rows.flat().filter((scene) => scene?.short).length).toBe(story.byId.length);
    expect(story.byId.length).toBeGreaterThanOrEqual(25);
  });

  it('is usually won by a sensible player, and not by a reckless one', () => {
    expect(winRate(SENSIBLE)).toBeGreaterThan(0.85);
    expect(winRate(HASTY)).toBe(0);
    expect(winRate(TEETOTAL)).toBe(0);
  });

  it('has a dragon that the best dice cannot beat at the lowest level that reaches it', () => {
    const { hero, potion } = story;
    const lair = story.vertices.get('LAST_STILE');
    if (!hero || !lair) throw new Error('The story has lost its hero or its dragon.');
    const [dragon] = lair.monsters;
    const lesser = story.byId.filter((scene) => scene !== lair && scene.monsters.length > 0);
    expect(cleared(lesser).some(({ ending }) => ending === 'win')).toBe(false);

    const campaigns = lesser
      .reduce<Scene[][]>((sets, scene) => sets.flatMap((set) => [set, [...set, scene]]), [[]])
      .filter((beaten) => cleared([...beaten, lair]).includes(lair));
    const fewest = Math.min(...campaigns.map(({ length }) => length));
    expect(fewest).toBe(2);

    // The hero is given full health and every potion on the way, none of them spent in getting here.
    for (const beaten of campaigns.filter(({ length }) => length === fewest)) {
      const state = { ...freshState(story, 0), level: 1 + fewest };
      const found = cleared(beaten).flatMap(({ items }) => items.filter((item) => item === potion));
      const endurance = maxHpOf(hero, state) + (hero.potions + found.length) * hero.heal;
      const rounds = Math.ceil(dragon.hp / damageOf(hero, state)[1]);
      expect((rounds - 1) * dragon.damage[0]).toBeGreaterThanOrEqual(endurance);
    }
  });
});
