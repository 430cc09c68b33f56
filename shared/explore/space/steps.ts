import type { Move } from '../../game/moves';
import type { Range } from '../../story/story';
import { COST, type Budget } from '../budget';
import { Numbering } from './numbering';

export interface Roll {
  readonly range: Range;
  readonly roll: number;
}

/** A move of a plan. A round of a fight comes with the rolls that it counts on. */
export interface PlanStep {
  readonly move: Move;
  readonly rolls?: readonly Roll[];
  readonly beatsMonster?: boolean;
}

export type Plan = readonly PlanStep[];
export type Steps = Numbering<PlanStep>;

/** The number of a change that no player makes. Only a generous search has these. */
export const NO_STEP = 0;

export function keyOfMove(move: Move): string | number {
  if (move.type === 'choose') return move.link;
  return `${move.type} ${'item' in move ? String(move.item) : ''} ${'verb' in move ? move.verb : ''}`;
}

export function newSteps(budget: Budget): Steps {
  return new Numbering<PlanStep>(
    { move: { type: 'quit' } },
    (step) =>
      step.rolls?.map(({ range, roll }) => `${roll} of ${range.join()}`).join() ??
      keyOfMove(step.move),
    (step) => budget.spend(COST.entry * (step.rolls ? 5 : 1)),
  );
}
