import { fairDice } from '../../engine/game/dice';
import { begin } from '../../engine/game/step';
import { COST } from '../budget';
import { LIMIT } from '../effort';
import { BreadthFirstSearch } from '../search/breadth-first-search';
import type { SearchContext } from '../search/search-context';
import type { Roll } from '../space/loaded-dice';
import { OPENING, type Plan } from '../space/model';
import { paidFor } from '../space/script-observations';
import type { Drops, Space } from '../space/space';
import { TrialGame } from './trial-game';

/** The seeds from 0 up to this are the games that are played to try a plan. */
export const SEEDED_GAMES = 200;
/** Rolls that fewer games than one in this many would give are not searched for. */
const LONGEST_ODDS = 1e6;
const TRIES_PER_EXPECTED_HIT = 20;

export interface SeededGame {
  readonly seed: number;
  readonly trial: TrialGame;
}

export function newTrialGame(context: SearchContext, seed: number): TrialGame {
  return new TrialGame(context, paidFor(begin(context.story, seed), context.budget).state);
}

function seedRolling({ budget }: SearchContext, rolls: readonly Roll[]): number | null {
  const odds = rolls.reduce((product, { range }) => product * (range[1] - range[0] + 1), 1);
  if (odds > LONGEST_ODDS) return null;
  for (let seed = 0; seed < odds * TRIES_PER_EXPECTED_HIT; seed++) {
    budget.spend(COST.glance);
    let random = seed;
    const fits = rolls.every(({ range, roll }) => {
      const rolled = fairDice(random, range);
      random = rolled.random;
      return rolled.roll === roll;
    });
    if (fits) return seed;
  }
  return null;
}

/**
 * Real games that reach a wanted state, found by searching each seed's own rolls. They serve where the shortest
 * plan needs more luck than a seed has. Most seeds get a short search, and a few a long one.
 */
export function* gamesSteeredTo(
  context: SearchContext,
  drops: Drops,
  isWanted: (seeded: Space, state: number) => boolean,
): Generator<SeededGame> {
  const space = context.space('seeded');
  for (let seed = 0; seed < SEEDED_GAMES; seed++) {
    const trial = newTrialGame(context, seed);
    const lowestBit = (seed + 1) & -(seed + 1);
    const search = new BreadthFirstSearch(space);
    const end = search.run(space.idOf(trial.first), {
      drops,
      limit: LIMIT.seedSearch * lowestBit ** 2,
      meet: (state) => (isWanted(space, state) ? 'stop' : 'expand'),
    });
    if (end === 'stopped' && trial.follow(context.planOf(search.stepsTo(search.length - 1)))) {
      yield { seed, trial };
    }
  }
}

/** Real games that go as the plan does, or close to it. */
export function* gamesLike(context: SearchContext, whole: Plan): Generator<SeededGame> {
  const plan = whole[0]?.move === OPENING ? whole.slice(1) : whole;
  const rounds = whole.filter(({ rolls }) => rolls);
  const hasRolls = rounds.every(({ rolls }) => rolls?.length);
  const rolled = rounds.flatMap(({ rolls }) => rolls ?? []);
  const exact = hasRolls ? seedRolling(context, rolled) : null;
  if (exact !== null) {
    const trial = newTrialGame(context, exact);
    if (trial.follow(plan)) yield { seed: exact, trial };
    return;
  }
  for (let seed = 0; seed < SEEDED_GAMES; seed++) {
    const fought = newTrialGame(context, seed);
    if (fought.fightThrough(plan)) yield { seed, trial: fought };
    const followed = hasRolls && newTrialGame(context, seed);
    if (followed && followed.follow(plan)) yield { seed, trial: followed };
  }
}
