import { COST } from '../budget';
import { IntList } from '../space/int-list';
import type { Space } from '../space/space';
import type { BreadthFirstSearch, Edge, Root } from './breadth-first-search';

const WON = 1;
const LOST = 2;
const MOST_PLANS = 6;
const LONGEST_PLAN = 40;

/** Stands for the ending of a game in which the hero died. */
export const DEATH = -1;

/** A set of endings, any one of which will do. */
export type Goal = (ending: number) => boolean;

/** Remembers from which states of a space a goal can be reached, and how, and from which it cannot. */
export class GoalMemory {
  private readonly verdicts = new IntList();
  /** For each winning state, the next step of a route that wins, and the state that it leads to. */
  private readonly nextSteps = new IntList();
  private readonly nextStates = new IntList();
  /** Short plans that have led to a winning state, by the place and dropped items that they began with. */
  private readonly plans = new Map<number, number[][]>();

  constructor(
    readonly space: Space,
    readonly goal: Goal,
  ) {
    space.model.budget.spend(COST.edge * space.size);
  }

  /** Whether the goal can be reached from a state, or `null` if it would take a search to tell. */
  known(state: number): boolean | null {
    const verdict = this.verdicts.get(state);
    if (verdict !== 0) return verdict === WON;
    const ending = this.space.endingOf(state);
    if (!this.space.isPlaying(state)) return this.goal(ending);
    return ending >= 0 && this.goal(ending) ? true : null;
  }

  /** The steps from a winning state to the goal. */
  stepsFrom(root: number): number[] {
    const steps: number[] = [];
    for (let state = root; this.verdicts.get(state) === WON; state = this.nextStates.get(state)) {
      this.space.model.budget.spend(COST.edge);
      steps.push(this.nextSteps.get(state));
    }
    return steps;
  }

  plansNear(state: number): readonly (readonly number[])[] {
    return this.plans.get(this.space.placeAndDropsOf(state)) ?? [];
  }

  /** `to` must be winning already, which keeps every remembered route free of cycles. */
  markWinning(from: number, step: number, to: number): void {
    if (this.known(from) !== null) return;
    this.verdicts.set(from, WON);
    this.nextSteps.set(from, step);
    this.nextStates.set(from, to);
  }

  /** The route must end at a winning state. If `isPlan`, it is also kept for trying from other states. */
  addRoute(route: readonly Edge[], isPlan = false): void {
    for (const edge of [...route].reverse()) if (edge[0] >= 0) this.markWinning(...edge);
    const [from = -1] = route[0] ?? [];
    if (!isPlan || from < 0 || route.length > LONGEST_PLAN) return;
    this.space.model.budget.spend(COST.entry * 3);
    const key = this.space.placeAndDropsOf(from);
    const plans = [route.map(([, step]) => step), ...(this.plans.get(key) ?? [])];
    this.plans.set(key, plans.slice(0, MOST_PLANS));
  }

  /** Marks the roots as lost, and with them every state that a search from there has met. */
  markLost(roots: readonly Root[], search?: BreadthFirstSearch): void {
    for (const [, state] of roots) this.verdicts.set(state, LOST);
    for (let index = 0; search && index < search.length; index++)
      this.verdicts.set(search.stateAt(index), LOST);
  }
}
