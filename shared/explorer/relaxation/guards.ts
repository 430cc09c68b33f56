import { standInsAnywhere } from '../../engine/game/move-access';
import type { Condition } from '../../story/rules/syntax-tree';
import { ANY_VERB, itemOf, NONE, vertexOf, type Action } from '../../story/story';
import { ANYWHERE, type IndexedRule, type RuleIndex } from '../analysis/rule-index';

// A rule runs only if no action takes its command first. Its "guard" is its own condition, together
// with the failing of each action that would surely do so, such as the reply "It is too dear".

export const allOf = (parts: readonly Condition[]): Condition | null =>
  parts.length > 1 ? { type: 'and', parts } : (parts[0] ?? null);

const guards = new WeakMap<IndexedRule, Condition | null>();

export function guardOf(index: RuleIndex, rule: IndexedRule): Condition | null {
  if (!guards.has(rule)) {
    const rivals = rule.actions ? earlierActions(index, rule) : standIns(index, rule);
    const shut = rivals.map(({ condition }): Condition => {
      return { type: 'not', part: condition ?? { type: 'and', parts: [] } };
    });
    guards.set(rule, allOf(shut.concat(rule.condition ?? [])));
  }
  return guards.get(rule) ?? null;
}

/** Of two actions with the same verb, things and topics, the engine runs the first that is possible. */
function earlierActions(index: RuleIndex, { at, actions: own = NONE }: IndexedRule): Action[] {
  const hides = (first: Action, { verb, item, target, topics, entry }: Action): boolean =>
    first.entry < entry &&
    first.verb === verb &&
    first.item === item &&
    first.target === target &&
    String(first.topics) === String(topics);
  const hidesAll = (verbs: readonly Action[] = NONE): boolean =>
    own.every((action) => verbs.some((each) => hides(each, action)));
  const { actions } = at === ANYWHERE ? index.story : vertexOf(index.story, at);
  return actions.filter(
    (first) => own[0] && hides(first, own[0]) && hidesAll(index.bySource.get(first)?.actions),
  );
}

/** The actions that replace a built-in move such as `turn on lamp`, wherever its thing can be. */
function standIns(index: RuleIndex, { source, things: [item] }: IndexedRule): Action[] {
  const { story } = index;
  if (!('type' in source) || item === undefined) return [];
  const isAlwaysNear = (action: Action): boolean =>
    story.actions.includes(action) ||
    (itemOf(story, item).isFixed &&
      index.writersOf({ part: 'carried', key: item }).length === 0 &&
      story.byId.some(({ items, actions }) => items.includes(item) && actions.includes(action)));
  return standInsAnywhere(story, source).filter(
    (each) =>
      each.verb !== ANY_VERB && each.item === item && each.target === null && isAlwaysNear(each),
  );
}
