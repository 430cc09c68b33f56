import { keyOfMove } from '../../engine/game/commands';
import { canWin } from '../decide';
import { LIMIT } from '../effort';
import { movesOf, type RiskyMove } from '../risk/risky-move';
import type { Edge } from '../search/breadth-first-search';
import { EndlessPlay } from '../search/endless-play';
import type { GoalMemory } from '../search/goal-memory';
import type { SearchContext } from '../search/search-context';
import { NO_STEP } from '../space/model';
import { isRuledOut } from '../strategies/relaxed-reachability';
import { routeToMove, type RiskyMoves } from './risky-moves';
import { groupOf, type Prover } from './trap-candidates';

/**
 * Plays games that waste something on purpose, for stories with too many states to list. A purchase
 * is often a trap only after many others, so a game that goes straight to it shows nothing. These
 * games only suggest traps: a move that they fail to catch is still risky.
 */
export class WastefulGames {
  private readonly endlessPlay: EndlessPlay;

  constructor(
    private readonly context: SearchContext,
    private readonly memory: GoalMemory,
    private readonly prover: Prover,
  ) {
    this.endlessPlay = new EndlessPlay(context, memory.space);
  }

  /** For each move that uses something up, plays a game that makes all the other such moves first. */
  spend(risks: RiskyMoves, isShown: (move: RiskyMove) => boolean): void {
    const { context, memory } = this;
    const [[, root] = [0, 0]] = context.startsOf(memory.space);
    const moves = risks.spending();
    for (const last of moves) {
      if (isShown(last)) continue;
      const route: Edge[] = [];
      for (const move of [...moves.filter((each) => each !== last), last]) {
        const state = route.at(-1)?.[2] ?? root;
        const approach = routeToMove(context, memory.space, state, move);
        if (!approach) continue;
        route.push(...approach);
        this.repeat(route, approach.at(-1)?.[2] ?? state, move);
      }
    }
  }

  /** Extends a route, which ends at `start`, by the move for as long as the goal may still be reached. */
  private repeat(route: Edge[], start: number, risky: RiskyMove): boolean {
    const { context, memory } = this;
    const { space, goal } = memory;
    const keys = movesOf(context.story, risky).map(keyOfMove);
    for (let from = start, times = 0; times < LIMIT.wastefulRepeats; times++) {
      const edges: Edge[] = [];
      space.forEachEdge(from, (step, to) => edges.push([from, step, to]));
      const edge = edges.find(([, step]) => keys.includes(keyOfMove(context.steps.get(step).move)));
      if (!edge || !space.isPlaying(edge[2])) break;
      if (isRuledOut(context, space.stateOf(edge[2]), goal)) return this.offer(route, edge);
      route.push(edge);
      [, , from] = edge;
    }
    return false;
  }

  /** Offers the move after a route, which surely loses the game, if it is a trap. */
  private offer(route: readonly Edge[], [origin, step, to]: Edge): boolean {
    const { context, memory, prover } = this;
    const group = groupOf(memory.space, origin, step, to);
    memory.markLost([[NO_STEP, to]]);
    if (prover.isSettled(group)) return true;
    if (!canWin(context, memory, origin) || !this.endlessPlay.canPlayForEver(to)) return false;
    const [[opening] = [NO_STEP]] = context.startsOf(memory.space);
    const steps = [opening, ...route.map(([, each]) => each)].filter((each) => each !== NO_STEP);
    const { isIntended = false } = context.steps.get(step);
    const ways = { approach: () => steps, trappingSteps: () => [step] };
    prover.tryToProve({ group, item: null, isIntended, origin, ...ways });
    return true;
  }
}
