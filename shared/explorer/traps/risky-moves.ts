import { GameFacts, isAtHand } from '../../engine/game/conditions';
import { theItem } from '../../engine/game/narration/names';
import { evaluate } from '../../story/rules/meaning';
import { itemOf } from '../../story/story';
import { addTo } from '../../util/add-to';
import { canWin } from '../decide';
import { SHARE } from '../effort';
import { nameOfPlace, nameOfRule } from '../explain/phrases';
import { RiskyMoveFinder, type RiskyMove } from '../risk/find-risky-moves';
import { GreedySearch } from '../strategies/greedy-search';
import type { Goal } from '../search/goal-memory';
import type { SearchContext } from '../search/search-context';
import { NO_STEP } from '../space/model';
import type { Space } from '../space/space';

export const journeyGroup = (from: number, to: number): string => `${from} to ${to}`;
export const itemGroup = (item: number): string => `item ${item}`;

function hazardsIn(context: SearchContext): readonly RiskyMove[] | null {
  const { story, relevance, budget } = context;
  if (story.hero || !context.hasPuzzles) return null;
  return budget.attempt(SHARE.riskyMoves, () =>
    new RiskyMoveFinder(context.reachableAtStart, relevance, budget).find(),
  );
}

/** The moves that may be traps, so that the search for traps can leave out all others. */
export class RiskyMoves {
  private readonly byPlace = new Map<number, (number | null)[]>();

  /** With `null` for its hazards, any move may be one. */
  constructor(
    private readonly context: SearchContext,
    private readonly hazards = hazardsIn(context),
  ) {
    for (const { at, item } of hazards ?? []) addTo(this.byPlace, at, item);
  }

  /** Those of going one way for good come first, since they are the likeliest to be traps. */
  inBatches(): RiskyMoves[] {
    const { context, hazards } = this;
    if (!hazards) return [this];
    const isOneWay = ({ at, to, item }: RiskyMove): boolean => to !== at && item === null;
    const batches = [hazards.filter(isOneWay), hazards.filter((each) => !isOneWay(each))];
    return batches
      .filter(({ length }) => length > 0)
      .map((batch) => new RiskyMoves(context, batch));
  }

  get areNone(): boolean {
    return this.hazards?.length === 0;
  }

  /** Whether a trap may spring at a vertex: at all, with that item dropped, or with `null` for none. */
  areAt(at: number, item?: number | null): boolean {
    if (!this.hazards) return true;
    const items = this.byPlace.get(at);
    return !!items && (item === undefined || items.includes(null) || items.includes(item));
  }

  /** In words, a move that is not shown to be a trap. With `null`, no further search can find a new one. */
  firstUnshown(isShown: (group: string, isIntended: boolean) => boolean): string | null {
    const { story, relevance } = this.context;
    if (!this.hazards) return 'some of its moves';
    const droppable = [...relevance.items].filter((item) => itemOf(story, item).isDroppable);
    for (const { rule: way, at, to, item, isIntended } of this.hazards) {
      const move = way
        ? nameOfRule(story, way)
        : `taking or dropping things at ${nameOfPlace(story, at)}`;
      const isTrap = to !== null && to !== at && isShown(journeyGroup(at, to), isIntended);
      if (item === null && !isTrap) return move;
      const left = (item === null ? droppable : [item]).find(
        (each) => !isShown(itemGroup(each), isIntended),
      );
      if (left !== undefined) return way ? `${move} after dropping ${theItem(story, left)}` : move;
    }
    return null;
  }

  /** Adds the states of a winning game, and of one that goes straight to each hazard. */
  gatherSample(space: Space, goal: Goal, sample: Set<number>): void {
    const { context } = this;
    const [[, root] = [0, 0]] = context.startsOf(space);
    const memory = context.memoryOf(space, goal);
    if (!canWin(context, memory, root)) return;
    let state = root;
    sample.add(root);
    for (const step of memory.stepsFrom(root)) sample.add((state = space.follow(state, step)));

    for (const hazard of this.hazards ?? []) {
      const { at, condition, things } = hazard;
      const isMet = (id: number): boolean => {
        if (!space.isPlaying(id) || space.placeOf(id) !== at) return false;
        const facts = new GameFacts(context.story, space.stateOf(id));
        const isAllowed = condition === null || evaluate(condition, facts);
        return isAllowed && things.every((item) => isAtHand(context.story, facts.state, item));
      };
      const errands = new GreedySearch(context, space, {
        isMet,
        within: (horizon) => (horizon.allows(hazard) ? hazard : null),
      });
      const route = context.budget.attempt(SHARE.routeToRiskyMove, () =>
        errands.routeFrom([[NO_STEP, root]]),
      );
      for (const [, , to] of route ?? []) sample.add(to);
    }
  }
}
