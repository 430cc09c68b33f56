import { rowOf } from '../../engine/game/commands';
import { theItem } from '../../engine/game/narration/names';
import { ONWARD } from '../../story/labels';
import type { Story } from '../../story/story';
import { quoted } from '../../util/text/prose';
import { addTo } from '../../util/add-to';
import { nameOfPlace, shortList } from '../explain/phrases';
import type { Trap } from '../exploration';
import type { TrialGame } from '../replay/trial-game';

/** A trap, with its move in words and the name of its cause, if that is known. */
export interface ProvenTrap {
  readonly trap: Trap;
  readonly moveInWords: string;
  readonly cause: string | null;
}

/** Describes the last move of a game. `words` are what was typed for it, or the label that was chosen. */
export function describeTrappingMove(
  story: Story,
  { beforeLast: before, last: after, moves }: TrialGame,
  words: string,
  leftItem: number | null,
): string {
  const [move, previous] = [moves.at(-1), moves.at(-2)];
  if (!move) throw new RangeError('A trap needs a move.');
  const [here, there] = [nameOfPlace(story, before.at), nameOfPlace(story, after.at)];
  const { sort, blame } = rowOf(move);
  if (leftItem !== null && sort !== 'dropping') {
    const thing = theItem(story, leftItem);
    const isJustLeft = previous && rowOf(previous).sort === 'dropping';
    const how = isJustLeft && rowOf(previous).blame?.(story, before, previous);
    if (before.at === after.at || move.type === 'wait')
      return `${how || `dropping ${thing} on the way`} and then typing ${quoted(words)} at ${here}`;
    if (isJustLeft) return `leaving ${thing} at ${here} and going on to ${there}`;
    return `dropping ${thing} on the way and then going from ${here} to ${there}`;
  }
  const blamed = blame?.(story, before, move);
  if (blamed) return `${blamed} at ${here}`;
  if ('link' in move && (words !== ONWARD || before.at === after.at))
    return `choosing ${quoted(words)} at ${here}`;
  const isJourney = sort !== 'action' && move.type !== 'wait' && before.at !== after.at;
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
    const why = `${first.trap.why} The same goes for ${shortList(moves, 'and')}.`;
    return { ...first.trap, why, others: rest.map(({ trap }) => trap) };
  });
}
