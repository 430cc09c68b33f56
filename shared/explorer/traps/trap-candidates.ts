import { remembered } from '../../util/text/remembered';
import type { SpentCounter } from '../analysis/spent-counters';
import { COST } from '../budget';
import { canWin } from '../decide';
import { LIMIT, SHARE } from '../effort';
import { backEdgesOf } from '../search/back-edges';
import { EndlessPlay } from '../search/endless-play';
import type { Goal, GoalMemory } from '../search/goal-memory';
import { BreadthFirstSearch, type Edge, type Verdict } from '../search/breadth-first-search';
import type { SearchContext } from '../search/search-context';
import { OPENING } from '../space/model';
import type { Space } from '../space/space';
import { afterWaiting, counterGroup, isIntendedByTurnRule, withNoneSpent } from './time-traps';
import { groupInPlace, itemGroup, journeyGroup, type RiskyMoves } from './risky-moves';

/** A name that moves share when an author would see them as the same mistake. */
function groupOf(space: Space, from: number, step: number, to: number): string {
  const { budget, steps, story } = space.model;
  budget.spend(COST.edge);
  const [here, there] = [space.placeOf(from), space.placeOf(to)];
  if (here !== there) return journeyGroup(here, there);
  return groupInPlace(story, here, steps.get(step).move);
}

interface RouteIntoTrap {
  readonly isIntended: boolean;
  /** A state met with nothing dropped, the steps that lead to it, and those from there into the trap. */
  readonly origin: number;
  readonly approach: () => number[];
  readonly trappingSteps: () => number[];
  /** The trapping step, and the state that it is made in. */
  readonly last: readonly [from: number, step: number];
}

/** A trap found in the state space, which a real game has yet to confirm. */
export interface Candidate extends RouteIntoTrap {
  /** Traps with the same group are reported once, or twice if only some of them are `intended`. */
  readonly group: string;
  /** The item that is left behind. */
  readonly item: number | null;
  /** The counter that is to blame, if the same move would not lose with none of it spent. */
  readonly counter?: SpentCounter;
  /** Whether a turn rule that is marked `intended` is to blame. */
  readonly isIntendedByRule?: boolean;
}

export interface Prover {
  /** Whether the group needs no more candidates. */
  readonly isSettled: (group: string) => boolean;
  readonly tryToProve: (candidate: Candidate) => void;
}

/** Goes through every state that play without drops can reach, nearest first, looking for traps. */
export class TrapCandidates {
  private isSample = false;
  /** Whether some state or question was beyond the budget. */
  hasGaps = false;
  private readonly search: BreadthFirstSearch;
  private readonly memory: GoalMemory;
  private readonly endlessPlay: EndlessPlay;
  /** The groups that are traps with nothing dropped, for which no item is to blame. */
  private readonly plainGroups = new Set<string>();

  constructor(
    private readonly context: SearchContext,
    private readonly space: Space,
    goal: Goal,
    private readonly risks: RiskyMoves,
  ) {
    this.search = new BreadthFirstSearch(space);
    this.memory = context.memoryOf(space, goal);
    this.endlessPlay = new EndlessPlay(context, space);
  }

  /** Lists the states that fit in a share of the budget, or only those of a `sample`. */
  listStates(share: number, sample?: ReadonlySet<number>): void {
    const { context, space, search } = this;
    this.isSample = sample !== undefined;
    const meet = (state: number): Verdict => (sample?.has(state) === false ? 'skip' : 'expand');
    const run = (): unknown => search.run(context.startsOf(space), { meet });
    this.hasGaps = context.budget.attempt(share, run) === null || space.model.hasUntriedRolls;
  }

  offerTo(prover: Prover): void {
    const { search } = this;
    this.decideStates();
    if (this.mayBeStuck())
      for (let index = 0; index < search.expanded; index++) this.findMoves(index, prover);
    this.forEachCarried(
      (at, item) =>
        this.risks.areAt(at, item) &&
        (item === undefined || !this.isSettled(itemGroup(item), prover)),
      (index, item) => this.findLeaving(index, item, prover),
    );
  }

  /** Follows the player on from each drop, however far. Gives whether that could be done in full. */
  offerLateTo(prover: Prover): boolean {
    const { search, context } = this;
    if (this.hasGaps || search.length > LIMIT.lateTraps) return false;
    const metWithout = remembered<Set<number>, number>(() => new Set());
    const isWhole = context.budget.attempt(SHARE.lateTraps, () => {
      this.forEachCarried(
        () => true,
        (index, item) => this.findLate(index, item, metWithout(item), prover),
      );
      return !this.hasGaps;
    });
    this.hasGaps = false;
    return isWhole === true;
  }

  /** Offers a move at the end of any route from the start, and gives whether it is a trap. */
  offerAfter(route: readonly Edge[], [origin, step, to]: Edge, prover: Prover): boolean {
    const group = groupOf(this.space, origin, step, to);
    if (this.isSettled(group, prover)) return true;
    if (!this.canWin(origin) || !this.isTrap(to)) return false;
    const steps = route.map(([, each]) => each);
    const way = { ...this.routeInto(0, () => [], origin, step), origin, approach: () => steps };
    return this.offer({ group, item: null, ...way }, prover) !== 'too late';
  }

  private forEachCarried(
    isWanted: (at: number, item?: number) => boolean,
    visit: (index: number, item: number) => void,
  ): void {
    const { search, space } = this;
    if (space.model.relevance.items.size === 0) return;
    for (let index = 0; index < search.expanded; index++) {
      const state = search.stateAt(index);
      const at = space.placeOf(state);
      if (!space.isPlaying(state) || !isWanted(at)) continue;
      const items = space.carriedIn(state).filter((item) => isWanted(at, item));
      if (items.length > 0 && this.canWin(state)) for (const item of items) visit(index, item);
    }
  }

  /** Decides every listed state. The furthest go first, since each win there settles many earlier states. */
  private decideStates(): void {
    const { search, memory } = this;
    const spread = backEdgesOf(memory, search);
    const winning: number[] = [];
    for (let index = 0; index < search.length; index++) {
      if (memory.known(search.stateAt(index))) winning.push(search.stateAt(index));
    }
    spread(winning);
    if (this.hasGaps || this.isSample) return;
    for (let index = search.length - 1; index >= 0; index--) {
      const state = search.stateAt(index);
      if (this.canWin(state)) spread([state]);
    }
  }

  /** Whether a move from a listed state may lead to one that goes on and is not known to be won. */
  private mayBeStuck(): boolean {
    const { search, space, memory } = this;
    for (let index = 0; index < search.length; index++) {
      const state = search.stateAt(index);
      if (!memory.known(state) && space.isPlaying(state)) return true;
    }
    return this.hasGaps || this.isSample;
  }

  private findMoves(index: number, prover: Prover): void {
    const from = this.search.stateAt(index);
    if (!this.risks.areAt(this.space.placeOf(from), null)) return;
    if (!this.isSample && !this.canWin(from)) return;
    // To play again comes after the end of a game, so it cannot spoil one.
    if (this.space.endingOf(from) >= 0) return;
    this.space.forEachEdge(from, (step, to) => {
      if (this.memory.known(to) || !this.isWorthAsking(from, step)) return;
      const group = groupOf(this.space, from, step, to);
      if (this.isSettled(group, prover) || !this.canWin(from) || !this.isTrap(to)) return;
      const candidate = { group, item: null, ...this.routeInto(index, () => [], from, step) };
      if (this.offer(candidate, prover) === 'own group') this.plainGroups.add(group);
    });
  }

  /** Each question about a sample game may take a long search, so only its risky moves are asked about. */
  private isWorthAsking(from: number, step: number): boolean {
    const { move } = this.context.steps.get(step);
    return !this.isSample || this.risks.include(this.space.placeOf(from), move);
  }

  /** A move of a settled group may still show that some counter can be spent too far. */
  private isSettled(group: string, prover: Prover): boolean {
    const isShown = (counter: SpentCounter): boolean => prover.isSettled(counterGroup(counter));
    return prover.isSettled(group) && this.context.spentCounters.every(isShown);
  }

  /** Hands a trap to the prover, unless the story's time runs out on the way into it. */
  private offer(candidate: Candidate, prover: Prover): 'own group' | 'counter' | 'too late' {
    const { timeLimit, spentCounters } = this.context;
    if (timeLimit?.turns) {
      const plan = this.context.planOf([...candidate.approach(), ...candidate.trappingSteps()]);
      if (plan.filter(({ move }) => move !== OPENING).length >= timeLimit.turns) return 'too late';
    }
    const counter = spentCounters.find(({ key }) => {
      const to = withNoneSpent(this.space, ...candidate.last, key);
      return to >= 0 && this.canWin(to);
    });
    const isIntendedByRule = isIntendedByTurnRule(this.space, candidate.last, counter, (state) =>
      this.canWin(state),
    );
    const group = counter ? counterGroup(counter) : candidate.group;
    prover.tryToProve({ ...candidate, counter, group, isIntendedByRule });
    return counter ? 'counter' : 'own group';
  }

  private routeInto(
    index: number,
    between: () => number[],
    from: number,
    last: number,
  ): RouteIntoTrap {
    return {
      last: [from, last],
      isIntended: this.context.steps.get(last).isIntended ?? false,
      origin: this.search.stateAt(index),
      approach: () => this.search.stepsTo(index),
      trappingSteps: () => [...between(), last],
    };
  }

  private findLeaving(index: number, item: number, prover: Prover): void {
    const { space, search, memory } = this;
    const group = itemGroup(item);
    if (this.isSettled(group, prover)) return;
    const from = search.stateAt(index);
    const offer = (between: number[], before: number, last: number): unknown =>
      this.offer({ group, item, ...this.routeInto(index, () => between, before, last) }, prover);
    const waited = afterWaiting(space, from);

    space.drop(from, item, (drop, dropped) => {
      if (this.isTrap(dropped) && !waited.some((each) => this.isTrap(each))) offer([], from, drop);
      if (!memory.known(dropped)) return;
      space.forEachEdge(dropped, (step, to) => {
        const place = space.placeOf(to);
        if (!this.mayLose(item, [dropped, step, to]) || this.isSettled(group, prover)) return;
        if (!this.isWorthAsking(dropped, step)) return;
        if (!this.isTrap(to) || [from, ...waited].some((each) => this.losesAnyway(each, place)))
          return;
        offer([drop], dropped, step);
      });
    });
  }

  private findLate(index: number, item: number, met: Set<number>, prover: Prover): void {
    const { space, search } = this;
    const group = itemGroup(item);
    if (this.isSettled(group, prover)) return;
    space.drop(search.stateAt(index), item, (drop, dropped) => {
      const onward = new BreadthFirstSearch(space);
      onward.run(dropped, { meet: (state) => (met.has(state) ? 'skip' : 'expand') });
      for (let at = 0; at < onward.length; at++) {
        const from = onward.stateAt(at);
        met.add(from);
        if (!this.canWin(from)) continue;
        space.forEachEdge(from, (step, to) => {
          if (!this.mayLose(item, [from, step, to]) || this.isSettled(group, prover)) return;
          if (!this.isTrap(to) || this.plainGroups.has(groupOf(this.space, from, step, to))) return;
          const between = (): number[] => [drop, ...onward.stepsTo(at)];
          const candidate = { group, item, ...this.routeInto(index, between, from, step) };
          // These routes are not the shortest, so another may get there in time.
          if (this.offer(candidate, prover) === 'too late') this.hasGaps = true;
        });
      }
    });
  }

  /**
   * Whether a move may be blamed for losing a dropped item. Walking on may. Where a turn rule or a holder can
   * take it out of reach, so may any move that leaves the item lying and is not a trap by itself.
   */
  private mayLose(item: number, [from, step, to]: Edge): boolean {
    const { space, context } = this;
    if (space.placeOf(from) !== space.placeOf(to)) return true;
    if (!context.relevance.isTimed && context.story.holders.length === 0) return false;
    const { move } = context.steps.get(step);
    const isTakenBack = move.type === 'take' && move.item === item;
    return !isTakenBack && !this.plainGroups.has(groupOf(space, from, step, to));
  }

  /** Whether going there can lose the game with the item in hand, so that it is not to blame. */
  private losesAnyway(from: number, place: number): boolean {
    const { space } = this;
    let loses = false;
    space.forEachEdge(from, (_step, to) => {
      loses ||= space.placeOf(to) === place && this.isTrap(to);
    });
    return loses;
  }

  private isTrap(state: number): boolean {
    if (!this.space.isPlaying(state) || this.canWin(state) !== false) return false;
    return this.ask(() => this.endlessPlay.canPlayForEver(state)) === true;
  }

  private canWin(state: number): boolean | null {
    return this.memory.known(state) ?? this.ask(() => canWin(this.context, this.memory, state));
  }

  private ask(question: () => boolean): boolean | null {
    const { budget } = this.context;
    budget.spend(COST.edge);
    const answer = budget.attempt(SHARE.trapQuestion, question);
    this.hasGaps ||= answer === null;
    return answer;
  }
}
