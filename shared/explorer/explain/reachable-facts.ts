import { GameFacts, holds, isAtHand } from '../../engine/game/conditions';
import type { GameState } from '../../engine/game/state';
import type { Spans } from '../../story/rules/operators';
import { addTo } from '../../util/add-to';
import { COST } from '../budget';
import type { RelaxedReachability } from '../relaxation/relaxed-reachability';
import type { Precondition } from '../analysis/rule-index';
import { BreadthFirstSearch, type Root } from '../search/breadth-first-search';
import type { Space } from '../space/space';

/** What is known of all the games that go on from some point. */
export interface ReachableFacts {
  readonly places: readonly number[];
  /** What each fact can be while the player is at one of the places. */
  readonly spansAt: (at: number) => Spans;
  /** Whether it can be met there, wherever it is meant to be. */
  readonly allowsAt: (at: number, occasion: Precondition) => boolean;
  readonly horizon?: RelaxedReachability;
}

export function relaxedFacts(horizon: RelaxedReachability): ReachableFacts {
  return {
    places: [...horizon.places.keys()],
    spansAt: () => horizon.spans,
    allowsAt: (at, occasion) => horizon.allows({ ...occasion, at }),
    horizon,
  };
}

/** Meets every state, so its numbers are exact. */
export function searchedFacts(space: Space, from: number | readonly Root[]): ReachableFacts {
  const { story, budget } = space.model;
  const walk = new BreadthFirstSearch(space);
  walk.run(from, {
    drops: 'blocking',
    meet: (state) => (space.isPlaying(state) ? 'expand' : 'skip'),
  });
  const ids = new Map<number, number[]>();
  for (let index = 0; index < walk.length; index++) {
    addTo(ids, space.placeOf(walk.stateAt(index)), walk.stateAt(index));
  }
  const unpacked = new Map<number, GameState[]>();
  const statesAt = (at: number): GameState[] => {
    const states = unpacked.get(at) ?? (ids.get(at) ?? []).map((id) => space.stateOf(id));
    unpacked.set(at, states);
    budget.spend(COST.edge * states.length);
    return states;
  };
  return {
    places: [...ids.keys()],
    spansAt:
      (at) =>
      (...fact) => {
        const values = statesAt(at).map((state) => new GameFacts(story, state).get(...fact));
        return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
      },
    allowsAt: (at, { condition, things }) =>
      statesAt(at).some(
        (state) =>
          holds(story, state, condition) && things.every((item) => isAtHand(story, state, item)),
      ),
  };
}
