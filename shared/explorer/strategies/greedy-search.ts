// Plays as a person would: makes the nearest change that a relaxed plan asks for, unless that rules
// out the destination, and then plans again. It tries one order only, so a failure proves nothing.
import { GameFacts } from '../../engine/game/conditions';
import type { Fact } from '../../story/rules/access';
import { NONE } from '../../story/story';
import type { Precondition } from '../analysis/rule-index';
import { COST } from '../budget';
import { SHARE } from '../effort';
import { RelaxedPlanner, type Subgoal } from '../relaxation/relaxed-plan';
import type { RelaxedReachability } from '../relaxation/relaxed-reachability';
import { BreadthFirstSearch, openingOf } from '../search/breadth-first-search';
import type { Edge, Root, Verdict } from '../search/breadth-first-search';
import type { Goal } from '../search/goal-memory';
import type { SearchContext } from '../search/search-context';
import type { Space } from '../space/space';
import { suitsRelaxation } from './relaxed-reachability';
import type { Strategy } from './strategy';

/** Beam widths, tried in turn: how many states at each place the search for a subgoal may expand. */
const BEAMS = [1, 8, 64];
/** After this many subgoals that leave no less to do, the search is going round in circles. */
const PATIENCE = 200;

interface Destination {
  readonly isMet: (state: number) => boolean;
  /** What to head for, or `null` if relaxed reachability rules the destination out. */
  readonly within: (reachable: RelaxedReachability) => Precondition | null;
}

/** Heads for the nearest of a goal's endings. */
export function endingWithin(goal: Goal): Destination['within'] {
  return ({ endings }) => {
    for (const [at, rule] of endings) {
      if (goal(at)) return rule ?? { at, condition: null, things: NONE };
    }
    return null;
  };
}

/** A state on the route, with the facts that still have to change from there. */
interface Waypoint {
  readonly state: number;
  readonly facts: GameFacts;
  readonly subgoals: readonly Subgoal[];
}

/** A route to the destination from the first of the roots, or `null` if none was found. */
export function greedyRoute(
  context: SearchContext,
  space: Space,
  [root]: readonly Root[],
  destination: Destination,
): Edge[] | null {
  if (!root) return null;
  const route = openingOf(root);
  const passed = new Set<number>();

  function waypointAt(state: number): Waypoint | null {
    const planner = new RelaxedPlanner(context.index, context.budget, space.stateOf(state));
    const target = destination.within(planner.reachable);
    return target && { state, facts: planner.reachable.now, subgoals: planner.subgoalsFor(target) };
  }

  /** Extends the route to the nearest state that makes progress. */
  function advance(from: Waypoint): Waypoint | 'met' | null {
    const hopeless = new Set<number>();
    const found: { next: Waypoint | 'met' | null } = { next: null };
    const mayDrop = from.subgoals.some(
      ({ part, direction }) => part === (direction > 0 ? 'lying' : 'carried'),
    );
    for (const beam of BEAMS) {
      const counts = new Map<number, number>();
      const meet = (state: number): Verdict => {
        if (destination.isMet(state)) found.next = 'met';
        else if (!space.isPlaying(state) || hopeless.has(state)) return 'skip';
        else if (!passed.has(state) && isProgress(from, state)) {
          found.next = waypointAt(state);
          if (!found.next) hopeless.add(state);
        }
        if (found.next) return 'stop';
        if (hopeless.has(state)) return 'skip';
        const count = counts.get(space.placeOf(state)) ?? 0;
        counts.set(space.placeOf(state), count + 1);
        return count < beam ? 'expand' : 'skip';
      };
      const search = new BreadthFirstSearch(space);
      const drops = mayDrop || beam === BEAMS.at(-1) ? 'blocking' : 'none';
      if (search.run(from.state, { drops, meet }) !== 'stopped') continue;
      for (const edge of search.routeTo(search.length - 1)) route.push(edge);
      break;
    }
    return found.next;
  }

  function isProgress({ state: origin, facts, subgoals }: Waypoint, state: number): boolean {
    if (space.differOnlyInPlace(origin, state)) return false;
    context.budget.spend(COST.glance * subgoals.length);
    const now = new GameFacts(context.story, space.stateOf(state));
    return subgoals.some(({ part, key, vertex, direction }) => {
      const fact = part as Fact;
      return (now.get(fact, key, vertex) - facts.get(fact, key, vertex)) * direction > 0;
    });
  }

  const [, start] = root;
  if (destination.isMet(start)) return route;
  let waypoint = space.isPlaying(start) ? waypointAt(start) : null;
  for (let idle = 0, fewest = Infinity; waypoint && idle < PATIENCE; idle++) {
    if (waypoint.subgoals.length < fewest) [idle, fewest] = [0, waypoint.subgoals.length];
    passed.add(waypoint.state);
    const next = advance(waypoint);
    if (next === 'met') return route;
    waypoint = next;
  }
  return null;
}

export const greedySearch: Strategy = {
  suits: suitsRelaxation,
  run(query) {
    const { context, space } = query.start;
    for (const goal of query.open) {
      const isMet = (state: number): boolean => query.goalWonAt(state) === goal;
      const search = (): Edge[] | null =>
        greedyRoute(context, space, query.roots, { isMet, within: endingWithin(goal) });
      const share = query.open.size > 1 ? SHARE.greedyGoal : 1;
      const route = context.budget.attempt(share, search);
      if (route) query.answer(goal, { kind: 'yes', route: () => route });
    }
    return { kind: 'finished' };
  },
};
