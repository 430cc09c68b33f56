import type { Condition } from '../../story/rules';
import type { Action, Link, Story } from '../../story/story';

export type Rule = Link | Action;

/** Whether the condition can hold only while the item is carried. */
export function demands(condition: Condition | null, item: number): boolean {
  if (condition?.type === 'and') return condition.parts.some((part) => demands(part, item));
  return condition?.type === 'has' && condition.item === item;
}

export function itemNamedBy(rule: Rule): number | null {
  return 'item' in rule ? rule.item : null;
}

/** Every action, and every link that has a condition or an effect. */
export function rulesOf(story: Story): Rule[] {
  const rules: Rule[] = [...story.actions];
  for (const { adjacent, actions } of story.byId) {
    for (const link of adjacent) if (link.condition || link.effects.length > 0) rules.push(link);
    for (const action of actions) rules.push(action);
  }
  return rules;
}
