import { rowOf, type Move } from '../../engine/game/commands';
import { theItem } from '../../engine/game/narration/names';
import type { GameState } from '../../engine/game/state';
import { ONWARD } from '../../story/labels';
import type { Story } from '../../story/story';
import { listOf, quoted, someOf } from '../../util/text/prose';
import { addTo } from '../../util/add-to';
import { nameOfPlace } from '../explain/phrases';
import type { Trap } from '../exploration';

/** The trapping move of a real game. */
export interface TrappingMove {
  readonly before: GameState;
  readonly move: Move;
  /** What was typed, or the label of what was chosen. */
  readonly words: string;
  readonly after: GameState;
  readonly leftItem: number | null;
  /** Whether the item was dropped in the turn before. */
  readonly isJustLeft: boolean;
}

/** A trap, with its move in words and the name of its cause, if that is known. */
export interface ProvenTrap {
  readonly trap: Trap;
  readonly moveInWords: string;
  readonly cause: string | null;
}

const MOST_OTHERS_NAMED = 3;

export function describeTrappingMove(story: Story, trapping: TrappingMove): string {
  const { before, move, words, after, leftItem, isJustLeft } = trapping;
  const [here, there] = [nameOfPlace(story, before.at), nameOfPlace(story, after.at)];
  const { sort, blame } = rowOf(move);
  if (leftItem !== null && sort !== 'dropping') {
    const thing = theItem(story, leftItem);
    if (isJustLeft) return `leaving ${thing} at ${here} and going on to ${there}`;
    return `dropping ${thing} on the way and then going from ${here} to ${there}`;
  }
  const blamed = blame?.(story, before, move);
  if (blamed) return `${blamed} at ${here}`;
  if ('link' in move && (words !== ONWARD || before.at === after.at))
    return `choosing ${quoted(words)} at ${here}`;
  const isJourney = sort !== 'action' && before.at !== after.at;
  return isJourney ? `going from ${here} to ${there}` : `typing ${quoted(words)} at ${here}`;
}

/** One entry for each cause, which names the other moves that have it. */
export function mergeByCause(found: readonly ProvenTrap[]): Trap[] {
  const byCause = new Map<string | number, ProvenTrap[]>();
  for (const [index, proven] of found.entries()) {
    const { cause, trap } = proven;
    addTo(byCause, cause === null ? index : [cause, trap.kind, trap.intended].join(), proven);
  }
  return [...byCause.values()].flatMap(([first, ...rest]) => {
    if (!first || rest.length === 0) return first?.trap ?? [];
    const moves = rest.map(({ moveInWords }) => moveInWords);
    const named = someOf(moves, MOST_OTHERS_NAMED, (count) => `${count} more`);
    const why = `${first.trap.why} The same goes for ${listOf(named, 'and')}.`;
    return { ...first.trap, why, others: rest.map(({ trap }) => trap) };
  });
}
