import type { Dice } from '../../engine/game/dice';
import { isRefusal } from '../../engine/game/events';
import { step } from '../../engine/game/step';
import { within } from '../../story/rules/expression';
import { accessOf } from '../../story/rules/meaning';
import type { Story, TurnRule } from '../../story/story';
import { withSlot } from '../../util/slots';
import { quoted } from '../../util/text/prose';
import { IDLE_RULE } from '../analysis/deadlines';
import { isTurnRule, ruleIndexOf } from '../analysis/rule-index';
import type { SpentCounter } from '../analysis/spent-counters';
import { COST } from '../budget';
import { nameOfCounter } from '../explain/phrases';
import type { Space } from '../space/space';

// Where a lamp burns down, any move at all may be the one that loses the game. The author has made one
// mistake there, not one for each move, so those traps are blamed on the counter and reported once.

export const counterGroup = ({ key }: SpentCounter): string => `counter ${key}`;

/** Where a step would lead if none of the counter had been spent, or -1 if it could not then be made. */
export function withNoneSpent(space: Space, from: number, made: number, key: number): number {
  const state = space.stateOf(from);
  const start = space.model.story.counters[key]?.start ?? 0;
  const refilled = space.idOf({ ...state, variables: withSlot(state.variables, key, start) });
  return space.follow(refilled, made);
}

/** The states that waiting leads to. Dropping an item passes a turn too, which may be all that is wrong. */
export function afterWaiting(space: Space, from: number): number[] {
  const { relevance, steps } = space.model;
  const waited: number[] = [];
  if (!relevance.isTimed) return waited;
  space.forEachEdge(from, (each, to) => steps.get(each).move.type === 'wait' && waited.push(to));
  return waited;
}

/**
 * Whether a turn rule that is marked `intended` is to blame for a trap. For a trap that is blamed on a
 * counter, that is any rule which reads or changes the counter. For any other, the trapping step must
 * not lose without those rules, since a lamp that burns every turn must not excuse every other trap.
 */
export function isIntendedByTurnRule(
  space: Space,
  [from, last]: readonly [from: number, step: number],
  counter: SpentCounter | undefined,
  canWin: (state: number) => boolean | null,
): boolean {
  const { story, steps, budget } = space.model;
  const marked = story.everyTurn.filter(({ isIntended }) => isIntended);
  if (marked.length === 0) return false;
  if (counter) {
    const parts = marked
      .map((rule) => accessOf(rule))
      .flatMap(({ reads, writes }) => [...reads, ...writes]);
    return parts.some(({ part, key }) => part === 'variable' && key === counter.key);
  }
  budget.spend(COST.step);
  const everyTurn = story.everyTurn.map((rule) => (rule.isIntended ? IDLE_RULE : rule));
  const { move, rolls = [] } = steps.get(last);
  const left = [...rolls];
  const dice: Dice = (random, range) => ({ random, roll: within(left.shift()?.roll ?? 0, range) });
  const spared = step({ ...story, everyTurn }, space.stateOf(from), move, dice);
  return !isRefusal(spared) && canWin(space.idOf(spared.state)) === true;
}

/** Stands in for the move in a trap's sentence, as in "using up too much oil". */
export function describeSpending(story: Story, { key, direction }: SpentCounter): string {
  const name = nameOfCounter(story, key);
  return direction < 0 ? `using up too much ${name}` : `letting ${quoted(name)} rise too far`;
}

/** Whether a turn rule sends the player somewhere, depending on a counter that the turn rules change. */
export function isTimer(story: Story, { condition, to }: TurnRule): boolean {
  const counters = accessOf({ condition }).reads.filter(({ part }) => part === 'variable');
  const writers = counters.flatMap((read) => ruleIndexOf(story).writersOf(read));
  return to >= 0 && writers.some(([{ source }]) => isTurnRule(source));
}
