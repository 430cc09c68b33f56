import type { Move } from '../engine/game/commands';
import type { GameState } from '../engine/game/state';
import { begin } from '../engine/game/step';
import { isAtEnding } from '../story/goal';
import { vertexOf } from '../story/story';
import { decide } from './decide';
import { SHARE } from './effort';
import type { Reachable } from './exploration';
import type { Reason } from './reasons';
import { policyPlan } from './replay/fight-policy';
import { Replayer, type Replay } from './replay/replayer';
import { gamesLike, gamesSteeredTo, newTrialGame, SEEDED_GAMES } from './replay/seeds';
import type { Goal } from './search/goal-memory';
import { anyEndingOf, type SearchContext } from './search/search-context';
import type { DiceMode, Plan } from './space/model';
import type { Space } from './space/space';

/** What is known so far about one ending. */
export interface EndingVerdict {
  readonly id: number;
  readonly goal: Goal;
  reachable: Reachable;
  /** Why the ending is unknown, if it is. */
  doubt: Reason;
  replay?: Replay;
  winShare: number | null;
  /** Set if it was searched for with the story's deadlines: whether a way was found without them. */
  readonly isTooFar?: boolean;
}

/** Decides each ending: first as if no fight could be lost, then with real health if need be. */
export function decideEndings(context: SearchContext, ids: readonly number[]): EndingVerdict[] {
  const { story, relevance, budget, optimisticDice, exactDice } = context;
  const replayer = new Replayer(context);
  const all = ids.map((id): EndingVerdict => {
    const goal = anyEndingOf([id]);
    return { id, goal, reachable: 'unknown', doubt: { kind: 'budget' }, winShare: null };
  });
  const undecided = (): EndingVerdict[] => all.filter(({ reachable }) => reachable === 'unknown');

  /** The only way to a `yes`: the real game, typed into, must end there. */
  function confirm(ending: EndingVerdict, seed: number, moves: readonly Move[]): boolean {
    const replay = replayer.replay(seed, moves);
    if (!replay || !isAtEnding(story, replay.last)) return false;
    if (replay.last.at !== ending.id || replay.last.script?.doubt) return false;
    ending.reachable = 'yes';
    ending.replay = replay;
    return true;
  }

  /** Plays a plan in the real game. Says what stood in its way, or `null` if it reached the ending. */
  function playOut(ending: EndingVerdict, plan: Plan): 'luck' | 'typing' | null {
    const moves = plan.map(({ move }) => move);
    if (!plan.some(({ rolls }) => rolls)) return confirm(ending, 0, moves) ? null : 'typing';
    let failure: 'luck' | 'typing' = 'luck';
    for (const { seed, trial } of gamesLike(context, plan)) {
      if (!trial.hasReached(ending.goal)) continue;
      if (confirm(ending, seed, trial.moves)) return null;
      failure = 'typing';
    }
    return failure;
  }

  function search(dice: DiceMode): void {
    const open = new Map(undecided().map((ending) => [ending.goal, ending]));
    if (open.size === 0) return;
    const goals = new Map([...open.values()].map(({ id, goal }) => [id, goal]));
    const start = { context, space: context.space(dice), state: null };
    const answers = budget.attempt(SHARE.endings, () => decide(start, goals));
    for (const ending of open.values()) {
      ending.doubt = { kind: 'budget' };
      if (answers?.get(ending.goal)?.kind !== 'no') continue;
      ending.reachable = 'no';
      if (relevance.hasFights) ending.winShare = 0;
    }
    budget.attempt(SHARE.endingReplays, () => {
      for (const [goal, answer] of answers ?? []) {
        const ending = open.get(goal);
        if (!ending || answer.kind === 'no') continue;
        const kind = playOut(ending, context.planOf(answer.route().map(([, step]) => step)));
        if (kind) ending.doubt = { kind, what: `The way to ${vertexOf(story, ending.id).name}` };
      }
    });
  }

  function measureWinShare(ending: EndingVerdict): void {
    const plans = new Map<number, Plan | null>();
    const planFrom = (first: GameState): Plan | null => {
      const start = context.space('unharmed').idOf(first);
      if (!plans.has(start)) plans.set(start, policyPlan(context, first, ending.goal));
      return plans.get(start) ?? null;
    };
    const hasFight = planFrom(begin(story, 0).state)?.some(({ beatsMonster }) => beatsMonster);
    const games = hasFight === true || relevance.hasRolls ? SEEDED_GAMES : 1;
    let won = 0;
    for (let seed = 0; seed < games; seed++) {
      const trial = newTrialGame(context, seed);
      const plan = planFrom(trial.first);
      if (!plan || !trial.fightThrough(plan) || !trial.hasReached(ending.goal)) continue;
      if (won++ === 0 && !ending.replay) confirm(ending, seed, trial.moves);
    }
    context.forget(ending.goal);
    ending.winShare = won / games;
  }

  /** Where the shortest route needs too much luck, searches each seed with the dice that it will roll. */
  function searchSeeds(ending: EndingVerdict): void {
    const isThere = (space: Space, state: number): boolean => space.endingOf(state) === ending.id;
    for (const { seed, trial } of gamesSteeredTo(context, 'blocking', isThere))
      if (confirm(ending, seed, trial.moves)) return;
  }

  search(optimisticDice);
  for (const ending of undecided()) {
    const game = context.observations.script.samples.get(ending.id);
    if (game) budget.attempt(SHARE.endingReplays, () => confirm(ending, game.seed, game.moves));
  }
  if (relevance.hasFights) {
    budget.attempt(SHARE.winShares, () => {
      for (const ending of all) if (ending.reachable !== 'no') measureWinShare(ending);
    });
  }
  if (exactDice !== optimisticDice) search(exactDice);
  const unlucky = relevance.hasRolls ? undecided() : [];
  budget.attempt(SHARE.seedSearch, () => {
    for (const [done, ending] of unlucky.entries())
      budget.attempt(1 / (unlucky.length - done), () => searchSeeds(ending));
  });
  return all;
}
