import { cleanName } from '../util/text/clean';
import { present, type DraftPath, type HeroDraft } from './draft';
import type { MonsterDraft, VertexFields } from './draft';
import type { Linker } from './linker';
import { listedIn, mayBeListed } from './place-things';
import type { RuleLinker } from './rule-linker';
import { isUnique, type Hero, type Monster, type Range } from './story';
import { withConsequences } from './thing-rules';

const DEFAULT_HERO: Hero = {
  hp: 10,
  damage: [1, 3],
  potions: 0,
  heal: 5,
  levelUp: { hp: 4, damage: 1 },
};
const MONSTER_HP_PER_LEVEL = 3;

type Strength = Pick<Monster, 'hp' | 'damage'>;

function strengthOf(
  draft: Pick<HeroDraft, 'hp' | 'damage'>,
  usual: Strength,
  path: DraftPath,
  linker: Linker,
): Strength {
  const { hp = usual.hp, damage = usual.damage } = draft;
  if (hp < 1) linker.report('bad-health', [...path, 'hp'], hp, usual.hp);
  const [first, second] = typeof damage === 'number' ? [damage, damage] : damage;
  const range: Range = [Math.min(first, second), Math.max(first, second)];
  if (first > second) linker.report('reversed-damage', [...path, 'damage'], ...range);
  return { hp: hp < 1 ? usual.hp : hp, damage: range };
}

export function buildHero(draft: HeroDraft, linker: Linker): Hero {
  return {
    ...strengthOf(draft, DEFAULT_HERO, ['$story', 'hero'], linker),
    potions: draft.potions ?? DEFAULT_HERO.potions,
    heal: draft.heal ?? DEFAULT_HERO.heal,
    levelUp: { ...DEFAULT_HERO.levelUp, ...draft.levelUp },
  };
}

export function monstersIn(written: VertexFields['monster']): [MonsterDraft, number][] {
  return present(Array.isArray(written) ? written : written && [written]);
}

export function buildMonsters(
  written: VertexFields['monster'],
  vertex: string,
  linker: Linker,
  rules: RuleLinker,
): readonly Monster[] {
  return monstersIn(written).map(([draft, index]) => {
    const level = draft.level ?? 1;
    const might = Math.max(level, 1);
    const usual: Strength = { hp: MONSTER_HP_PER_LEVEL * might, damage: [1, might + 1] };
    const path = Array.isArray(written) ? [vertex, 'monster', index] : [vertex, 'monster'];
    const drops = listedIn(draft.drops, [...path, 'drops'], linker)
      .filter((listed) => mayBeListed(listed, linker))
      .map(([item]) => item);
    // A unique thing may be somewhere else by now, so an effect brings it here.
    const bringing = drops.flatMap((item) => {
      const thing = linker.itemOf(item);
      return isUnique(thing) ? withConsequences({ type: 'leave', item }, thing) : [];
    });
    return {
      name: cleanName(draft.name ?? '') || 'monster',
      level,
      ...strengthOf(draft, usual, path, linker),
      text: draft.text?.trim() ?? '',
      drops,
      effects: [...bringing, ...rules.effects(draft.do, [...path, 'do'])],
    };
  });
}
