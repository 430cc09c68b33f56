import { mayFall, mayRise, type Read } from '../../story/rules/access';
import { literalsIn } from '../../story/rules/conditions';
import { within } from '../../story/rules/expression';
import { accessOf, evaluate, readsOfTest } from '../../story/rules/meaning';
import type { Condition } from '../../story/rules/syntax-tree';
import type { Story } from '../../story/story';
import { deadlinesOf, endingOf } from './deadlines';
import type { Relevance } from './relevance';
import { isTurnRule, ruleIndexOf } from './rule-index';

/** A counter that the turn rules only ever move one way, such as a lamp's oil or a clock. */
export interface SpentCounter {
  readonly key: number;
  /** The way that it moves as it is spent: -1 for oil, and 1 for a clock. */
  readonly direction: 1 | -1;
  /**
   * To have spent less of it is proved never to be worse, except for reaching these endings. So a
   * state that has spent less "dominates" one that has spent more. `null` if that is not proved.
   */
  readonly onlyLeadsTo: readonly number[] | null;
}

/** Whether moving a counter in one direction never makes a condition fail. */
function isKeptBy(story: Story, condition: Condition | null, key: number, way: number): boolean {
  const range = ruleIndexOf(story).ranges(key);
  return literalsIn(condition).every(([test, wanted]) => {
    if (!readsOfTest(test).some((read) => read.part === 'variable' && read.key === key))
      return true;
    if (test.type !== 'compare') return false;
    // The counter stops at its bounds, so `oil == 0` is as good as `oil <= 0` where 0 is the least.
    const [before, at, after] = [-way, 0, way].map(
      (offset) => evaluate(test, { get: () => within(test.amount + offset, range) }) === wanted,
    );
    return (!before || at) && (!at || after);
  });
}

/** Proves dominance: spending the counter may only shut what the player can choose, or end the game. */
function endingsOfSpending(
  story: Story,
  { counted, diverting, keepsEverything, variableReads }: Relevance,
  key: number,
  direction: number,
): number[] | null {
  const isIt = (read: Read): boolean => read.part === 'variable' && read.key === key;
  const endings: number[] = [];
  let unexplained = variableReads.filter(isIt).length;
  for (const [source, { reads }] of counted) {
    if (!('condition' in source) || !reads.some(isIt)) continue;
    const { condition } = source;
    // Where the story takes `wait` over, a rule that opens may take away the chance to wait.
    const diverts = keepsEverything || diverting.has(source);
    const ending = isTurnRule(source) ? endingOf(story, source) : undefined;
    if (isTurnRule(source) && ending !== undefined) {
      // No game gets past a deadline that comes on a fixed turn, so `clock == 60` is as good as `>=`.
      const isFixed = typeof deadlinesOf(story).get(source) === 'number';
      if (!isFixed && !isKeptBy(story, condition, key, direction)) return null;
      endings.push(ending);
    } else if (diverts || !isKeptBy(story, condition, key, -direction)) return null;
    unexplained -= accessOf({ condition }).reads.filter(isIt).length;
  }
  // Any other read, such as one in a sum or a conditional effect, may favour either value.
  return unexplained === 0 ? endings : null;
}

export function spentCountersOf(story: Story, relevance: Relevance): SpentCounter[] {
  if (!relevance.isTimed) return [];
  return [...relevance.variables].flatMap((key) => {
    const writers = ruleIndexOf(story).writersOf({ part: 'variable', key });
    const ticks = writers.flatMap(([{ source }, write]) => (isTurnRule(source) ? write : []));
    const rises = ticks.some(mayRise);
    if (rises === ticks.some(mayFall) || ticks.some(({ to }) => to)) return [];
    const direction = rises ? 1 : -1;
    return { key, direction, onlyLeadsTo: endingsOfSpending(story, relevance, key, direction) };
  });
}
