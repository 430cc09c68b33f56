import { ALWAYS, NEVER, type Condition } from '../rules/syntax-tree';
import { cleanName } from '../text/clean';
import { remembered } from '../text/remembered';
import { phraseOf } from '../text/words';
import { DIRECTION_SPELLINGS } from './directions';
import { present } from './draft';
import type { ActionDraft, DraftPath, HeroDraft, LinkDraft, VertexFields } from './draft';
import type { Linker } from './linker';
import type { RuleLinker } from './rule-linker';
import { ACTION_VERBS, EXIT, MISSING, NONE, plainLink, STAY } from './story';
import type { Action, Hero, Link, Monster, Range, Vertex } from './story';

/** Keeps the place of an entry that could not be read, so that later choices keep their letters. */
const GAP: Link = { ...plainLink(MISSING, null), condition: NEVER };

const THINGS = ['item', 'target'] as const;

type Rules = Pick<Link, 'condition' | 'effects'> & { readonly isUnused: Condition | null };

function listed(written: string | readonly string[] = []): string[] {
  return typeof written === 'string' ? [written] : present(written).map(([each]) => each);
}

/** Builds the parts of a vertex that name other things. */
export class VertexBuilder {
  private readonly phraseOf = remembered(phraseOf);

  constructor(
    private readonly linker: Linker,
    private readonly rules: RuleLinker,
  ) {}

  fill(vertex: Vertex, { adjacent, details, actions, dark }: VertexFields): void {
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
        ...(detail.once && { once: true }),
      }));
    }
    if (dark) vertex.dark = dark === true ? ALWAYS : this.rules.condition(dark, [name, 'dark']);
    if (actions) vertex.actions = this.actions(actions, [name, 'actions']);
  }

  actions(drafts: readonly ActionDraft[] | undefined, listPath: DraftPath): Action[] {
    return present(drafts).flatMap(([draft, entry]) => {
      const path = [...listPath, entry];
      const verbs = listed(draft.verb).flatMap((verb) => this.verb(verb, path, draft) ?? []);
      if (verbs.length === 0) this.linker.report('missing-field', path, 'verb');
      const [item = null, target = null] = THINGS.map((field) =>
        draft[field] ? this.linker.requireItem(draft[field], [...path, field]) : null,
      );
      const { condition, effects } = this.rulesOf(draft, path);
      const to =
        draft.to === undefined
          ? STAY
          : this.linker.requireVertex(cleanName(String(draft.to)), [...path, 'to']);
      if ((draft.item && item === null) || (draft.target && target === null)) return [];
      const topics = listed(draft.topic).map(this.phraseOf).filter(Boolean);
      const say = draft.say?.trim() ?? '';
      return [...new Set(verbs)].map((verb): Action => {
        return { entry, verb, item, target, topics, to, condition, effects, say };
      });
    });
  }

  private rulesOf(draft: ActionDraft | LinkDraft, path: DraftPath): Rules {
    const condition = draft.if ? this.rules.condition(draft.if, [...path, 'if']) : null;
    const effects = draft.do ? this.rules.effects(draft.do, [...path, 'do']) : NONE;
    if (!draft.once) return { condition, effects, isUnused: null };
    const { isUnused, use } = this.rules.once();
    return {
      condition: condition ? { type: 'and', parts: [isUnused, condition] } : isUnused,
      effects: [...effects, use],
      isUnused,
    };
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
    const to = target === null ? EXIT : this.linker.findVertex(target, path);
    const verb = this.verb(entry.verb ?? '', path);
    const { condition, effects, isUnused } = this.rulesOf(entry, path);
    const label = cleanName(entry.label ?? '') || null;
    const link = { to, target, verb, label, condition, effects };
    const [say, why] = [entry.say?.trim(), entry.locked?.trim()];
    if (!say && !why) return link;
    return {
      ...link,
      ...(say && { say }),
      ...(why && { locked: { condition: isUnused, text: why } }),
    };
  }

  private verb(written: string, path: DraftPath, action?: ActionDraft): string | null {
    const verb = this.phraseOf(written);
    const isHandling = action?.item && (verb === 'take' || verb === 'drop');
    if (ACTION_VERBS.has(verb) && !isHandling) {
      this.linker.report('reserved-verb', [...path, 'verb'], verb);
    }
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
