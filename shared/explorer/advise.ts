import { rowOf, type Move } from '../engine/game/commands';
import type { GameState } from '../engine/game/state';
import type { Advice, Milestone } from '../play/session/hints/advice';
import { isAtEnding } from '../story/goal';
import { vertexOf, type Story } from '../story/story';
import { Budget, DEFAULT_MAX_STATES } from './budget';
import { SHARE } from './effort';
import { RouteTypist } from './replay/route-typist';
import type { TrialGame } from './replay/trial-game';
import { winningGame } from './replay/winning-game';
import type { Goal } from './search/goal-memory';
import {
  anyEndingOf,
  analyseStory,
  SearchContext,
  type StoryAnalysis,
} from './search/search-context';
import type { Space } from './space/space';

interface PlannedMove {
  readonly move: Move;
  readonly remaining: number;
  readonly milestone: Milestone;
}

/**
 * A winning game, which a player can join at any state that plays like one of its own. It gives
 * no advice unless all of its moves can be typed, so that hints never lead up to one that cannot.
 */
class Itinerary {
  private readonly space: Space;
  private readonly player: RouteTypist;
  private readonly byState = new Map<number, PlannedMove>();

  constructor(analysis: StoryAnalysis, { moves, first }: TrialGame) {
    const { story } = analysis;
    const context = new SearchContext(analysis, new Budget(Infinity));
    this.space = context.space(context.realDice);
    this.player = new RouteTypist(story);

    let state = first;
    const turns = [];
    for (const move of moves) {
      const achievement = rowOf(move).achieves?.(story, state, move);
      const achieves = achievement && { ...achievement, vertex: vertexOf(story, state.at).name };
      turns.push({ move, id: this.space.idOf(state), achieves });
      const typed = this.player.makeAfresh(state, move);
      if (!typed) return;
      ({ state } = typed);
    }

    let milestone: Milestone = { kind: 'reach', vertex: vertexOf(story, state.at).name };
    // From the end, so that a state met twice keeps its later move and the advice cannot circle.
    for (const [later, { move, id, achieves }] of turns.reverse().entries()) {
      milestone = achieves ?? milestone;
      if (!this.byState.has(id)) this.byState.set(id, { move, remaining: later + 1, milestone });
    }
  }

  adviceAt(state: GameState): Advice | null {
    const planned = this.byState.get(this.space.idOf(state));
    const typed = planned && this.player.makeAfresh(state, planned.move);
    return typed ? { kind: 'next', command: typed.command, ...planned } : null;
  }
}

export { goalOf } from '../story/goal';

const UNKNOWN: Advice = { kind: 'unknown' };

/** Says what to do next. It keeps its plan, so a player who follows it costs no further search. */
export class Adviser {
  private analysis: StoryAnalysis | undefined;
  private kept: { readonly goal: string; readonly itinerary: Itinerary } | undefined;

  constructor(
    private readonly story: Story,
    private readonly maxStates = DEFAULT_MAX_STATES,
  ) {}

  /** `states` are the game's after each turn so far. Any of the `endings` will do. */
  advise(states: readonly GameState[], endings: readonly number[]): Advice {
    const now = states.at(-1);
    const goal = anyEndingOf(endings);
    if (!now || (isAtEnding(this.story, now) && goal(now.at))) return UNKNOWN;
    const planned = this.kept?.goal === endings.join() ? this.kept.itinerary.adviceAt(now) : null;
    if (planned) return planned;

    this.analysis ??= analyseStory(this.story);
    const context = new SearchContext(this.analysis, new Budget(this.maxStates));
    const win = context.budget.attempt(SHARE.hint, () => winningGame(context, now, goal));
    if (win === false)
      return { kind: 'out-of-reach', rewindTo: lastWinnable(context, states, goal) };
    if (!win?.hasReached(goal)) return UNKNOWN;
    this.kept = { goal: endings.join(), itinerary: new Itinerary(this.analysis, win) };
    return this.kept.itinerary.adviceAt(now) ?? UNKNOWN;
  }
}

/** A game that is lost stays lost, so the turn that lost it can be found by halving. */
function lastWinnable(
  context: SearchContext,
  states: readonly GameState[],
  goal: Goal,
): number | null {
  let [winnable, lost] = [-1, states.length - 1];
  while (lost - winnable > 1) {
    const middle = (winnable + lost) >> 1;
    const state = states[middle];
    const win =
      state && context.budget.attempt(SHARE.earlierTurn, () => winningGame(context, state, goal));
    if (win) winnable = middle;
    else lost = middle;
  }
  return winnable < 0 ? null : winnable;
}
