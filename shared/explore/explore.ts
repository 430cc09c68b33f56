import { endingsOf, vertexOf, type Story } from '../story/story';
import { Budget, DEFAULT_MAX_STATES } from './budget';
import { Endings } from './endings';
import type { Exploration, ExploreOptions, Reachable } from './exploration';
import { goalOf } from '../story/goal';
import { aimAt, study, World } from './search/world';
import { findTraps, type TrapSearch } from './traps/find-traps';

export { goalOf };
export { FIGHT_POLICY } from './play/fight-policy';

/** With the goal out of reach from the start, no move can put it so. */
const NO_TRAPS: TrapSearch = { traps: [], kinds: [], isComplete: true };

/** Which endings can be reached and how, and the moves that put the goal out of reach. */
export function explore(story: Story, options: ExploreOptions = {}): Exploration {
  const all = endingsOf(story);
  const goal = options.goal === undefined ? goalOf(story) : [options.goal];
  const aim = aimAt(goal);
  if (goal.length > 0 && !all.some(({ id }) => aim(id))) {
    throw new RangeError('The goal must be one of the endings.');
  }
  const budget = new Budget(options.maxStates ?? DEFAULT_MAX_STATES, options.onProgress);
  const world = new World(study(story), budget);

  const search = new Endings(world);
  search.decide();
  const endings = all.map(({ id, name }) => search.reportOn(id, name));
  const answers = new Set(all.flatMap(({ id }, at) => (aim(id) ? endings[at]?.reachable : [])));
  const goalReachable = (['yes', 'unknown'] as const).find((each: Reachable) => answers.has(each));

  const { traps, kinds, isComplete } = goalReachable ? findTraps(world, aim) : NO_TRAPS;
  return {
    endings,
    goal: goal.map((id) => vertexOf(story, id).name),
    goalReachable: goalReachable ?? 'no',
    traps,
    trapKinds: kinds,
    complete: isComplete && endings.every(({ reachable }) => reachable !== 'unknown'),
    states: budget.states,
  };
}
