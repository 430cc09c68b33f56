// The part of a report that obeys a story's deadlines. All else is judged as if they did not run.
import { vertexOf } from '../story/story';
import type { TimeLimit } from './analysis/deadlines';
import { LIMIT, SHARE } from './effort';
import { decideEndings, type EndingVerdict } from './endings';
import type { DeadlineReport } from './exploration';
import type { Goal } from './search/goal-memory';
import type { SearchContext } from './search/search-context';
import { searchFor } from './strategies/exact-search';
import { Query } from './strategies/strategy';

/**
 * Decides the endings within any time limit. A `no` without the deadlines is a `no` with
 * them, and a route counts only if it can be played against them. `timed` searches for the rest.
 */
export function decideEndingsInTime(
  untimed: SearchContext,
  timed: SearchContext,
  ids: readonly number[],
): EndingVerdict[] {
  const limit = untimed.timeLimit;
  if (!limit) return decideEndings(untimed, ids);
  const others = ids.filter((id) => !limit.endings.includes(id));
  const verdicts = new Map(decideEndings(untimed, others).map((each) => [each.id, each]));
  // The share of games that are won by fighting depends on the deadlines too.
  const isOpen = (id: number): boolean => {
    const { reachable = 'unknown' } = verdicts.get(id) ?? {};
    return reachable === 'unknown' || (reachable === 'yes' && timed.relevance.hasFights);
  };
  for (const verdict of decideEndings(timed, ids.filter(isOpen))) {
    const earlier = verdicts.get(verdict.id);
    if (earlier?.replay) earlier.winShare = verdict.winShare;
    else {
      const what = earlier && 'what' in earlier.doubt ? earlier.doubt.what : null;
      if (what && verdict.doubt.kind === 'budget') verdict.doubt = { kind: 'time', what };
      verdicts.set(verdict.id, { ...verdict, isTooFar: what !== null });
    }
  }
  return ids.flatMap((id) => verdicts.get(id) ?? []);
}

/** The sentence for an ending that only the deadlines keep out of reach. */
export function whyTooFar({ story, endings: [first = 0], turns }: TimeLimit): string {
  const when = turns === null ? '' : `, after turn ${turns}`;
  return `Every way there takes too long: the game ends first at ${vertexOf(story, first).name}${when}.`;
}

/** A number of turns that no win can beat, from a breadth-first search of all that a game can do, or more. */
function fewestTurnsTo(timed: SearchContext, wins: readonly number[]): number | undefined {
  const exact = timed.space(timed.optimisticDice);
  // A generous counter drifts by steps that take no turn, so those would spoil the count.
  const smaller = timed.overApproximationOf(exact);
  const space = smaller && !smaller.drifts ? smaller : exact;
  const goal: Goal = (ending) => wins.includes(ending);
  const query = new Query(
    { context: timed, space, state: null },
    new Map(wins.map((id) => [id, goal])),
  );
  searchFor(query, space === exact ? 'anywhere' : 'none', Infinity, false);
  space.requireEveryRoll();
  const answer = query.answers.get(goal);
  return answer?.kind === 'yes' ? answer.route().filter(([from]) => from >= 0).length : undefined;
}

/** Says how many turns a win takes, of how many. */
export function reportOnDeadline(
  timed: SearchContext,
  { story, endings, turns }: TimeLimit,
  goal: readonly EndingVerdict[],
): DeadlineReport {
  // Where no ending is marked as a win, the goal has them all.
  const isLoss = (id: number): boolean => goal.length > 1 && vertexOf(story, id).ending === 'lose';
  const wins = goal.filter(({ id }) => !endings.includes(id) && !isLoss(id));
  const lengths = wins.flatMap(({ replay }) => replay?.commands.length ?? []);
  const winTurns = lengths.length > 0 ? lengths.reduce((a, b) => Math.min(a, b)) : null;
  const ids = wins.map(({ id }) => id);
  const prove = (): boolean => fewestTurnsTo(timed, ids) === winTurns;
  const isFewest =
    winTurns !== null && timed.budget.attempt(SHARE.fewestTurns, prove, LIMIT.fewestTurns) === true;
  return { ending: vertexOf(story, endings[0] ?? 0).name, turns, winTurns, isFewest };
}
