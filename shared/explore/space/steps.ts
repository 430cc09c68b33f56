import { keyOfMove, type Move } from '../../game/commands';
import { COST, type Budget } from '../budget';
import type { Roll } from './loaded-dice';
import { Numbering } from './numbering';

/** A move of a plan. One that rolls dice has the rolls that it counts on, or none if any may do. */
export interface PlanStep {
  readonly move: Move;
  readonly rolls?: readonly Roll[];
  readonly beatsMonster?: boolean;
}

export type Plan = readonly PlanStep[];
export type Steps = Numbering<PlanStep>;

/** The number of a change that no player makes. Only a generous search has these. */
export const NO_STEP = 0;

export function newSteps(budget: Budget): Steps {
  return new Numbering<PlanStep>(
    { move: { type: 'quit' } },
    ({ move, rolls }) =>
      rolls
        ? `${keyOfMove(move)}:${rolls.map(({ range, roll }) => `${roll} of ${range.join()}`).join()}`
        : keyOfMove(move),
    (step) => budget.spend(COST.entry * (step.rolls ? 5 : 1)),
  );
}
