import { NEVER } from '../rules/syntax-tree';
import { cleanName } from '../text/clean';
import { remembered } from '../text/remembered';
import { phraseOf } from '../text/words';
import { DIRECTION_SPELLINGS } from './directions';
import { present } from './draft';
import type { ActionDraft, DraftPath, HeroDraft, LinkDraft, VertexFields } from './draft';
import type { Linker } from './linker';
import type { RuleLinker } from './rule-linker';
import { ACTION_VERBS, EXIT, MISSING, NONE, plainLink } from './story';
import type { Action, Hero, Link, Monster, Range, Vertex } from './story';

/** Keeps the place of an entry that could not be read, so that later choices keep their letters. */
const GAP: Link = { ...plainLink(MISSING, null), condition: NEVER };

/** Builds the parts of a vertex that name other things. */
export class VertexBuilder {
  private readonly phraseOf = remembered(phraseOf);

  constructor(
    private readonly linker: Linker,
    private readonly rules: RuleLinker,
  ) {}

  fill(vertex: Vertex, { adjacent, details, actions }: VertexFields): void {
    const { name } = vertex;
    if (adjacent) {
      // Sized at once, since an array that grows takes room for 17 entries.
      const links = new Array<Link>(adjacent.length);
      let count = 0;
      for (let index = 0; index < adjacent.length; index++) {
        const link = this.link(adjacent[index], [name, 'adjacent', index]);
        if (link) links[count++] = link;
      }
      vertex.adjacent = count === links.length ? links : links.slice(0, count);
    }
    if (details) {
      vertex.details = present(details).map(([detail, index]) => ({
        condition: this.rules.condition(detail.if, [name, 'details', index, 'if']),
        text: detail.text.trim(),
      }));
    }
    if (actions) vertex.actions = this.actions(actions, [name, 'actions']);
  }

  actions(drafts: readonly ActionDraft[] | undefined, listPath: DraftPath): Action[] {
    return present(drafts).flatMap(([draft, index]) => {
      const path = [...listPath, index];
      const verb = this.verb(draft.verb, path);
      if (verb === null) this.linker.report('missing-field', path, 'verb');
      const item = draft.item ? this.linker.requireItem(draft.item, [...path, 'item']) : null;
      const condition = this.rules.condition(draft.if, [...path, 'if']);
      const effects = this.rules.effects(draft.do, [...path, 'do']);
      if (verb === null || (draft.item && item === null)) return [];
      return { verb, item, condition, effects, say: draft.say?.trim() ?? '' };
    });
  }

  private link(entry: string | number | LinkDraft | undefined, path: DraftPath): Link | null {
    if (entry === undefined) return GAP;
    if (typeof entry !== 'object') {
      const target = cleanName(String(entry));
      // An empty name is the JSON form of a stray comma.
      if (target === '') return null;
      return plainLink(this.linker.findVertex(target, path), target);
    }
    const target = entry.to === null ? null : cleanName(String(entry.to));
    return {
      to: target === null ? EXIT : this.linker.findVertex(target, path),
      target,
      verb: this.verb(entry.verb ?? '', path),
      label: cleanName(entry.label ?? '') || null,
      condition: entry.if ? this.rules.condition(entry.if, [...path, 'if']) : null,
      effects: entry.do ? this.rules.effects(entry.do, [...path, 'do']) : NONE,
    };
  }

  private verb(written: string, path: DraftPath): string | null {
    const verb = this.phraseOf(written);
    if (ACTION_VERBS.has(verb)) this.linker.report('reserved-verb', [...path, 'verb'], verb);
    return DIRECTION_SPELLINGS.get(verb) ?? (verb || null);
  }
}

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

export function buildMonsters(
  written: VertexFields['monster'],
  vertex: string,
  linker: Linker,
): readonly Monster[] {
  if (!written) return NONE;
  const isList = Array.isArray(written);
  return present(isList ? written : [written]).map(([draft, index]) => {
    const level = draft.level ?? 1;
    const might = Math.max(level, 1);
    const usual: Strength = { hp: MONSTER_HP_PER_LEVEL * might, damage: [1, might + 1] };
    const path = isList ? [vertex, 'monster', index] : [vertex, 'monster'];
    const name = cleanName(draft.name ?? '') || 'monster';
    return { name, level, ...strengthOf(draft, usual, path, linker) };
  });
}
