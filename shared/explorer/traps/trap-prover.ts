import { openPassage } from '../../engine/game/movement';
import { monsterAt, type GameState } from '../../engine/game/state';
import { isAtEnding } from '../../story/goal';
import { FORCED, itemOf, vertexOf } from '../../story/story';
import { capitalise } from '../../util/text/prose';
import { COST } from '../budget';
import { canWin } from '../decide';
import { SHARE } from '../effort';
import type { Explainer } from '../explain/explainer';
import { nameOfCounter } from '../explain/phrases';
import type { Reason } from '../reasons';
import type { Trap } from '../exploration';
import { RouteTypist } from '../replay/route-typist';
import { Replayer } from '../replay/replayer';
import { gamesLike, gamesSteeredTo, type SeededGame } from '../replay/seeds';
import { winByFighting } from '../replay/winning-game';
import { EndlessPlay } from '../search/endless-play';
import type { Goal } from '../search/goal-memory';
import type { SearchContext } from '../search/search-context';
import type { Space } from '../space/space';
import { describeTrappingMove, type ProvenTrap } from './describe-traps';
import { describeSpending } from './time-traps';
import type { Candidate, Prover } from './trap-candidates';

const asIntended = (group: string): string => `${group}, as intended`;

const MOST_ATTEMPTS_PER_GROUP = 20;
/** Searching seed by seed costs far more than trying a plan. */
const MOST_STEERED_ATTEMPTS = 3;

/** Turns candidates into traps, by playing each in the real game and judging the states it gives. */
export class TrapProver implements Prover {
  readonly found: ProvenTrap[] = [];
  /** Why some trap in the model could not be shown in a real game. */
  private readonly doubts = new Map<string, Reason>();
  private readonly proven = new Set<string>();
  private readonly attempts = new Map<string, number>();
  private readonly replayer: Replayer;
  private readonly endlessPlay: EndlessPlay;
  private readonly withRealHealth: Space;
  private typist: RouteTypist | undefined;

  /** `space` must allow all that the real game does. */
  constructor(
    private readonly context: SearchContext,
    private readonly space: Space,
    private readonly goal: Goal,
    private readonly explainer: Explainer,
  ) {
    this.replayer = new Replayer(context);
    this.withRealHealth = context.space(context.relevance.hasFights ? 'any' : context.exactDice);
    this.endlessPlay = new EndlessPlay(context, this.withRealHealth);
  }

  /** Why some candidate could not be confirmed, if one could not. */
  get doubt(): Reason | null {
    return [...this.doubts.values()][0] ?? null;
  }

  hasProven(group: string, isIntended: boolean): boolean {
    return this.proven.has(group) || (isIntended && this.proven.has(asIntended(group)));
  }

  isSettled(group: string): boolean {
    return this.proven.has(group) || this.attempts.get(group) === MOST_ATTEMPTS_PER_GROUP;
  }

  tryToProve(candidate: Candidate): void {
    const { isIntended, isIntendedByRule, counter } = candidate;
    // A rule excuses all of a counter's traps or none, so those need no group of their own.
    const isApart = isIntended || (isIntendedByRule && !counter);
    const group = isApart ? asIntended(candidate.group) : candidate.group;
    if (this.isSettled(group)) return;
    const attempts = (this.attempts.get(group) ?? 0) + 1;
    this.attempts.set(group, attempts);
    const { story, relevance, budget, timeLimit } = this.context;
    this.doubts.set(group, { kind: 'budget' });
    budget.attempt(SHARE.trapProof, () => {
      for (const game of this.gamesFor(candidate, attempts <= MOST_STEERED_ATTEMPTS)) {
        const trap = game.trial.isIntended === isIntended && this.trapIn(game, candidate);
        if (!trap) continue;
        this.proven.add(group);
        this.doubts.delete(group);
        this.found.push(trap);
        return;
      }
      const what = `A possible trap near ${vertexOf(story, this.space.placeOf(candidate.origin)).name}`;
      const kind = timeLimit?.turns === null ? 'time' : relevance.hasDice ? 'luck' : 'typing';
      this.doubts.set(group, { kind, what });
    });
  }

  private *gamesFor(candidate: Candidate, maySteer: boolean): Generator<SeededGame> {
    const { origin, approach, trappingSteps } = candidate;
    const { context, space } = this;
    const last = context.planOf(trappingSteps());
    yield* gamesLike(context, [...context.planOf(approach()), ...last]);
    if (!maySteer || !context.relevance.hasDice) return;
    const isOrigin = (seeded: Space, id: number): boolean =>
      seeded.isPlaying(id) &&
      seeded.placeOf(id) === space.placeOf(origin) &&
      space.playsLike(origin, seeded.stateOf(id));
    for (const game of gamesSteeredTo(context, 'none', isOrigin)) {
      if (game.trial.follow(last)) yield game;
    }
  }

  private trapIn({ seed, trial }: SeededGame, candidate: Candidate): ProvenTrap | null {
    const { item: leftItem, counter } = candidate;
    const { story } = this.context;
    const [before, after, move] = [trial.beforeLast, trial.last, trial.moves.at(-1)];
    if (!move || after.status !== 'playing') return null;
    if ([before, after].some((state) => this.holdsDiceBack(state))) return null;
    if (this.canWin(this.space, after) || !this.wasWinnable(before)) return null;
    if (!this.endlessPlay.canPlayForEver(this.withRealHealth.idOf(after))) return null;

    const replay = this.replayer.replay(seed, trial.moves);
    if (replay?.last.status !== 'playing') return null;
    const item = leftItem ?? ('item' in move ? move.item : null);
    const consequence = this.explainer.consequenceOf(
      this.space,
      this.goal,
      before,
      after,
      !!counter,
    );
    const moveInWords = counter
      ? describeSpending(story, counter)
      : describeTrappingMove(story, trial, replay.lastWords, leftItem);
    const trap: Trap = {
      kind: leftItem === null ? 'move' : 'left-item',
      vertex: vertexOf(story, before.at).name,
      item: item === null ? null : itemOf(story, item).name,
      commands: replay.commands,
      labels: replay.labels,
      seed: replay.seed,
      why: `${capitalise(moveInWords)} ${consequence.words}.`,
      ...((trial.isIntended || candidate.isIntendedByRule) && { intended: true }),
      ...(counter && { counter: nameOfCounter(story, counter.key) }),
    };
    return { trap, moveInWords, cause: counter ? null : consequence.cause };
  }

  /**
   * Whether forced passages looped here and were taken back, with any dice that they rolled. Every move
   * tries them again with those same dice, where the search lets them fall anew, so it cannot judge this state.
   */
  private holdsDiceBack(state: GameState): boolean {
    const { story, relevance } = this.context;
    return relevance.hasRolls && !monsterAt(story, state) && !!openPassage(story, state, FORCED);
  }

  private wasWinnable(state: GameState): boolean {
    const { context, space } = this;
    if (!this.canWin(space, state)) return false;
    if (space === this.withRealHealth) return context.relevance.hasDice || this.canTypeWin(state);
    return !!winByFighting(context, state, this.goal) || this.canWin(context.space('lucky'), state);
  }

  /** Whether the winning route can be typed. A choice always can, but a clash of names may hide other moves. */
  private canTypeWin(from: GameState): boolean {
    const { context, space } = this;
    const { story, relevance, budget } = context;
    const { passageVerbs, actionVerbs } = story.uses;
    if (passageVerbs.size + actionVerbs.size + relevance.items.size === 0) return true;
    const typist = (this.typist ??= new RouteTypist(story));
    const steps = context.memoryOf(space, this.goal).stepsFrom(space.idOf(from));
    let state: GameState | undefined = from;
    for (const { move } of context.planOf(steps)) {
      budget.spend(COST.command);
      state &&= typist.makeAfresh(state, move)?.state;
    }
    return state !== undefined && isAtEnding(story, state);
  }

  private canWin(space: Space, state: GameState): boolean {
    return canWin(this.context, this.context.memoryOf(space, this.goal), space.idOf(state));
  }
}
