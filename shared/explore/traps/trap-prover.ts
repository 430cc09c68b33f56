import { rowOf, type Move } from '../../game/commands';
import { theItem } from '../../game/narration/names';
import type { GameState } from '../../game/state';
import { itemOf, vertexOf, type Story } from '../../story/story';
import { quoted } from '../../text/prose';
import { COST } from '../budget';
import type { Trap } from '../exploration';
import { Replayer } from '../play/replayer';
import { gamesLike, gamesSteeredTo, type SeededGame } from '../play/seeds';
import { typeMove } from '../play/typing';
import { winByFighting } from '../play/winning-game';
import { Lingering } from '../search/lingering';
import type { Aim } from '../search/solver';
import type { World } from '../search/world';
import type { Space } from '../space/space';
import { ANY_END, type Candidate, type Prover } from './trap-candidates';

/** The trapping move of a real game. */
export interface Misstep {
  readonly before: GameState;
  readonly move: Move;
  readonly command: string;
  readonly after: GameState;
  readonly leftItem: number | null;
  /** Whether the item was dropped in the turn before. */
  readonly isJustLeft: boolean;
}

function describeMisstep(story: Story, misstep: Misstep): string {
  const { before, move, command, after, leftItem, isJustLeft } = misstep;
  const [here, there] = [before, after].map(({ at }) => vertexOf(story, at).name) as [
    string,
    string,
  ];
  const { sort, blame } = rowOf(move);
  if (leftItem !== null && sort !== 'dropping') {
    const thing = theItem(story, leftItem);
    if (isJustLeft) return `leaving ${thing} at ${here} and going on to ${there}`;
    return `dropping ${thing} on the way and then going from ${here} to ${there}`;
  }
  const blamed = blame?.(story, before, move);
  if (blamed) return `${blamed} at ${here}`;
  if (before.at !== after.at) return `going from ${here} to ${there} at this point`;
  return `${'link' in move ? 'choosing' : 'typing'} ${quoted(command)} at ${here}`;
}

function explain(story: Story, misstep: Misstep): string {
  return `After ${describeMisstep(story, misstep)}, the goal can no longer be reached, but the game goes on.`;
}

const asIntended = (group: string): string => `${group}, as intended`;

const MOST_ATTEMPTS_PER_GROUP = 20;
/** Steering costs far more than trying a plan. */
const MOST_STEERED_ATTEMPTS = 3;
const SHARE_PER_ATTEMPT = 1 / 4;

/** Turns candidates into traps, by playing each in the real game and judging the states it gives. */
export class TrapProver implements Prover {
  readonly traps: Trap[] = [];
  private readonly proven = new Set<string>();
  private readonly attempts = new Map<string, number>();
  private readonly replayer: Replayer;
  private readonly lingering: Lingering;

  /** `space` must allow all that the real game does. */
  constructor(
    private readonly world: World,
    private readonly space: Space,
    private readonly aim: Aim,
  ) {
    this.replayer = new Replayer(world);
    this.lingering = new Lingering(world.solver(this.withRealHealth(), ANY_END));
  }

  /** Whether some group had candidates but no real game was found to show one. */
  hasDoubts(): boolean {
    return this.proven.size < this.attempts.size;
  }

  hasProven(group: string, isIntended: boolean): boolean {
    return this.proven.has(group) || (isIntended && this.proven.has(asIntended(group)));
  }

  isSettled(group: string): boolean {
    return this.proven.has(group) || this.attempts.get(group) === MOST_ATTEMPTS_PER_GROUP;
  }

  tryToProve(candidate: Candidate): void {
    const { item, isIntended } = candidate;
    const group = isIntended ? asIntended(candidate.group) : candidate.group;
    if (this.isSettled(group)) return;
    const attempts = (this.attempts.get(group) ?? 0) + 1;
    this.attempts.set(group, attempts);
    this.world.budget.attempt(SHARE_PER_ATTEMPT, () => {
      for (const game of this.gamesFor(candidate, attempts <= MOST_STEERED_ATTEMPTS)) {
        const trap = game.rehearsal.isIntended === isIntended && this.trapIn(game, item);
        if (!trap) continue;
        this.proven.add(group);
        this.traps.push(trap);
        return;
      }
    });
  }

  private *gamesFor(
    { origin, approach, missteps }: Candidate,
    maySteer: boolean,
  ): Generator<SeededGame> {
    const { world, space } = this;
    const last = world.planOf(missteps());
    yield* gamesLike(world, [...world.planOf(approach()), ...last]);
    if (!maySteer || !world.relevance.hasRolls) return;
    const isOrigin = (seeded: Space, id: number): boolean =>
      seeded.isPlaying(id) &&
      seeded.placeOf(id) === space.placeOf(origin) &&
      space.idOf(seeded.stateOf(id)) === origin;
    for (const game of gamesSteeredTo(world, 'none', isOrigin)) {
      if (game.rehearsal.follow(last)) yield game;
    }
  }

  private trapIn({ seed, rehearsal }: SeededGame, leftItem: number | null): Trap | null {
    const { story } = this.world;
    const [before, after, move] = [rehearsal.beforeLast, rehearsal.last, rehearsal.moves.at(-1)];
    if (!move || after.status !== 'playing') return null;
    if (this.canWin(this.space, after) || !this.wasWinnable(before)) return null;
    if (!this.lingering.canLinger(this.withRealHealth().idOf(after))) return null;

    const replay = this.replayer.replay(seed, rehearsal.moves);
    const command = replay?.commands.at(-1);
    if (!replay || command === undefined) return null;
    const isJustLeft = rehearsal.moves
      .slice(-2, -1)
      .some((each) => rowOf(each).sort === 'dropping');
    const item = leftItem ?? ('item' in move ? move.item : null);
    return {
      kind: leftItem === null ? 'move' : 'left-item',
      vertex: vertexOf(story, before.at).name,
      item: item === null ? null : itemOf(story, item).name,
      commands: replay.commands,
      seed: replay.seed,
      why: explain(story, { before, move, command, after, leftItem, isJustLeft }),
      ...(rehearsal.isIntended && { intended: true }),
    };
  }

  private wasWinnable(state: GameState): boolean {
    const { world, space } = this;
    if (!this.canWin(space, state)) return false;
    if (space === this.withRealHealth()) return world.relevance.hasDice || this.canTypeWin(state);
    return !!winByFighting(world, state, this.aim) || this.canWin(world.space('lucky'), state);
  }

  /** Choices can always be typed. Other moves may be lost in a clash of names. */
  private canTypeWin(from: GameState): boolean {
    const { world, space } = this;
    const { story, relevance, budget } = world;
    const { passageVerbs, actionVerbs } = story.uses;
    if (passageVerbs.size + actionVerbs.size + relevance.items.size === 0) return true;
    let state: GameState | undefined = from;
    for (const { move } of world.planOf(world.solver(space, this.aim).wayFrom(space.idOf(from)))) {
      budget.spend(COST.command);
      state &&= typeMove(story, state, move)?.state;
    }
    return state?.status === 'ended';
  }

  private canWin(space: Space, state: GameState): boolean {
    return this.world.solver(space, this.aim).canWin(space.idOf(state));
  }

  private withRealHealth(): Space {
    const { world } = this;
    return world.space(world.relevance.hasFights ? 'any' : world.faithful);
  }
}
