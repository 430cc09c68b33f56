import { GameFacts } from '../../engine/game/conditions';
import type { GameState } from '../../engine/game/state';
import { UNKNOWN } from '../../story/rules/meaning';
import type { Spans } from '../../story/rules/operators';
import { addTo } from '../../util/add-to';
import { remembered } from '../../util/text/remembered';
import { COST } from '../budget';
import type { RelaxedReachability } from '../relaxation/relaxed-reachability';
import { ANYWHERE, isAllowedIn, type Precondition } from '../analysis/rule-index';
import { BreadthFirstSearch, type Root, type Verdict } from '../search/breadth-first-search';
import type { Space } from '../space/space';

/** What is true in the games that go on from some state, as found by a full search or by the relaxation. */
export interface ReachableFacts {
  readonly places: readonly number[];
  /** What each fact can be while the player is at one of the places, or `ANYWHERE`. */
  readonly spansAt: (at: number) => Spans;
  /** Whether a precondition can be met at this place. Its own `at` is ignored. */
  readonly allowsAt: (at: number, precondition: Precondition) => boolean;
  readonly relaxed?: RelaxedReachability;
}

export function relaxedFacts(relaxed: RelaxedReachability): ReachableFacts {
  return {
    places: [...relaxed.places.keys()],
    spansAt: () => relaxed.spans,
    allowsAt: (at, precondition) => relaxed.allows({ ...precondition, at }),
    relaxed,
  };
}

/** Searches every state that follows, so the numbers are exact. */
export function searchedFacts(space: Space, from: number | readonly Root[]): ReachableFacts {
  const { story, budget } = space.model;
  const ids = new Map<number, number[]>();
  const meet = (state: number): Verdict => {
    if (!space.isPlaying(state)) return 'skip';
    addTo(ids, space.placeOf(state), state);
    return 'expand';
  };
  new BreadthFirstSearch(space).run(from, { drops: 'blocking', meet });
  const idsAt = (at: number): number[] =>
    at === ANYWHERE ? [...ids.values()].flat() : (ids.get(at) ?? []);
  const unpack = remembered((at: number) => idsAt(at).map((id) => space.stateOf(id)));
  const statesAt = (at: number): GameState[] => {
    const states = unpack(at);
    budget.spend(COST.edge * states.length);
    return states;
  };
  return {
    places: [...ids.keys()],
    spansAt:
      (at) =>
      (...fact) => {
        const values = statesAt(at).map((state) => new GameFacts(story, state).get(...fact));
        // A story that ends before the first move has no state to learn from.
        if (values.length === 0) return UNKNOWN;
        return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
      },
    allowsAt: (at, needs) => statesAt(at).some((state) => isAllowedIn(story, state, needs)),
  };
}
