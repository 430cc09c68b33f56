import { isRound } from '../../engine/game/move-access';
import { itemsAt, monsterAt, type GameState } from '../../engine/game/state';
import { COST } from '../budget';
import { canWin } from '../decide';
import { LIMIT } from '../effort';
import type { Goal } from '../search/goal-memory';
import { BreadthFirstSearch } from '../search/breadth-first-search';
import type { SearchContext } from '../search/search-context';
import type { Plan } from '../space/model';

export const FIGHT_POLICY =
  'go to the ending if no monster is in the way; else pick up unguarded potions, fight the ' +
  'weakest monster first, and drink when the next blow could kill';

interface PolicyTask {
  /** The task with the lowest rank is done first. */
  readonly rank: readonly [number, number];
  readonly index: number;
  readonly fight: number | null;
  readonly to: number;
}

/**
 * The route of a player who follows `FIGHT_POLICY` and never spoils the game. It is the same for
 * all dice, since they decide only how long each fight takes and whether the hero lives.
 */
export function policyPlan(context: SearchContext, from: GameState, goal: Goal): Plan | null {
  const { story, layout, steps, budget } = context;
  const space = context.space('unharmed');
  const memory = context.memoryOf(space, goal);
  let state = space.idOf(from);
  if (!canWin(context, memory, state)) return null;

  const hasPotion = (at: number): boolean =>
    at < story.byId.length && itemsAt(story, from, at).some((i) => i === story.potion);
  const potions = new Set([...layout.piles.keys()].filter(hasPotion));
  const route: number[] = [];
  // Play goes on from an ending that offers to play again.
  const isThere = (id: number): boolean => space.endingOf(id) >= 0 && goal(space.endingOf(id));

  function tasksIn(search: BreadthFirstSearch): PolicyTask[] {
    const tasks: PolicyTask[] = [];
    for (let index = 0; index < search.length; index++) {
      const state = search.stateAt(index);
      const at = space.placeOf(state);
      budget.spend(COST.glance);
      if (!space.isPlaying(state) || isThere(state)) {
        if (memory.known(state)) return [{ rank: [0, 0], index, fight: null, to: state }];
        continue;
      }
      const monster = layout.beaten.has(at) ? monsterAt(story, space.stateOf(state)) : null;
      if (monster) {
        space.forEachEdge(state, (fight, to) => {
          const rank = [monster.level, monster.hp] as const;
          if (steps.get(fight).beatsMonster) tasks.push({ rank, index, fight, to });
        });
      } else if (potions.has(at)) tasks.push({ rank: [-1, 0], index, fight: null, to: state });
    }
    return tasks.sort((a, b) => a.rank[0] - b.rank[0] || a.rank[1] - b.rank[1]);
  }

  while (space.isPlaying(state) && !isThere(state)) {
    const search = new BreadthFirstSearch(space);
    search.run(state, {
      drops: 'blocking',
      limit: LIMIT.policyLookahead,
      meet: () => 'expand',
      allows: (step) => !isRound(story, steps.get(step).move),
    });
    const task = tasksIn(search).find(({ to }) => canWin(context, memory, to));
    if (!task) break;
    for (const step of search.stepsTo(task.index)) route.push(step);
    if (task.fight === null) potions.delete(space.placeOf(task.to));
    else route.push(task.fight);
    state = task.to;
  }
  return context.planOf([...route, ...memory.stepsFrom(state)]);
}
