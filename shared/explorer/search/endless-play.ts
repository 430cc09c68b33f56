import { COST } from '../budget';
import { canWin } from '../decide';
import type { Space } from '../space/space';
import type { Goal, GoalMemory } from './goal-memory';
import type { SearchContext } from './search-context';

/** Every way for a game to be over, including death. */
const ANY_END: Goal = () => true;

interface OpenState {
  readonly state: number;
  readonly onward: number[];
  /** Its position among the open states, and the lowest such position that it leads back to. */
  readonly position: number;
  lowest: number;
}

/**
 * Tells a game that can drag on from one that only runs to its end. It drags on if, dropping
 * nothing, the player can go from place to place for ever, or get where no move ever ends the game.
 */
export class EndlessPlay {
  private readonly verdicts = new Map<number, boolean>();
  private readonly anyEnd: GoalMemory;

  constructor(
    private readonly context: SearchContext,
    space: Space,
  ) {
    this.anyEnd = context.memoryOf(space, ANY_END);
  }

  /** Tarjan's strongly connected components, which stops at the first that spans two places. */
  canPlayForEver(root: number): boolean {
    const known = this.verdicts.get(root);
    if (known !== undefined) return known;
    const { space } = this.anyEnd;
    const open: number[] = [];
    const positions = new Map<number, number>();
    const path: OpenState[] = [];
    const enter = (state: number): void => {
      space.model.budget.spend(COST.entry * 3);
      const onward: number[] = [];
      space.forEachEdge(state, (_step, to) => onward.push(to));
      // Changes of place are tried first, since a counter can keep one place busy for ever.
      const moves = (to: number): number => Number(space.placeOf(to) !== space.placeOf(state));
      onward.sort((a, b) => moves(a) - moves(b));
      positions.set(state, open.length);
      path.push({ state, onward, position: open.length, lowest: open.length });
      open.push(state);
    };
    const markEndless = (): true => {
      for (const state of open) this.verdicts.set(state, true);
      return true;
    };

    enter(root);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const to = visit.onward.at(-1);
      if (to === undefined) {
        path.pop();
        if (visit.lowest < visit.position) {
          const parent = path.at(-1);
          if (parent) parent.lowest = Math.min(parent.lowest, visit.lowest);
        } else if (canWin(this.context, this.anyEnd, visit.state)) {
          for (const state of open.splice(visit.position)) this.verdicts.set(state, false);
        } else return markEndless();
        continue;
      }
      const verdict = this.verdicts.get(to);
      const position = positions.get(to);
      if (verdict) return markEndless();
      if (verdict === undefined && position === undefined) enter(to);
      else {
        visit.onward.pop();
        if (verdict === false || position === undefined) continue;
        // An open state is in the same component as the one being visited.
        if (space.placeOf(to) !== space.placeOf(visit.state)) return markEndless();
        visit.lowest = Math.min(visit.lowest, position);
      }
    }
    return false;
  }
}
