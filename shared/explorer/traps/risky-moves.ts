import { theItem } from '../../engine/game/narration/names';
import { itemOf } from '../../story/story';
import { addTo } from '../../util/add-to';
import { isAllowedIn } from '../analysis/rule-index';
import { canWin } from '../decide';
import { SHARE } from '../effort';
import { nameOfPlace, nameOfRule } from '../explain/phrases';
import type { Target } from '../relaxation/relaxed-plan';
import { RiskyMoveFinder, type RiskyMove } from '../risk/find-risky-moves';
import { greedyRoute } from '../strategies/greedy-search';
import type { Goal } from '../search/goal-memory';
import type { SearchContext } from '../search/search-context';
import { NO_STEP } from '../space/model';
import type { Space } from '../space/space';

export const journeyGroup = (from: number, to: number): string => `${from} to ${to}`;
export const itemGroup = (item: number): string => `item ${item}`;

function riskyMovesIn(context: SearchContext): readonly RiskyMove[] | null {
  const { story, relevance, budget } = context;
  if (story.hero || relevance.isTimed || !context.hasPuzzles) return null;
  return budget.attempt(SHARE.riskyMoves, () =>
    new RiskyMoveFinder(context.reachableAtStart, relevance, budget).find(),
  );
}

/** The moves that may be traps, so that the search for traps can leave out all others. */
export class RiskyMoves {
  private readonly byPlace = new Map<number, (number | null)[]>();

  /** If `moves` is `null`, nothing was proved harmless, so any move may be a trap. */
  constructor(
    private readonly context: SearchContext,
    private readonly moves = riskyMovesIn(context),
  ) {
    for (const { at, item } of moves ?? []) addTo(this.byPlace, at, item);
  }

  /** Splits the moves so that one-way journeys, the likeliest traps, come first. */
  inBatches(): RiskyMoves[] {
    const { context, moves } = this;
    if (!moves) return [this];
    const isOneWay = ({ at, to, item }: RiskyMove): boolean => to !== at && item === null;
    const batches = [moves.filter(isOneWay), moves.filter((each) => !isOneWay(each))];
    return batches.flatMap((batch) => (batch.length > 0 ? new RiskyMoves(context, batch) : []));
  }

  get areNone(): boolean {
    return this.moves?.length === 0;
  }

  /** Whether a vertex has a risky move. `item` asks only about that item being dropped, or `null` about none. */
  areAt(at: number, item?: number | null): boolean {
    if (!this.moves) return true;
    const items = this.byPlace.get(at);
    return !!items && (item === undefined || items.includes(null) || items.includes(item));
  }

  /** Names a risky move that is not yet a proven trap. `null` means that no new trap can be found. */
  firstUnshown(isShown: (group: string, isIntended: boolean) => boolean): string | null {
    const { story, relevance } = this.context;
    if (!this.moves) return 'some of its moves';
    const droppable = [...relevance.items].filter((item) => itemOf(story, item).isDroppable);
    for (const { rule, at, to, item, isIntended } of this.moves) {
      const move = rule
        ? nameOfRule(story, rule)
        : `taking or dropping things at ${nameOfPlace(story, at)}`;
      const isTrap = to !== null && to !== at && isShown(journeyGroup(at, to), isIntended);
      if (item === null && !isTrap) return move;
      const left = (item === null ? droppable : [item]).find(
        (each) => !isShown(itemGroup(each), isIntended),
      );
      if (left !== undefined) return rule ? `${move} after dropping ${theItem(story, left)}` : move;
    }
    return null;
  }

  /** Adds the states of a winning game, and of one that goes straight to each risky move. */
  gatherSample(space: Space, goal: Goal, sample: Set<number>): void {
    const { context } = this;
    const [[, root] = [0, 0]] = context.startsOf(space);
    const memory = context.memoryOf(space, goal);
    if (!canWin(context, memory, root)) return;
    let state = root;
    sample.add(root);
    for (const step of memory.stepsFrom(root)) sample.add((state = space.follow(state, step)));

    for (const risky of this.moves ?? []) {
      const isMet = (id: number): boolean =>
        space.isPlaying(id) &&
        space.placeOf(id) === risky.at &&
        isAllowedIn(context.story, space.stateOf(id), risky);
      const target: Target = (reachable) => (reachable.allows(risky) ? risky : null);
      const route = context.budget.attempt(SHARE.routeToRiskyMove, () =>
        greedyRoute(context, space, [[NO_STEP, root]], target, isMet),
      );
      for (const [, , to] of route ?? []) sample.add(to);
    }
  }
}
