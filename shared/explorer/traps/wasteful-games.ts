import { keyOfMove, type Move } from '../../engine/game/commands';
import { canWin } from '../decide';
import { LIMIT } from '../effort';
import { movesOf, type RiskyMove } from '../risk/risky-move';
import { openingOf, type Edge } from '../search/breadth-first-search';
import type { GoalMemory } from '../search/goal-memory';
import type { SearchContext } from '../search/search-context';
import { NO_STEP } from '../space/model';
import { burnersIn, isBurning } from '../strategies/greedy-search';
import { isRuledOut } from '../strategies/relaxed-reachability';
import { routeToMove, type RiskyMoves } from './risky-moves';

/**
 * Plays games that waste something on purpose, for stories with too many states to list. A purchase
 * is often a trap only after many others, so a game that goes straight to it shows nothing. These
 * games only suggest traps: a move that they fail to catch is still risky.
 */
export class WastefulGames {
  private readonly root: number;
  private readonly opening: readonly Edge[];

  /** `offer` is given a route and a losing move, and says whether that move is a trap. */
  constructor(
    private readonly context: SearchContext,
    private readonly memory: GoalMemory,
    private readonly offer: (route: readonly Edge[], move: Edge) => boolean,
  ) {
    const [start = [NO_STEP, 0] as const] = context.startsOf(memory.space);
    [, this.root] = start;
    this.opening = openingOf(start);
  }

  /** Tries each move that uses something up by itself, and then after all the other such moves. */
  spend(risks: RiskyMoves, isShown: (move: RiskyMove) => boolean): void {
    const moves = risks.spending();
    for (const move of moves) {
      if (!isShown(move)) this.play([move]);
      if (!isShown(move)) this.play([...moves.filter((each) => each !== move), move]);
    }
  }

  private play(moves: readonly RiskyMove[]): void {
    const { context, memory } = this;
    const route: Edge[] = [];
    for (const move of moves) {
      const approach = routeToMove(context, memory.space, this.endOf(route), move);
      route.push(...(approach ?? []));
      if (approach) this.repeat(route, movesOf(context.story, move));
    }
  }

  /**
   * Finds the last moment in a winning game at which waiting with the lamp lit would lose it. The light
   * is then needed for one more move, so the game can still be won until the very last of it has gone.
   */
  burn(): void {
    const { context, memory } = this;
    const { space } = memory;
    const burners = burnersIn(context);
    if (burners.length === 0 || !canWin(context, memory, this.root)) return;
    const route: Edge[] = [];
    for (const step of memory.stepsFrom(this.root)) {
      const from = this.endOf(route);
      route.push([from, step, space.follow(from, step)]);
    }
    while (route.pop()) {
      const isLit = isBurning(space, burners, this.endOf(route));
      if (isLit && this.repeat([...route], [{ type: 'wait' }])) return;
    }
  }

  private endOf(route: readonly Edge[]): number {
    return route.at(-1)?.[2] ?? this.root;
  }

  /** Extends a route by a move, again and again, until that would lose the game. Gives whether it came to that. */
  private repeat(route: Edge[], moves: readonly Move[]): boolean {
    const { context, memory } = this;
    const { space, goal } = memory;
    const keys = moves.map(keyOfMove);
    for (let times = 0; times < LIMIT.wastefulRepeats; times++) {
      const [from, edges] = [this.endOf(route), [] as Edge[]];
      space.forEachEdge(from, (step, to) => edges.push([from, step, to]));
      const edge = edges.find(([, step]) => keys.includes(keyOfMove(context.steps.get(step).move)));
      if (!edge || !space.isPlaying(edge[2])) break;
      if (isRuledOut(context, space.stateOf(edge[2]), goal)) {
        memory.markLost([[NO_STEP, edge[2]]]);
        return this.offer([...this.opening, ...route], edge);
      }
      route.push(edge);
    }
    return false;
  }
}
