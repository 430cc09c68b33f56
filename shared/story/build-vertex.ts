import { cleanName } from '../text/clean';
import { remembered } from '../text/remembered';
import { phraseOf } from '../text/words';
import { DIRECTION_SPELLINGS } from './directions';
import { present, type ActionDraft, type DraftPath, type LinkDraft } from './draft';
import type { VertexFields } from './draft';
import type { Linker } from './linker';
import type { RuleLinker } from './rule-linker';
import { NEVER } from '../rules/syntax-tree';
import { ACTION_VERBS, EXIT, MISSING, NONE } from './story';
import type { Action, Link, Vertex } from './story';

/** Keeps the place of an entry that could not be read, so that later choices keep their letters. */
const GAP: Link = {
  to: MISSING,
  target: null,
  verb: null,
  label: null,
  condition: NEVER,
  effects: NONE,
};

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
      const to = this.linker.findVertex(target, path);
      return { to, target, verb: null, label: null, condition: null, effects: NONE };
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
