import { keyOfMove, type Move } from '../../engine/game/commands';
import type { Story } from '../../story/story';
import type { Relevance } from '../analysis/relevance';
import { COST, type Budget } from '../budget';
import type { Gauge, StateLayout } from './layout';
import type { Roll } from './loaded-dice';
import { Numbering } from './numbering';
import { ScriptObservations } from './script-observations';

/** A move of a plan. One that rolls dice has the rolls that it counts on, or none if any may do. */
export interface PlanStep {
  readonly move: Move;
  readonly rolls?: readonly Roll[];
  readonly beatsMonster?: boolean;
  /** Whether any trap that it springs is meant. */
  readonly isIntended?: boolean;
}

export type Plan = readonly PlanStep[];
export type Steps = Numbering<PlanStep>;

/** The number of a change that no player makes. Only a generous search has these. */
export const NO_STEP = 0;

/** In place of a move: the plan begins with the rolls that the game makes before the first. */
export const OPENING: Move = { type: 'quit' };

export function newSteps(budget: Budget): Steps {
  return new Numbering<PlanStep>(
    { move: OPENING },
    ({ move, rolls, isIntended }) => {
      const key = isIntended ? `${keyOfMove(move)}!` : keyOfMove(move);
      if (!rolls) return key;
      return `${key}:${rolls.map(({ range, roll }) => `${roll} of ${range.join()}`).join()}`;
    },
    ({ rolls }) => budget.spend(COST.entry * (rolls ? Math.max(5, rolls.length) : 1)),
  );
}

/**
 * How fights go. `unharmed`: one move wins, and health is left out. `lucky`: every roll of a
 * fight is the best. `any`: every roll is tried, as any other roll always is, unless the dice are
 * `seeded`: those of one real game.
 */
export type DiceMode = 'unharmed' | 'lucky' | 'any' | 'seeded';

/** What the searches of a story have met that may explain their answers. */
export class Observations {
  hasUntriedRolls = false;
  /** Whether two games with one key were seen to go on differently. */
  hasFailedMerge = false;
  readonly script = new ScriptObservations();
  /** The links and actions whose condition has held in some state. */
  readonly openRules = new Set<object>();
  readonly cutShortAt = new Set<number>();
  readonly unnamedItems = new Set<number>();
  /** The least and the most that each counter, or number of an item, has been. */
  readonly extremes = new Map<Gauge, [number, number]>();
}

/** What is worked out from a story once, before any search. */
export interface StoryAnalysis {
  readonly story: Story;
  readonly relevance: Relevance;
  readonly layout: StateLayout;
}

/** A story, and the simplifications under which it is searched. */
export interface Model extends StoryAnalysis {
  readonly steps: Steps;
  readonly budget: Budget;
  readonly observations: Observations;
  readonly diceMode: DiceMode;
  /** Whether an item once held may count as carried or not, and counters are cut off. */
  readonly isGenerous: boolean;
  /** Set once some rolls could only be sampled, or some games not be followed. From then on, to find nothing proves nothing. */
  hasUntriedRolls: boolean;
}
