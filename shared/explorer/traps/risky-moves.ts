import { keyOfMove, rowOf, type Move } from '../../engine/game/commands';
import { theItem } from '../../engine/game/narration/names';
import { mayFall } from '../../story/rules/access';
import { itemOf, vertexOf, type Story } from '../../story/story';
import { addTo } from '../../util/add-to';
import { isAllowedIn } from '../analysis/rule-index';
import { canWin } from '../decide';
import { SHARE } from '../effort';
import { nameOfPlace, nameOfRule } from '../explain/phrases';
import type { Target } from '../relaxation/relaxed-plan';
import { RiskyMoveFinder } from '../risk/find-risky-moves';
import { movesOf, type RiskyMove } from '../risk/risky-move';
import { greedyRoute } from '../strategies/greedy-search';
import type { Edge } from '../search/breadth-first-search';
import type { Goal } from '../search/goal-memory';
import type { SearchContext } from '../search/search-context';
import { NO_STEP } from '../space/model';
import type { Space } from '../space/space';

export const journeyGroup = (from: number, to: number): string => `${from} to ${to}`;
export const itemGroup = (item: number): string => `item ${item}`;

/** The group of a move that leaves the player at the same vertex. */
export function groupInPlace(story: Story, here: number, move: Move): string {
  const { sort, isPlaceless } = rowOf(move);
  if (isPlaceless) return String(keyOfMove(move));
  if (sort === 'plain') return `${keyOfMove(move)} at ${here}`;
  if (sort !== 'action' || !('verb' in move)) return `${move.type} at ${here}`;
  const isLocal = vertexOf(story, here).actions.some(({ verb }) => verb === move.verb);
  return `${keyOfMove(move)} at ${isLocal ? here : 'any'}`;
}

/** Says whether a group of traps has been proved. */
type IsProven = (group: string, isIntended: boolean) => boolean;

/** Whether a risky move, made with nothing dropped, belongs to a group of traps that has been proved. */
export function isProvenTrap(story: Story, risky: RiskyMove, isShown: IsProven): boolean {
  const { at, to, isIntended } = risky;
  if (to !== at) return to !== null && isShown(journeyGroup(at, to), isIntended);
  return movesOf(story, risky).some((move) => isShown(groupInPlace(story, at, move), isIntended));
}

/** A route from a state to one where the risky move can be made, if greedy search finds one. */
export function routeToMove(
  context: SearchContext,
  space: Space,
  from: number,
  risky: RiskyMove,
): Edge[] | null {
  const isMet = (id: number): boolean =>
    space.isPlaying(id) &&
    space.placeOf(id) === risky.at &&
    isAllowedIn(context.story, space.stateOf(id), risky);
  const target: Target = (reachable) => (reachable.allows(risky) ? risky : null);
  return context.budget.attempt(SHARE.routeToRiskyMove, () =>
    greedyRoute(context, space, [[NO_STEP, from]], target, isMet),
  );
}

function riskyMovesIn(context: SearchContext, goal: Goal): readonly RiskyMove[] | null {
  const { story, relevance, budget } = context;
  if (story.hero || !context.hasPuzzles) return null;
  return budget.attempt(SHARE.riskyMoves, () =>
    new RiskyMoveFinder(context.reachableAtStart, relevance, budget, goal).find(),
  );
}

/** The moves that may be traps, so that the search for traps can leave out all others. */
export class RiskyMoves {
  private readonly byPlace = new Map<number, RiskyMove[]>();

  /**
   * If `moves` is `null`, nothing was proved harmless, so any move may be a trap. That is also so where
   * time matters, and `moves` are then only the first suspects.
   */
  constructor(
    private readonly context: SearchContext,
    private readonly goal: Goal,
    private readonly moves = riskyMovesIn(context, goal),
    private readonly isAnyMove = context.relevance.isTimed,
  ) {
    for (const move of moves ?? []) addTo(this.byPlace, move.at, move);
  }

  /** Splits the moves so that one-way journeys, the likeliest traps, come first. */
  inBatches(): RiskyMoves[] {
    const { context, goal, moves } = this;
    if (!moves) return [this];
    const isOneWay = ({ at, to, item }: RiskyMove): boolean => to !== at && item === null;
    // While a lamp burns, every use of it looks risky. Those moves would crowd out the story's own.
    const isSuspect = ({ rule }: RiskyMove): boolean => !this.isAnyMove || !!rule?.actions;
    const batches = [
      moves.filter(isOneWay),
      moves.filter((each) => !isOneWay(each) && isSuspect(each)),
    ];
    return batches.flatMap((batch) =>
      batch.length > 0 ? new RiskyMoves(context, goal, batch, false) : [],
    );
  }

  /** The moves that use something up, one for each rule. */
  spending(): RiskyMove[] {
    const spends = ({ rule, item }: RiskyMove): unknown =>
      item === null && rule?.writes.some(mayFall);
    const moves = (this.moves ?? []).filter(spends).reverse();
    return [...new Map(moves.map((move) => [move.rule, move])).values()].reverse();
  }

  get areNone(): boolean {
    return this.moves?.length === 0 && !this.isAnyMove;
  }

  /** Whether a vertex has a risky move. `item` asks only about that item being dropped, or `null` about none. */
  areAt(at: number, item?: number | null): boolean {
    if (!this.moves || this.isAnyMove) return true;
    const fits = (move: RiskyMove): boolean =>
      item === undefined || [null, item].includes(move.item);
    return this.byPlace.get(at)?.some(fits) ?? false;
  }

  /** Whether a move is the usual way to make one of the risky moves at a vertex. */
  include(at: number, move: Move): boolean {
    const isMade = (risky: RiskyMove): boolean =>
      risky.rule
        ? movesOf(this.context.story, risky).map(keyOfMove).includes(keyOfMove(move))
        : move.type === 'take';
    return !this.moves || (this.byPlace.get(at)?.some(isMade) ?? false);
  }

  /** Names a risky move that is not yet a proven trap. `null` means that no new trap can be found. */
  firstUnshown(isShown: IsProven): string | null {
    const { story, relevance } = this.context;
    if (!this.moves || this.isAnyMove) return 'some of its moves';
    const droppable = [...relevance.items].filter((item) => itemOf(story, item).isDroppable);
    for (const risky of this.moves) {
      const { rule, at, to, item, isIntended } = risky;
      const move = rule
        ? nameOfRule(story, rule)
        : `taking or dropping things at ${nameOfPlace(story, at)}`;
      if (item === null && !isProvenTrap(story, risky, isShown)) return move;
      // After a drop, only the moves that go somewhere are looked at for traps.
      if (to === at) continue;
      const left = (item === null ? droppable : [item]).find(
        (each) => !isShown(itemGroup(each), isIntended),
      );
      if (left !== undefined) return rule ? `${move} after dropping ${theItem(story, left)}` : move;
    }
    return null;
  }

  /** Adds the states of a winning game, and of one that goes straight to each risky move. */
  gatherSample(space: Space, sample: Set<number>): void {
    const { context, goal } = this;
    const [[, root] = [0, 0]] = context.startsOf(space);
    const memory = context.memoryOf(space, goal);
    if (!canWin(context, memory, root)) return;
    let state = root;
    sample.add(root);
    for (const step of memory.stepsFrom(root)) sample.add((state = space.follow(state, step)));

    for (const risky of this.moves ?? []) {
      for (const [, , to] of routeToMove(context, space, root, risky) ?? []) sample.add(to);
    }
  }
}
