import type { Move } from '../engine/game/commands';
import type { GameState } from '../engine/game/state';
import { begin } from '../engine/game/step';
import { isAtEnding } from '../story/goal';
import { decide } from './decide';
import { SHARE } from './effort';
import { REASONS } from './reasons';
import type { EndingReport } from './exploration';
import { policyPlan } from './replay/fight-policy';
import { Replayer, type Replay } from './replay/replayer';
import { gamesLike, gamesSteeredTo, newTrialGame, SEEDED_GAMES } from './replay/seeds';
import { anyEndingOf, type SearchContext } from './search/search-context';
import type { DiceMode, Plan } from './space/model';

/** Decides each ending: first as if no fight could be lost, then with real health if need be. */
export class Endings {
  private readonly replays = new Map<number, Replay>();
  private readonly impossible = new Set<number>();
  /** For endings to which a way was found that could not be played. */
  private readonly doubts = new Map<number, (what: string) => string>();
  private readonly winShares = new Map<number, number>();
  private readonly replayer: Replayer;

  constructor(
    private readonly context: SearchContext,
    private readonly all: readonly number[],
  ) {
    this.replayer = new Replayer(context);
  }

  decide(): void {
    const { relevance, budget, optimisticDice: hopeful, exactDice: faithful } = this.context;
    this.search(hopeful);
    if (relevance.hasFights) {
      budget.attempt(SHARE.winShares, () => {
        for (const ending of this.all) if (!this.impossible.has(ending)) this.playPolicy(ending);
      });
    }
    if (faithful !== hopeful) this.search(faithful);
    if (relevance.hasRolls) budget.attempt(SHARE.seedSearch, () => this.steer());
  }

  reportOn(ending: number, vertex: string): EndingReport {
    const replay = this.replays.get(ending);
    const isImpossible = this.impossible.has(ending);
    const winShare =
      isImpossible && this.context.relevance.hasFights ? 0 : this.winShares.get(ending);
    return {
      vertex,
      reachable: replay ? 'yes' : isImpossible ? 'no' : 'unknown',
      commands: replay?.commands ?? null,
      labels: replay?.labels ?? null,
      seed: replay?.seed ?? null,
      winShare: winShare ?? null,
      why:
        replay || isImpossible
          ? null
          : (this.doubts.get(ending)?.(`The way to ${vertex}`) ?? REASONS.budget),
    };
  }

  private undecided(): number[] {
    return this.all.filter((id) => !this.replays.has(id) && !this.impossible.has(id));
  }

  private steer(): void {
    const { context } = this;
    const open = this.undecided();
    for (const [done, ending] of open.entries()) {
      context.budget.attempt(1 / (open.length - done), () => {
        const games = gamesSteeredTo(
          context,
          'blocking',
          (space, id) => space.endingOf(id) === ending,
        );
        for (const { seed, trial } of games) if (this.confirm(ending, seed, trial.moves)) return;
      });
    }
  }

  private search(fights: DiceMode): void {
    const { context } = this;
    const { budget } = context;
    const open = this.undecided();
    if (open.length === 0) return;
    this.doubts.clear();
    const goals = new Map(open.map((ending) => [ending, anyEndingOf([ending])]));
    const endingOf = new Map([...goals].map(([ending, goal]) => [goal, ending]));
    const start = { context, space: context.space(fights), state: null };
    const answers = budget.attempt(SHARE.endings, () => decide(start, goals)) ?? [];
    for (const [goal, { kind }] of answers)
      if (kind === 'no') this.impossible.add(endingOf.get(goal) ?? -1);
    budget.attempt(SHARE.endingReplays, () => {
      for (const [goal, answer] of answers)
        if (answer.kind === 'yes')
          this.playOut(
            endingOf.get(goal) ?? -1,
            context.planOf(answer.route().map(([, step]) => step)),
          );
    });
  }

  private playOut(ending: number, plan: Plan): void {
    const moves = plan.map(({ move }) => move);
    if (!plan.some(({ rolls }) => rolls)) {
      if (!this.confirm(ending, 0, moves)) this.doubts.set(ending, REASONS.typing);
      return;
    }
    let doubt = REASONS.luck;
    for (const { seed, trial } of gamesLike(this.context, plan)) {
      const isThere = trial.hasReached((at) => at === ending);
      if (isThere && this.confirm(ending, seed, trial.moves)) return;
      if (isThere) doubt = REASONS.typing;
    }
    this.doubts.set(ending, doubt);
  }

  private playPolicy(ending: number): void {
    const { context } = this;
    const aim = anyEndingOf([ending]);
    const plans = new Map<number, Plan | null>();
    const planFrom = (first: GameState): Plan | null => {
      const start = context.space('unharmed').idOf(first);
      if (!plans.has(start)) plans.set(start, policyPlan(context, first, aim));
      return plans.get(start) ?? null;
    };
    const { state } = begin(context.story, 0);
    const hasFight = planFrom(state)?.some(({ beatsMonster }) => beatsMonster) ?? false;
    const games = hasFight || context.relevance.hasRolls ? SEEDED_GAMES : 1;
    let won = 0;
    for (let seed = 0; seed < games; seed++) {
      const trial = newTrialGame(context, seed);
      const plan = planFrom(trial.first);
      if (!plan || !trial.fightThrough(plan) || !trial.hasReached(aim)) continue;
      if (won++ === 0 && !this.replays.has(ending)) this.confirm(ending, seed, trial.moves);
    }
    context.forget(aim);
    this.winShares.set(ending, won / games);
  }

  /** The only way to a `yes`: the real game, typed into, must end there. */
  private confirm(ending: number, seed: number, moves: readonly Move[]): boolean {
    const replay = this.replayer.replay(seed, moves);
    if (!replay || !isAtEnding(this.context.story, replay.last)) return false;
    if (replay.last.at !== ending || replay.last.script?.doubt) return false;
    this.replays.set(ending, replay);
    return true;
  }
}
