import type { LoadedStory } from '../formats/load-story';
import type { Rule } from '../story/rules/meaning';
import type { DraftPath } from '../story/draft';
import type { Action, Vertex } from '../story/story';
import { pathOfLink } from './links';

/** `owner` is `null` for an action that works anywhere. `pathOf` can be slow, so call it only to report. */
type RuleVisitor = (rule: Rule, owner: Readonly<Vertex> | null, pathOf: () => DraftPath) => void;

/** Visits every condition and effect as it is written, for the checks that must point at a line. */
export function forEachRule({ story, draft }: LoadedStory, visit: RuleVisitor): void {
  const visitActions = (actions: readonly Action[], owner: Readonly<Vertex> | null): void => {
    for (const action of actions) {
      visit(action, owner, () => [owner?.name ?? '$story', 'actions', action.entry]);
    }
  };
  for (const vertex of story.byId) {
    const { name, adjacent, details, dark, actions, monsters } = vertex;
    if (vertex.effects.length > 0) visit(vertex, vertex, () => [name, 'do']);
    for (const monster of monsters) {
      if (monster.effects.length > 0) visit(monster, vertex, () => [name, 'monster']);
    }
    adjacent.forEach((link, at) => {
      if (link.condition || link.effects.length > 0)
        visit(link, vertex, () => pathOfLink(draft, name, at));
    });
    details.forEach((detail, at) => visit(detail, vertex, () => [name, 'details', at]));
    if (dark) visit({ condition: dark }, vertex, () => [name, 'dark']);
    visitActions(actions, vertex);
  }
  visitActions(story.actions, null);
}
