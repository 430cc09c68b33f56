import { extended } from '../../util/extended';
import { itemsInView, type GameState } from '../../engine/game/state';
import { mayFall, mayRise, subjectOf, type Read, type Write } from '../../story/rules/access';
import { foldCondition, type Literal } from '../../story/rules/conditions';
import { assuming, evaluate, evaluateOver, readsOfTest } from '../../story/rules/meaning';
import type { Facts } from '../../story/rules/operators';
import type { Condition, Test } from '../../story/rules/syntax-tree';
import { itemOf, NONE } from '../../story/story';
import { ANYWHERE, type IndexedRule, type Precondition } from '../analysis/rule-index';
import { COST } from '../budget';
import type { SearchContext } from '../search/search-context';
import { costsOf } from './costs';
import { conditionOf } from './reaching';
import { RelaxedReachability } from './relaxed-reachability';

/** A fact whose value must go up or down before some test passes, such as "get more gold". */
export interface Subgoal extends Read {
  readonly direction: 1 | -1;
}

/** The literals that must change for a condition to hold. From an `or`, takes the first part that can. */
function unmetIn({ now, spans }: RelaxedReachability, condition: Condition): Literal[] {
  // An empty list means that a part holds already, and `null` that it never can.
  const ofTest = (test: Test, wanted: boolean): Literal[] | null => {
    if (evaluate(test, now) === wanted) return [];
    return evaluateOver(test, spans) === !wanted ? null : [[test, wanted]];
  };
  const unmet = foldCondition(condition, ofTest, (parts, needsAll) => {
    if (needsAll) return parts.every((part) => part !== null) ? parts.flat() : null;
    return parts.find((part) => part?.length === 0) ?? parts.find(Boolean) ?? null;
  });
  return unmet ?? [];
}

function subgoalsOfTest({ now, spans }: RelaxedReachability, [test, wanted]: Literal): Subgoal[] {
  return readsOfTest(test).flatMap((read): Subgoal[] => {
    const { part, key } = read;
    if (part === 'at') return [];
    if (part !== 'variable') return [extended(read, { direction: wanted ? 1 : -1 })];
    const value = now.get(part, key);
    const most = spans(part, key)[1];
    const higher = assuming(spans, read, [value + 1, most]);
    const mayRiseToIt = most > value && evaluateOver(test, higher) !== !wanted;
    return [extended(read, { direction: mayRiseToIt ? 1 : -1 })];
  });
}

function subgoalsOf(reachable: RelaxedReachability, needs: Precondition): Subgoal[] {
  const { at, condition, things } = needs;
  const { index, state, now } = reachable;
  const lying = at === ANYWHERE ? NONE : itemsInView(index.story, state, at);
  const missing = things.filter(
    (item) =>
      !now.get('carried', item) && !lying.includes(item) && !itemOf(index.story, item).isFixed,
  );
  const costs = costsOf(reachable, condition);
  const debts = costs.filter(({ counter, total }) => total > now.get('variable', counter));
  const unmet = condition ? unmetIn(reachable, condition) : NONE;
  return [
    ...debts.map(({ counter }): Subgoal => ({ part: 'variable', key: counter, direction: 1 })),
    ...missing.map((key): Subgoal => ({ part: 'carried', key, direction: 1 })),
    ...unmet.flatMap((literal) => subgoalsOfTest(reachable, literal)),
  ];
}

function helps(now: Facts, { part, key, direction }: Subgoal, write: Write): boolean {
  // An effect that only moves a thing is followed by the rule that reaches it there.
  if (part === 'carried' && direction > 0) return write.part === part && mayRise(write);
  if (part !== 'variable' || !write.to) return (direction > 0 ? mayRise : mayFall)(write);
  const value = now.get(part, key);
  return direction > 0 ? write.to[1] > value : write.to[0] < value;
}

/** A sum may need every rule that added to it before `turn`. For anything else, the first will do. */
function helpersOf(reachable: RelaxedReachability, subgoal: Subgoal, turn: number): IndexedRule[] {
  const { changers, open, now } = reachable;
  const subject = subgoal.part === 'swept' ? subgoal.part : subjectOf(subgoal);
  const helpers = (changers.get(subject) ?? NONE).filter(
    ([rule, write]) => (open.get(rule) ?? 0) < turn && helps(now, subgoal, write),
  );
  const isSum = subgoal.part === 'variable' && helpers.some(([, { to }]) => !to);
  return helpers.slice(0, isSum ? undefined : 1).map(([rule]) => rule);
}

/** Chooses what to head for. Gives `null` if relaxed reachability rules the destination out. */
export type Target = (reachable: RelaxedReachability) => Precondition | null;

/**
 * Lists the facts that a relaxed plan has to change. As the FF planner does, it works back from the target
 * through the rules that first made each needed fact reachable. This guides a search, and proves nothing.
 */
export function subgoalsFor(
  { index, budget }: SearchContext,
  state: GameState,
  target: Target,
): Subgoal[] | null {
  const whenOpened = new Map<Precondition, readonly Subgoal[]>();
  const reachable = new RelaxedReachability(index, budget, state, {
    onOpen(rule, soFar): void {
      if (!rule.condition && rule.things.length === 0) return;
      const subgoals = subgoalsOf(soFar, { ...rule, condition: conditionOf(index, rule) });
      budget.spend(COST.edge * (2 + 4 * subgoals.length));
      whenOpened.set(rule, subgoals);
    },
  });
  const goal = target(reachable);
  if (!goal) return null;

  const found: Subgoal[] = [];
  const plan = new Set([goal]);
  const need = (rule: IndexedRule | null | undefined): unknown => rule && plan.add(rule);
  // The loop also visits the rules that it adds to the plan.
  for (const each of plan) {
    need(reachable.places.get(each.at));
    for (const item of each.things)
      if (!reachable.now.get('carried', item)) need(reachable.reachOf(item, each.at));
    const turn = reachable.open.get(each as IndexedRule);
    const subgoals =
      turn === undefined ? subgoalsOf(reachable, each) : [...(whenOpened.get(each) ?? NONE)];
    for (const subgoal of subgoals) {
      const { part, key, vertex, holder, direction } = subgoal;
      found.push(subgoal);
      // To leave a thing somewhere, it has to be fetched.
      const isLeft = (part === 'lying' || part === 'inside') && direction > 0;
      if (isLeft && !reachable.now.get('carried', key))
        subgoals.push({ part: 'carried', key, direction });
      if (holder !== undefined) need(reachable.reachOf(holder, ANYWHERE));
      if (vertex !== undefined) need(reachable.places.get(vertex));
      if (['visited', 'swept', 'beaten'].includes(part)) need(reachable.places.get(key));
      helpersOf(reachable, subgoal, turn ?? Infinity).forEach(need);
    }
  }
  return found;
}
