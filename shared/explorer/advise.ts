import { rowOf, type Move } from '../engine/game/commands';
import type { GameState } from '../engine/game/state';
import type { Advice, Milestone } from '../play/session/hints/advice';
import { isAtEnding } from '../story/goal';
import { vertexOf, type Story } from '../story/story';
import { timeLimitOf } from './analysis/deadlines';
import { Budget, DEFAULT_MAX_STATES } from './budget';
import { SHARE } from './effort';
import { RouteTypist } from './replay/route-typist';
import { TrialGame } from './replay/trial-game';
import { winningGame } from './replay/winning-game';
import type { Goal } from './search/goal-memory';
import { anyEndingOf, analyseStory, SearchContext } from './search/search-context';
import type { StoryAnalysis } from './space/model';
import { storyStoppingAt } from './stopping-at';

interface Itinerary {
  /** Gives the next move of a planned game, or `null` for a state that is not on its route. */
  readonly adviceAt: (state: GameState) => Advice | null;
  /** Whether the game goes on from a page marked `lose`, as a Twine story's "Play again" allows. */
  readonly passesLoss: boolean;
}

/**
 * A player can join a winning game at any state that plays like one of its own. There is no itinerary
 * unless all of its moves can be typed, so that hints never lead up to one that cannot.
 */
function itineraryOf(analysis: StoryAnalysis, { moves, first }: TrialGame): Itinerary | null {
  const { story } = analysis;
  const context = new SearchContext(analysis, new Budget(Infinity));
  const space = context.space(context.realDice);
  const typist = new RouteTypist(story);

  let [state, passesLoss] = [first, false];
  const turns = [];
  for (const move of moves) {
    const { name, ending, playsAgain } = vertexOf(story, state.at);
    passesLoss ||= turns.length > 0 && ending === 'lose' && !!playsAgain;
    const achievement = rowOf(move).achieves?.(story, state, move);
    const achieves = achievement && { ...achievement, vertex: name };
    turns.push({ move, id: space.idOf(state), achieves });
    const typed = typist.makeAfresh(state, move);
    if (!typed) return null;
    ({ state } = typed);
  }

  const byState = new Map<number, { move: Move; remaining: number; milestone: Milestone }>();
  let milestone: Milestone = { kind: 'reach', vertex: vertexOf(story, state.at).name };
  // From the end, so that a state met twice keeps its later move and the advice cannot circle.
  for (const [later, { move, id, achieves }] of turns.reverse().entries()) {
    milestone = achieves ?? milestone;
    if (!byState.has(id)) byState.set(id, { move, remaining: later + 1, milestone });
  }
  const adviceAt = (now: GameState): Advice | null => {
    const planned = byState.get(space.idOf(now));
    const typed = planned && typist.makeAfresh(now, planned.move);
    return typed ? { kind: 'next', command: typed.command, ...planned } : null;
  };
  return { adviceAt, passesLoss };
}

const UNKNOWN: Advice = { kind: 'unknown' };

/** Says what to do next. It keeps its plan, so a player who follows it costs no further search. */
export class Adviser {
  private analysis: StoryAnalysis | undefined;
  private untimed: StoryAnalysis | undefined;
  /** Advises on a copy of the story in which every loss is final. */
  private careful: Adviser | undefined;
  private kept: { readonly goal: string; readonly itinerary: Itinerary | null } | undefined;

  constructor(
    private readonly story: Story,
    private readonly maxStates = DEFAULT_MAX_STATES,
  ) {}

  /** `states` are the game's after each turn so far. Any of the `endings` will do. */
  advise(states: readonly GameState[], endings: readonly number[]): Advice {
    const now = states.at(-1);
    const goal = anyEndingOf(endings);
    if (!now || (isAtEnding(this.story, now) && goal(now.at))) return UNKNOWN;
    const planned = this.kept?.goal === endings.join() && this.kept.itinerary?.adviceAt(now);
    if (planned) return planned;

    // An analysis depends on what the player has put in which holders.
    if (this.story.holders.length > 0) this.analysis = this.untimed = undefined;
    this.analysis ??= analyseStory(this.story, states);
    const budget = new Budget(this.maxStates);
    const context = new SearchContext(this.analysis, budget);
    const limit = timeLimitOf(this.story);
    const untimed =
      limit &&
      new SearchContext((this.untimed ??= analyseStory(limit.untimed, states)), budget, limit);
    const winFrom = (state: GameState): Prospect => winInTime(context, untimed, state, goal);
    const win = budget.attempt(SHARE.hint, () => winFrom(now));
    if (typeof win === 'string') {
      const rewindTo = lastWinnable(budget, states, winFrom);
      return { kind: 'out-of-reach', rewindTo, ...(win === 'too late' && { isOutOfTime: true }) };
    }
    if (!win?.hasReached(goal)) return UNKNOWN;
    const itinerary = itineraryOf(this.analysis, win);
    const detour = itinerary?.passesLoss ? this.avoidLoss(states, endings) : null;
    this.kept = detour ? this.careful?.kept : { goal: endings.join(), itinerary };
    return detour ?? itinerary?.adviceAt(now) ?? UNKNOWN;
  }

  /** A way that loses nowhere, or a turn to go back to. Gives `null` if the story is won only by losing first. */
  private avoidLoss(states: readonly GameState[], endings: readonly number[]): Advice | null {
    const losses = this.story.byId.flatMap(({ id, ending }) => (ending === 'lose' ? id : []));
    this.careful ??= new Adviser(storyStoppingAt(this.story, losses), this.maxStates);
    const advice = this.careful.advise(states, endings);
    const canRewind = advice.kind === 'out-of-reach' && advice.rewindTo !== null;
    return advice.kind === 'next' || canRewind ? advice : null;
  }
}

/** A way to win, or why there is none. A game is `too late` if only the deadlines keep it from the goal. */
type Prospect = TrialGame | 'lost' | 'too late';

/** Searches without the story's deadlines first, since that is far cheaper and usually settles it. */
function winInTime(
  context: SearchContext,
  untimed: SearchContext | null,
  from: GameState,
  goal: Goal,
): Prospect {
  const easy =
    untimed && context.budget.attempt(SHARE.untimedHint, () => winningGame(untimed, from, goal));
  if (easy === false && !untimed?.timeLimit?.endings.some(goal)) return 'lost';
  if (!easy) return winningGame(context, from, goal) || 'lost';
  const trial = new TrialGame(context, from);
  const isInTime = trial.follow(easy.moves.map((move) => ({ move }))) && trial.hasReached(goal);
  return isInTime ? trial : winningGame(context, from, goal) || 'too late';
}

/** A game that is lost stays lost, so the turn that lost it can be found by halving. */
function lastWinnable(
  budget: Budget,
  states: readonly GameState[],
  winFrom: (state: GameState) => Prospect,
): number | null {
  let [winnable, lost] = [-1, states.length - 1];
  while (lost - winnable > 1) {
    const middle = (winnable + lost) >> 1;
    const state = states[middle];
    const win = state && budget.attempt(SHARE.earlierTurn, () => winFrom(state));
    if (win instanceof TrialGame) winnable = middle;
    else lost = middle;
  }
  return winnable < 0 ? null : winnable;
}
