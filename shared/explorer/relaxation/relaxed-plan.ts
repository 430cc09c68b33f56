import { itemsAt, type GameState } from '../../engine/game/state';
import { mayFall, mayRise, subjectOf, type Read, type Write } from '../../story/rules/access';
import { evaluate, evaluateOver } from '../../story/rules/meaning';
import { operatorOf, type Spans } from '../../story/rules/operators';
import type { Condition, Test } from '../../story/rules/syntax-tree';
import { NONE } from '../../story/story';
import { COST, type Budget } from '../budget';
import { RelaxedReachability } from './relaxed-reachability';
import {
  ANYWHERE,
  type Precondition,
  type IndexedRule,
  type RuleIndex,
} from '../analysis/rule-index';

/** A fact that has to move up or down before some test comes out as it must. */
export interface Subgoal extends Read {
  readonly direction: 1 | -1;
}

/** The tests that stand between the state and a condition. Of several that would do, the first that can. */
function unmetIn(
  horizon: RelaxedReachability,
  condition: Condition,
  wanted = true,
): [Test, boolean][] {
  if (evaluate(condition, horizon.now) === wanted) return [];
  if (condition.type === 'not') return unmetIn(horizon, condition.part, !wanted);
  if (!('parts' in condition)) return [[condition, wanted]];
  const needsAll = (condition.type === 'and') === wanted;
  const mayDo = (part: Condition): boolean => evaluateOver(part, horizon.spans) !== !wanted;
  const parts = needsAll ? condition.parts : condition.parts.filter(mayDo).slice(0, 1);
  return parts.flatMap((part) => unmetIn(horizon, part, wanted));
}

function wantsOfTest({ now, spans }: RelaxedReachability, test: Test, wanted: boolean): Subgoal[] {
  return operatorOf(test)
    .reads(test)
    .flatMap((read): Subgoal[] => {
      const { part, key } = read;
      if (part !== 'variable')
        return part === 'at' ? [] : [{ ...read, direction: wanted ? 1 : -1 }];
      const value = now.get(part, key);
      const upwards: Spans = (...fact) => {
        const range = spans(...fact);
        return fact[0] === part && fact[1] === key
          ? [value + 1, Math.max(value + 1, range[1])]
          : range;
      };
      const mayRiseToIt = spans(part, key)[1] > value && evaluateOver(test, upwards) !== !wanted;
      return [{ ...read, direction: mayRiseToIt ? 1 : -1 }];
    });
}

function wantsOf(horizon: RelaxedReachability, { at, condition, things }: Precondition): Subgoal[] {
  const { ways, state, now } = horizon;
  const lying = at === ANYWHERE ? NONE : itemsAt(ways.story, state, at);
  const missing = things.filter((item) => !now.get('carried', item) && !lying.includes(item));
  const bills = condition ? horizon.billsFor(condition) : NONE;
  const debts = bills.filter(({ counter, total }) => total > now.get('variable', counter));
  return [
    ...debts.map(({ counter }): Subgoal => ({ part: 'variable', key: counter, direction: 1 })),
    ...missing.map((key): Subgoal => ({ part: 'carried', key, direction: 1 })),
    ...(condition ? unmetIn(horizon, condition) : []).flatMap((each) =>
      wantsOfTest(horizon, ...each),
    ),
  ];
}

function helps(
  horizon: RelaxedReachability,
  { part, key, direction }: Subgoal,
  write: Write,
): boolean {
  if (part !== 'variable' || !write.to) return (direction > 0 ? mayRise : mayFall)(write);
  const value = horizon.now.get(part, key);
  return direction > 0 ? write.to[1] > value : write.to[0] < value;
}

/** A horizon that can also say what has to be done first to get somewhere within it. */
export class RelaxedPlanner {
  readonly reachable: RelaxedReachability;
  private readonly wants = new Map<Precondition, readonly Subgoal[]>();

  constructor(ways: RuleIndex, budget: Budget, state: GameState) {
    this.reachable = new RelaxedReachability(ways, budget, state, {
      onOpen: (way, horizon) => {
        if (!way.condition && way.things.length === 0) return;
        const wants = wantsOf(horizon, way);
        budget.spend(COST.edge * (2 + 4 * wants.length));
        this.wants.set(way, wants);
      },
    });
  }

  /** All that a plan for the occasion has to change, if nothing were ever lost. */
  subgoalsFor(goal: Precondition): Subgoal[] {
    const { reachable: horizon } = this;
    const found: Subgoal[] = [];
    const plan = new Set<Precondition>([goal]);
    const need = (way: IndexedRule | null | undefined): unknown => way && plan.add(way);
    // The plan grows while it is gone through.
    for (const each of plan) {
      need(horizon.places.get(each.at));
      const turn = horizon.open.get(each as IndexedRule);
      const wants = [
        ...(turn === undefined ? wantsOf(horizon, each) : (this.wants.get(each) ?? NONE)),
      ];
      for (const want of wants) {
        const { part, key, vertex, direction } = want;
        found.push(want);
        // To leave a thing somewhere, it has to be fetched.
        if (part === 'lying' && direction > 0 && !horizon.now.get('carried', key)) {
          wants.push({ part: 'carried', key, direction });
        }
        if (vertex !== undefined) need(horizon.places.get(vertex));
        if (['visited', 'swept', 'beaten'].includes(part)) need(horizon.places.get(key));
        for (const way of this.helpersOf(want, turn ?? Infinity)) plan.add(way);
      }
    }
    return found;
  }

  /** A counter may need all that has changed it by that turn. For anything else, the first will do. */
  private helpersOf(want: Subgoal, turn: number): IndexedRule[] {
    const { reachable: horizon } = this;
    const changers = horizon.changers.get(want.part === 'swept' ? want.part : subjectOf(want));
    const helpers = (changers ?? NONE).filter(
      ([way, write]) => (horizon.open.get(way) ?? 0) < turn && helps(horizon, want, write),
    );
    const isSum = want.part === 'variable' && helpers.some(([, { to }]) => !to);
    return helpers.slice(0, isSum ? undefined : 1).map(([way]) => way);
  }
}
