import { GameFacts } from '../../engine/game/conditions';
import type { Fact } from '../../story/rules/access';
import { NONE } from '../../story/story';
import { COST } from '../budget';
import type { RelaxedReachability } from '../relaxation/relaxed-reachability';
import { RelaxedPlanner, type Subgoal } from '../relaxation/relaxed-plan';
import type { Precondition, RuleIndex } from '../analysis/rule-index';
import type { Space } from '../space/space';
import { BreadthFirstSearch, type Verdict } from '../search/breadth-first-search';

/** How many states at each place a search for the next errand may go on from. Each is tried in turn. */
const BEAMS = [1, 8, 64];
/** After this many errands that leave no less to do, they are going round in circles. */
const PATIENCE = 200;

export type Edge = readonly [from: number, step: number, to: number];

export interface Destination {
  readonly isMet: (state: number) => boolean;
  /** What to head for, or `null` if all of it lies beyond the horizon. */
  readonly within: (horizon: RelaxedReachability) => Precondition | null;
}

/** The nearest of the endings that are aimed at. */
export function endingWithin(aim: (ending: number) => boolean): Destination['within'] {
  return ({ endings }) => {
    for (const [at, way] of endings) {
      if (aim(at)) return way ?? { at, condition: null, things: NONE };
    }
    return null;
  };
}

interface Bearing {
  readonly state: number;
  readonly facts: GameFacts;
  readonly wants: readonly Subgoal[];
}

/**
 * Plays as a person would: it does the nearest thing that is still wanted, unless that puts the
 * destination beyond the horizon. It tries one order only, so to fail proves nothing.
 */
export class GreedySearch {
  private readonly done = new Set<number>();

  constructor(
    private readonly space: Space,
    private readonly ways: RuleIndex,
    private readonly destination: Destination,
  ) {}

  routeFrom(root: number): Edge[] | null {
    const route: Edge[] = [];
    if (this.destination.isMet(root)) return route;
    let bearing = this.space.isPlaying(root) ? this.bearingOf(root) : null;
    for (let idle = 0, fewest = Infinity; bearing && idle < PATIENCE; idle++) {
      if (bearing.wants.length < fewest) [idle, fewest] = [0, bearing.wants.length];
      this.done.add(bearing.state);
      const next = this.runOne(bearing, route);
      if (next === 'met') return route;
      bearing = next;
    }
    return null;
  }

  private bearingOf(state: number): Bearing | null {
    const prospect = new RelaxedPlanner(
      this.ways,
      this.space.model.budget,
      this.space.stateOf(state),
    );
    const goal = this.destination.within(prospect.reachable);
    return goal && { state, facts: prospect.reachable.now, wants: prospect.subgoalsFor(goal) };
  }

  private runOne(from: Bearing, route: Edge[]): Bearing | 'met' | null {
    const { space } = this;
    const hopeless = new Set<number>();
    const found: { next: Bearing | 'met' | null } = { next: null };
    const mayDrop = from.wants.some(
      ({ part, direction }) => part === (direction > 0 ? 'lying' : 'carried'),
    );
    for (const beam of BEAMS) {
      const crowds = new Map<number, number>();
      const meet = (state: number): Verdict => {
        if (this.destination.isMet(state)) found.next = 'met';
        else if (!space.isPlaying(state) || hopeless.has(state)) return 'skip';
        else if (!this.done.has(state) && this.isProgress(from, state)) {
          found.next = this.bearingOf(state);
          if (!found.next) hopeless.add(state);
        }
        if (found.next) return 'stop';
        if (hopeless.has(state)) return 'skip';
        const crowd = crowds.get(space.placeOf(state)) ?? 0;
        crowds.set(space.placeOf(state), crowd + 1);
        return crowd < beam ? 'expand' : 'skip';
      };
      const walk = new BreadthFirstSearch(space);
      const drops = mayDrop || beam === BEAMS.at(-1) ? 'blocking' : 'none';
      if (walk.run(from.state, { drops, meet }) !== 'stopped') continue;
      const legs: Edge[] = [];
      walk.retrace(walk.length - 1, (...leg) => legs.push(leg));
      for (const leg of legs.reverse()) route.push(leg);
      break;
    }
    return found.next;
  }

  private isProgress({ state: origin, facts, wants }: Bearing, state: number): boolean {
    const { space } = this;
    if (space.differOnlyInPlace(origin, state)) return false;
    space.model.budget.spend(COST.glance * wants.length);
    const now = new GameFacts(this.ways.story, space.stateOf(state));
    return wants.some(({ part, key, vertex, direction }) => {
      const fact = part as Fact;
      return (now.get(fact, key, vertex) - facts.get(fact, key, vertex)) * direction > 0;
    });
  }
}
