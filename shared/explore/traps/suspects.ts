import { vertexOf } from '../../story/story';
import { COST } from '../budget';
import { BackEdges } from '../search/back-edges';
import { Lingering } from '../search/lingering';
import type { Aim, Solver } from '../search/solver';
import { Walk } from '../search/walk';
import type { World } from '../search/world';
import type { Space } from '../space/space';

/** A trap in a model, which a real game has yet to bear out. */
export interface Suspect {
  /** Traps with the same group are reported once. */
  readonly group: string;
  /** The item that is left behind. */
  readonly item: number | null;
  readonly steps: () => number[];
}

export interface Jury {
  /** Whether the group needs no more suspects. */
  readonly isSettled: (group: string) => boolean;
  readonly hear: (suspect: Suspect) => void;
}

export const ANY_END: Aim = () => true;

/** One state that is too hard to decide must leave enough for the others. */
const SHARE_PER_QUESTION = 1 / 2;

/** Goes through every state that play without drops can reach, nearest first, looking for traps. */
export class Suspects {
  /** Whether some state or question was beyond the budget. */
  hasGaps = false;
  private readonly walk: Walk;
  private readonly solver: Solver;
  private readonly lingering: Lingering;

  constructor(
    private readonly world: World,
    private readonly space: Space,
    aim: Aim,
  ) {
    this.walk = new Walk(space);
    this.solver = world.solver(space, aim);
    this.lingering = new Lingering(world.solver(space, ANY_END));
  }

  /** Whether all the states fit in that share of the budget. */
  chart(share: number): boolean {
    const { world, space, walk } = this;
    const run = (): unknown => walk.run(world.startOf(space), { meet: () => 'expand' });
    this.hasGaps = world.budget.attempt(share, run) === null;
    return !this.hasGaps;
  }

  bringBefore(jury: Jury): void {
    const { walk, space } = this;
    this.label();
    for (let index = 0; index < walk.expanded; index++) this.findMoves(index, jury);
    if (space.model.relevance.items.size === 0) return;
    for (let index = 0; index < walk.expanded; index++) {
      const state = walk.stateAt(index);
      if (!space.isPlaying(state) || !this.canWin(state)) continue;
      for (const item of space.carriedIn(state)) this.findLeaving(index, item, jury);
    }
  }

  /** The furthest states go first: they are nearest the goal, and each answer settles many more. */
  private label(): void {
    const { walk, solver } = this;
    const backEdges = new BackEdges(solver, walk);
    const winning: number[] = [];
    for (let index = 0; index < walk.length; index++) {
      if (solver.known(walk.stateAt(index))) winning.push(walk.stateAt(index));
    }
    backEdges.spread(winning);
    if (this.hasGaps) return;
    for (let index = walk.length - 1; index >= 0; index--) {
      const state = walk.stateAt(index);
      if (this.canWin(state)) backEdges.spread([state]);
    }
  }

  private findMoves(index: number, jury: Jury): void {
    const from = this.walk.stateAt(index);
    if (!this.canWin(from)) return;
    this.space.forEachEdge(from, (step, to) => {
      if (this.solver.known(to)) return;
      const group = this.groupOf(from, step, to);
      if (jury.isSettled(group) || !this.isTrap(to)) return;
      jury.hear({ group, item: null, steps: () => [...this.walk.stepsTo(index), step] });
    });
  }

  private findLeaving(index: number, item: number, jury: Jury): void {
    const { space, walk, solver } = this;
    const group = `item ${item}`;
    if (jury.isSettled(group)) return;
    const from = walk.stateAt(index);
    const hear = (...last: number[]): void =>
      jury.hear({ group, item, steps: () => [...walk.stepsTo(index), ...last] });

    space.drop(from, item, (drop, dropped) => {
      if (this.isTrap(dropped)) hear(drop);
      if (!solver.known(dropped)) return;
      space.forEachEdge(dropped, (step, to) => {
        const place = space.placeOf(to);
        if (place === space.placeOf(dropped) || jury.isSettled(group)) return;
        if (this.isTrap(to) && !this.losesAnyway(from, place)) hear(drop, step);
      });
    });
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

  private groupOf(from: number, step: number, to: number): string {
    const { space, world } = this;
    world.budget.spend(COST.edge);
    const [here, there] = [space.placeOf(from), space.placeOf(to)];
    if (here !== there) return `${here} to ${there}`;
    const { move } = world.steps.get(step);
    if (move.type === 'take') return `take ${move.item}`;
    if (move.type === 'drink') return 'drink';
    if (move.type !== 'act') return `${move.type} at ${here}`;
    const isLocal = vertexOf(world.story, here).actions.some(({ verb }) => verb === move.verb);
    return `${move.verb} ${String(move.item)} at ${isLocal ? here : 'any'}`;
  }

  private isTrap(state: number): boolean {
    if (!this.space.isPlaying(state) || this.canWin(state) !== false) return false;
    return this.ask(() => this.lingering.canLinger(state)) === true;
  }

  private canWin(state: number): boolean | null {
    return this.solver.known(state) ?? this.ask(() => this.solver.canWin(state));
  }

  private ask(question: () => boolean): boolean | null {
    const { budget } = this.world;
    budget.spend(COST.edge);
    const answer = budget.attempt(SHARE_PER_QUESTION, question);
    this.hasGaps ||= answer === null;
    return answer;
  }
}
