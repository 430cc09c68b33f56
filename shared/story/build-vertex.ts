import { ALWAYS, NEVER, type Condition } from './rules/syntax-tree';
import { cleanName } from '../util/text/clean';
import { remembered } from '../util/text/remembered';
import { answerOf, phraseOf } from '../util/text/words';
import { buildMonsters } from './build-fighters';
import { DIRECTION_SPELLINGS } from './directions';
import { present } from './draft';
import type { ActionDraft, DraftPath, LinkDraft, TurnRuleDraft, VertexFields } from './draft';
import type { Linker } from './linker';
import type { RuleLinker } from './rule-linker';
import { EXIT, isReservedVerb, MISSING, NONE, plainLink, STAY } from './story';
import type { Action, Link, TurnRule, Vertex } from './story';

/** A placeholder for a link that could not be read, so that the later choices keep their letters. */
const GAP: Link = { ...plainLink(MISSING, null), condition: NEVER };

const THINGS = ['item', 'target'] as const;

type Rules = Pick<Link, 'condition' | 'effects'> & { readonly isUnused: Condition | null };

function listed(written: string | readonly string[] = []): string[] {
  return typeof written === 'string' ? [written] : present(written).map(([each]) => each);
}

/** Builds the parts of a vertex that refer to vertices, items or variables by name. */
export class VertexBuilder {
  private readonly phraseOf = remembered(phraseOf);

  constructor(
    private readonly linker: Linker,
    private readonly rules: RuleLinker,
    private readonly isQuiz: boolean,
  ) {}

  fill(vertex: Vertex, fields: VertexFields): void {
    const { name } = vertex;
    const { adjacent, details, actions, dark, monster } = fields;
    if (fields.do) vertex.effects = this.rules.effects(fields.do, [name, 'do']);
    if (monster) vertex.monsters = buildMonsters(monster, name, this.linker, this.rules);
    if (adjacent) {
      // Made at full size, because V8 reserves 17 entries for an array that grows by `push`.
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
      const verbs = listed(draft.verb).flatMap((verb) => this.verb(verb, path, !!draft.item) ?? []);
      if (verbs.length === 0) this.linker.report('missing-field', path, 'verb');
      const [item = null, target = null] = THINGS.map((field) =>
        draft[field] ? this.linker.requireItem(draft[field], [...path, field]) : null,
      );
      const { condition, effects } = this.rulesOf(draft, path);
      const to = this.destination(draft, path);
      if ((draft.item && item === null) || (draft.target && target === null)) return [];
      const topics = listed(draft.topic).map(this.phraseOf).filter(Boolean);
      const say = draft.say?.trim() ?? '';
      return [...new Set(verbs)].map((verb): Action => {
        const action = { entry, verb, item, target, topics, to, condition, effects, say };
        return draft.intended ? { ...action, isIntended: true } : action;
      });
    });
  }

  turnRules(drafts: readonly TurnRuleDraft[] | undefined): TurnRule[] {
    return present(drafts).map(([draft, entry]) => {
      const path = ['$story', 'everyTurn', entry];
      const { condition, effects } = this.rulesOf(draft, path);
      const to = this.destination(draft, path);
      const say = draft.say?.trim() || undefined;
      const rule = { entry, condition, effects, say, to: to === MISSING ? STAY : to };
      return draft.intended ? { ...rule, isIntended: true } : rule;
    });
  }

  private destination({ to }: TurnRuleDraft, path: DraftPath): number {
    if (to === undefined) return STAY;
    return this.linker.requireVertex(cleanName(String(to)), [...path, 'to']);
  }

  private rulesOf(draft: Omit<TurnRuleDraft, 'to'>, path: DraftPath): Rules {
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
    const [to, target] =
      entry.to === null ? [EXIT, null] : this.linker.follow(String(entry.to), path);
    const verb = entry.verb ? this.verb(entry.verb, path) : null;
    const { condition, effects, isUnused } = this.rulesOf(entry, path);
    const label = cleanName(entry.label ?? '') || null;
    const link = { to, target, verb, label, condition, effects };
    const [say, why] = [entry.say?.trim(), entry.locked?.trim()];
    const through = entry.through
      ? this.linker.requireItem(entry.through, [...path, 'through'])
      : null;
    if (!say && !why && !entry.intended && through === null) return link;
    return {
      ...link,
      ...(say && { say }),
      ...(through !== null && { through }),
      ...(entry.intended && { isIntended: true }),
      ...(why && { locked: { condition: isUnused, text: why } }),
    };
  }

  private verb(written: string, path: DraftPath, hasItem = false): string | null {
    if (this.isQuiz) return answerOf(written) || null;
    const verb = this.phraseOf(written);
    if (isReservedVerb(verb, hasItem)) this.linker.report('reserved-verb', [...path, 'verb'], verb);
    return DIRECTION_SPELLINGS.get(verb) ?? (verb || null);
  }
}
