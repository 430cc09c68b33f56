import { itemsAt, placeOfWalker, type GameState } from '../../engine/game/state';
import type { Write } from '../../story/rules/access';
import type { Condition } from '../../story/rules/syntax-tree';
import { itemOf, NONE, STAY, vertexOf, type Story } from '../../story/story';
import { stateTests } from '../../story/thing-rules';
import { ANYWHERE, type IndexedRule, type RuleIndex } from '../analysis/rule-index';
import { allOf, guardOf } from './guards';

// Taking is not in the rule index, so relaxed reachability makes up a rule for each place where a
// thing may come within reach. Its condition asks for light and for an open lid, as the game does.

/** The things at a vertex that are inside nothing. A walker is everywhere on their route at once. */
export function thingsAt(story: Story, state: GameState, at: number): readonly number[] {
  const passesBy = (item: number): boolean =>
    placeOfWalker(story, state, item) !== undefined &&
    !!itemOf(story, item).walk?.route.includes(at);
  const { doors = NONE } = vertexOf(story, at);
  return [...itemsAt(story, state, at), ...doors, ...story.walkers.filter(passesBy)];
}

/**
 * The rule that brings an item within reach at a vertex, and into the hand if it can be taken. The
 * item is in or on `holder`, if one is given. `isThere` holds once an effect has put it in its place.
 */
export function reaching(
  story: Story,
  item: number,
  at: number,
  { holder, isThere }: { readonly holder?: number; readonly isThere?: Condition } = {},
): IndexedRule {
  const { isFixed, isDoor } = itemOf(story, item);
  const needs = isThere ? [isThere] : [];
  const dark = story.byId[at]?.dark;
  if (holder === undefined) {
    if (dark && !isDoor) needs.push({ type: 'not', part: dark });
  } else if (itemOf(story, holder).holds === 'in') {
    needs.push(...stateTests(holder, itemOf(story, holder), 'open', 1));
  }
  // The player has even a fixed thing while it is in a holder that they carry.
  const mayHave = !isFixed || (holder !== undefined && at === ANYWHERE);
  const writes: Write[] = [{ part: mayHave ? 'carried' : 'at-hand', key: item, by: [1, 1] }];
  const things = holder === undefined ? NONE : [holder];
  return { source: { type: 'take', item }, at, condition: allOf(needs), things, to: STAY, writes };
}

/** The rule that reaches an item after another rule has moved it, or a monster has dropped it. */
export function reachingAfter(story: Story, rule: IndexedRule, write: Write): IndexedRule | null {
  const { key: item, holder } = write;
  if (holder !== undefined)
    return reaching(story, item, ANYWHERE, { holder, isThere: { type: 'inside', item, holder } });
  const effect = 'effects' in rule.source ? rule.source.effects[write.effect ?? -1] : undefined;
  if (effect?.type === 'stow' || effect?.type === 'fetch') return null;
  const vertex =
    effect?.type === 'put' ? effect.vertex : effect?.type === 'when' ? ANYWHERE : rule.at;
  return reaching(
    story,
    item,
    vertex,
    vertex < 0 ? {} : { isThere: { type: 'lies', item, vertex } },
  );
}

/**
 * The condition that relaxed reachability asks of a rule. A story's action counts as open even while
 * an earlier one hides it, since the report on unused parts asks only about its own condition.
 */
export function conditionOf(index: RuleIndex, rule: IndexedRule): Condition | null {
  return 'type' in rule.source && rule.source.type !== 'take'
    ? guardOf(index, rule)
    : rule.condition;
}
