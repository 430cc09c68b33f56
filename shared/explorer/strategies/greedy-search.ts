// Plays as a person would: makes the nearest change that a relaxed plan asks for, unless that rules
// out the destination, and then plans again. It tries one order only, so a failure proves nothing.
import { FixedFacts } from '../../engine/game/conditions';
import type { Fact } from '../../story/rules/access';
import { accessOf } from '../../story/rules/meaning';
import { NONE } from '../../story/story';
import { COST } from '../budget';
import { SHARE } from '../effort';
import { subgoalsFor, type Subgoal, type Target } from '../relaxation/relaxed-plan';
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

/** Heads for the nearest of a goal's endings. */
export function endingWithin(goal: Goal): Target {
  return ({ endings }) => {
    for (const [at, rule] of endings) {
      if (goal(at)) return rule ?? { at, condition: null, things: NONE };
    }
    return null;
  };
}

/** The switches that a turn rule reads, such as a lamp's. Turning one on is no progress by itself. */
export function burnersIn({ story, relevance }: SearchContext): number[] {
  const reads = [...relevance.turnRules].flatMap((rule) => accessOf(rule).reads);
  const { counters } = story;
  return [
    ...new Set(
      reads.flatMap(({ part, key }) =>
        part === 'variable' && counters[key]?.keeps?.state === 'on' ? key : [],
      ),
    ),
  ];
}

export function isBurning(space: Space, burners: readonly number[], state: number): boolean {
  return burners.some((key) => {
    const gauge = space.model.layout.variables.get(key);
    return gauge && space.codec.readGauge(space.wordsOf(state), gauge) > 0;
  });
}

/** A state on the route, with the facts that still have to change from there. */
interface Waypoint {
  readonly state: number;
  readonly facts: FixedFacts;
  readonly subgoals: readonly Subgoal[];
}

/** A route from the first of the roots to a state where the target `isMet`, or `null` if none was found. */
export function greedyRoute(
  context: SearchContext,
  space: Space,
  [root]: readonly Root[],
  target: Target,
  isMet: (state: number) => boolean,
): Edge[] | null {
  if (!root) return null;
  const route = openingOf(root);
  const passed = new Set<number>();
  const burners = burnersIn(context);

  function waypointAt(state: number): Waypoint | null {
    const game = space.stateOf(state);
    const subgoals = subgoalsFor(context, game, target);
    return subgoals && { state, facts: new FixedFacts(context.story, game), subgoals };
  }

  /** Extends the route to the nearest state that makes progress. */
  function advance(from: Waypoint): Waypoint | 'met' | null {
    const hopeless = new Set<number>();
    const found: { next: Waypoint | 'met' | null } = { next: null };
    const mayDrop = from.subgoals.some(({ part, direction }) =>
      direction > 0 ? part === 'lying' || part === 'inside' : part === 'carried',
    );
    for (const beam of BEAMS) {
      const counts = new Map<number, number>();
      const meet = (state: number): Verdict => {
        // A place has a beam for the states with a lamp burning, and another for those without.
        const [at, isLit] = [space.placeOf(state), isBurning(space, burners, state)];
        const spot = 2 * at + Number(isLit);
        // Until the last try, the player walks with the lamp off, and lights it only in the dark.
        const isNeeded =
          state === from.state || (counts.has(2 * at) && context.story.byId[at]?.dark);
        const isWasteful = isLit && !isNeeded && beam !== BEAMS.at(-1);
        if (isMet(state)) found.next = 'met';
        else if (!space.isPlaying(state) || hopeless.has(state) || isWasteful) return 'skip';
        else if (!passed.has(state) && isProgress(from, state)) {
          found.next = waypointAt(state);
          if (!found.next) hopeless.add(state);
        }
        if (found.next) return 'stop';
        if (hopeless.has(state)) return 'skip';
        const count = counts.get(spot) ?? 0;
        counts.set(spot, count + 1);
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
    const now = new FixedFacts(context.story, space.stateOf(state));
    return subgoals.some(({ part, key, vertex, holder, direction }) => {
      const [fact, where] = [part as Fact, vertex ?? holder];
      if (part === 'variable' && burners.includes(key)) return false;
      return (now.get(fact, key, where) - facts.get(fact, key, where)) * direction > 0;
    });
  }

  const [, start] = root;
  if (isMet(start)) return route;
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
      const share = query.open.size > 1 ? SHARE.greedyGoal : 1;
      const route = context.budget.attempt(share, () =>
        greedyRoute(context, space, query.roots, endingWithin(goal), isMet),
      );
      if (route) query.answer(goal, { kind: 'yes', route: () => route });
    }
    return { kind: 'finished' };
  },
};
