import type { BreadthFirstSearch, Edge, Root } from '../search/breadth-first-search';
import type { Goal, GoalMemory } from '../search/goal-memory';
import type { SearchContext } from '../search/search-context';
import { NO_STEP } from '../space/model';
import type { Space } from '../space/space';

/** One way of proving that goals can be reached, or that they cannot. `decide.ts` lists them. */
export interface Strategy {
  readonly suits: (query: Query) => boolean;
  /**
   * Calls `query.answer` for each open goal that it can prove or rule out, and says why the others
   * are still unknown. `limit` is about how many states it may meet.
   */
  readonly run: (query: Query, limit: number) => Unknown;
}

/** `limit`: a larger limit may decide more. `finished`: this strategy has nothing more to say. */
export interface Unknown {
  readonly kind: 'limit' | 'finished';
}

export type Answer =
  | { readonly kind: 'no' }
  /** The route is a function, since listing the routes to very many endings may not fit the budget. */
  | { readonly kind: 'yes'; readonly route: () => Edge[]; readonly isShortest?: true };

export interface Start {
  readonly context: SearchContext;
  readonly space: Space;
  /** A state of the space, or `null` for a new game, which dice may begin in several ways. */
  readonly state: number | null;
}

/** One goal, whose answers are remembered for later queries, or a separate goal for each of some endings. */
export type Goals = Goal | ReadonlyMap<number, Goal>;

/** One call of `decide`: what is asked, and what the strategies have found so far. */
export class Query {
  readonly open: Set<Goal>;
  readonly answers = new Map<Goal, Answer>();
  readonly memory: GoalMemory | null;
  /** The latest search from the start. If the start is lost, so is every state that it met. */
  latestSearch: BreadthFirstSearch | undefined;

  constructor(
    readonly start: Start,
    readonly goals: Goals,
  ) {
    const isOne = typeof goals === 'function';
    this.open = new Set(isOne ? [goals] : goals.values());
    this.memory = isOne ? start.context.memoryOf(start.space, goals) : null;
  }

  get isDone(): boolean {
    return this.open.size === 0;
  }

  get roots(): readonly Root[] {
    const { context, space, state } = this.start;
    return state === null ? context.startsOf(space) : [[NO_STEP, state]];
  }

  /** The goal that an ending belongs to, if any. */
  goalOfEnding(ending: number): Goal | undefined {
    const { goals } = this;
    if (typeof goals !== 'function') return goals.get(ending);
    return goals(ending) ? goals : undefined;
  }

  /** Whether an ending belongs to a goal that is still open. */
  wants(ending: number): boolean {
    const goal = this.goalOfEnding(ending);
    return goal !== undefined && this.open.has(goal);
  }

  /** The goal that a state is known to win, without a search. `false` if the state is known to be lost. */
  goalWonAt(state: number): Goal | false | null {
    const { memory, start } = this;
    if (memory) return memory.known(state) && memory.goal;
    return this.goalOfEnding(start.space.endingOf(state)) ?? null;
  }

  answer(goal: Goal, answer: Answer): void {
    if (this.open.delete(goal)) this.answers.set(goal, answer);
  }

  /** Answers no for every open goal, apart from those that may still be reached. */
  ruleOut(mayBeReached: (goal: Goal) => boolean = () => false): void {
    for (const goal of this.open) if (!mayBeReached(goal)) this.answer(goal, { kind: 'no' });
  }

  /** Stores the answer in the goal's memory, if it has one. */
  remember(): void {
    const { memory } = this;
    const answer = memory && this.answers.get(memory.goal);
    if (answer?.kind === 'yes') memory?.addRoute(answer.route(), answer.isShortest);
    else if (answer) memory.markLost(this.roots, this.latestSearch);
  }
}
