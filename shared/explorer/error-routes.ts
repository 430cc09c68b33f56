import { fairDice } from '../engine/game/dice';
import { isRefusal } from '../engine/game/events';
import { begin, step } from '../engine/game/step';
import { languageOf } from '../languages/languages';
import type { RuntimeError } from '../languages/script-engine';
import { vertexOf } from '../story/story';
import { SHARE } from './effort';
import type { FoundError, Way } from './exploration';
import type { Reason } from './reasons';
import { Replayer } from './replay/replayer';
import { gamesLike, gamesSteeredTo, newTrialGame, type SeededGame } from './replay/seeds';
import { BreadthFirstSearch } from './search/breadth-first-search';
import type { SearchContext } from './search/search-context';
import type { Plan } from './space/model';
import { keyOfSite } from './space/script-observations';
import type { Space } from './space/space';

/** A shortest plan for each error. One search, of states that are known already, serves them all. */
function plansFor(context: SearchContext): Map<RuntimeError, Plan> {
  const space = context.space(context.optimisticDice);
  const origins = [...context.observations.script.origins].map(
    ([error, [before, last]]) => ({ error, last, from: before && space.idOf(before) }) as const,
  );
  const sought = new Set(origins.flatMap(({ from }) => from ?? []));
  const indexes = new Map<number | null, number>();
  const search = new BreadthFirstSearch(space);
  search.run(context.startsOf(space), {
    meet(state) {
      if (sought.has(state)) indexes.set(state, search.length);
      return indexes.size < sought.size ? 'expand' : 'stop';
    },
  });
  return new Map(
    origins.map(({ error, last, from }) => {
      const index = indexes.get(from);
      return [error, [...context.planOf(index === undefined ? [] : search.stepsTo(index)), last]];
    }),
  );
}

/**
 * The run-time errors met so far, each with a way there that was typed into a real game. One for which no
 * way was found is left out, and `doubt` says so. Gives `null` for a language that does not ask for this.
 */
export function replayErrors(
  context: SearchContext,
): { found: FoundError[]; doubt: Reason | null } | null {
  const { story, budget, observations, relevance } = context;
  if (!story.script || !languageOf(story.script).replaysErrors) return null;
  const replayer = new Replayer(context);

  function firstWay(error: RuntimeError, games: Iterable<SeededGame>): Way | null {
    for (const { seed, trial } of games) {
      const move = trial.moves.at(-1);
      const last = move ? step(story, trial.beforeLast, move, fairDice) : begin(story, seed);
      const events = isRefusal(last) ? [] : last.events;
      const met = events.flatMap((event) =>
        event.type === 'ran' ? event.trace.runtimeErrors : [],
      );
      if (!met.some((each) => keyOfSite(each) === keyOfSite(error))) continue;
      const replay = replayer.replay(seed, trial.moves);
      if (replay?.last.at === trial.last.at && replay.last.status === trial.last.status)
        return { commands: replay.commands, labels: replay.labels, seed: replay.seed };
    }
    return null;
  }

  /** Where the shortest plan needs too much luck, each seed is searched with its own dice. */
  function wayTo(error: RuntimeError, plan: Plan): Way | null {
    const failsThere = (space: Space, state: number): boolean =>
      !space.isPlaying(state) &&
      space.endingOf(state) < 0 &&
      space.placeOf(state) === error.passage;
    const way = firstWay(error, gamesLike(context, plan));
    if (way || !relevance.hasRolls) return way;
    return firstWay(error, gamesSteeredTo(context, 'none', failsThere));
  }

  const plans = budget.attempt(SHARE.errorReplays, () => plansFor(context));
  const errors = [...observations.script.runtimeErrors.values()];
  const found: FoundError[] = [];
  let doubt: Reason | null = null;
  for (const [done, error] of errors.entries()) {
    const [plan, sample] = [plans?.get(error), observations.script.samples.get(error)];
    const find = (): Way | null => {
      if (!sample) return plan ? wayTo(error, plan) : null;
      const trial = newTrialGame(context, sample.seed);
      trial.follow(sample.moves.map((move) => ({ move })));
      return firstWay(error, [{ seed: sample.seed, trial }]);
    };
    const share = SHARE.errorReplays / (errors.length - done);
    const way = error.kind !== 'unsupported' && budget.attempt(share, find);
    const what = `The way to an error at ${vertexOf(story, error.passage).name}`;
    // A loop that rolls until it gets another number may meet a limit only with loaded dice.
    const needsWay = error.kind === 'error' || (error.kind === 'limit' && relevance.hasRolls);
    if (way || !needsWay) found.push(way ? { ...error, way } : error);
    else doubt ??= plan && relevance.hasRolls ? { kind: 'luck', what } : { kind: 'budget' };
  }
  return { found, doubt };
}
