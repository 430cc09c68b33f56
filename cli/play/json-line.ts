import { textOf } from '../../shared/game/outcome';
import type { View } from '../../shared/game/view';
import type { Reply } from '../../shared/session/session';
import { plainJson } from '../output';

/** One line of `play --json`. Scripts rely on it, so fields may be added but never changed. */
export function jsonLine({ result, turns }: Reply, view: View): string {
  const { status, at, choices, here, inventory, hero, monster } = view;
  return plainJson({
    result,
    status,
    at,
    text: textOf(turns.flatMap(({ paragraphs }) => paragraphs)),
    choices,
    here: here.map(({ name }) => name),
    inventory: inventory.map(({ name }) => name),
    hero: hero && { level: hero.level, hp: hero.hp, maxHp: hero.maxHp, potions: hero.potions },
    monster: monster && {
      name: monster.name,
      level: monster.level,
      hp: monster.hp,
      maxHp: monster.maxHp,
    },
  });
}
