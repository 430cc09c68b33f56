import type { LoadedStory } from '../formats/load-story';
import type { Rule } from '../story/rules/meaning';
import type { DraftPath } from '../story/draft';
import { NONE, type Action, type Vertex } from '../story/story';
import { pathOfLink } from './links';

/**
 * `owner` is `null` for a rule that works anywhere. `pathOf` can be slow, so call it only to report.
 * For a conditional entry of a `do`, `outer` lists the rules that it stands in, the outermost first.
 */
type RuleVisitor = (
  rule: Rule,
  owner: Readonly<Vertex> | null,
  pathOf: () => DraftPath,
  outer: readonly Rule[],
) => void;

/** Visits every condition and effect as it is written, for the checks that must point at a line. */
export function forEachRule({ story, draft }: LoadedStory, visitor: RuleVisitor): void {
  const visit = (
    rule: Rule,
    owner: Readonly<Vertex> | null,
    pathOf: () => DraftPath,
    outer: readonly Rule[] = NONE,
  ): void => {
    visitor(rule, owner, pathOf, outer);
    for (const effect of rule.effects ?? NONE) {
      if (effect.type !== 'when') continue;
      // The path of a vertex's own effects already ends with "do".
      const list = (): DraftPath => (rule === owner ? pathOf() : [...pathOf(), 'do']);
      visit(effect, owner, () => [...list(), effect.entry ?? 0], [...outer, rule]);
    }
  };
  const visitActions = (actions: readonly Action[], owner: Readonly<Vertex> | null): void => {
    for (const action of actions) {
      visit(action, owner, () => [owner?.name ?? '$story', 'actions', action.entry]);
    }
  };
  for (const vertex of story.byId) {
    const { name, adjacent, details, actions, monsters } = vertex;
    if (vertex.effects.length > 0) visit(vertex, vertex, () => [name, 'do']);
    monsters.forEach((monster, at) => {
      const place = monsters.length > 1 ? [at] : [];
      if (monster.effects.length > 0) visit(monster, vertex, () => [name, 'monster', ...place]);
    });
    adjacent.forEach((link, at) => {
      if (link.condition || link.effects.length > 0)
        visit(link, vertex, () => pathOfLink(draft, name, at));
    });
    details.forEach((detail, at) => visit(detail, vertex, () => [name, 'details', at]));
    const dark = vertex.ownDark ?? vertex.dark;
    if (dark) visit({ condition: dark }, vertex, () => [name, 'dark']);
    visitActions(actions, vertex);
  }
  visitActions(story.actions, null);
  for (const rule of story.everyTurn) {
    const { entry } = rule;
    if (entry !== undefined) visit(rule, null, () => ['$story', 'everyTurn', entry]);
  }
}
