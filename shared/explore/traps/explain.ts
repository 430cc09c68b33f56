import { rowOf, type Move } from '../../game/commands';
import { theItem } from '../../game/narration/names';
import type { GameState } from '../../game/state';
import { vertexOf, type Story } from '../../story/story';
import { quoted } from '../../text/prose';

/** The trapping move of a real game. */
export interface Misstep {
  readonly before: GameState;
  readonly move: Move;
  readonly command: string;
  readonly after: GameState;
  readonly leftItem: number | null;
  /** Whether the item was dropped in the turn before. */
  readonly isJustLeft: boolean;
}

function describeMisstep(story: Story, misstep: Misstep): string {
  const { before, move, command, after, leftItem, isJustLeft } = misstep;
  const [here, there] = [before, after].map(({ at }) => vertexOf(story, at).name) as [
    string,
    string,
  ];
  const { sort, blame } = rowOf(move);
  if (leftItem !== null && sort !== 'dropping') {
    const thing = theItem(story, leftItem);
    if (isJustLeft) return `leaving ${thing} at ${here} and going on to ${there}`;
    return `dropping ${thing} on the way and then going from ${here} to ${there}`;
  }
  const blamed = blame?.(story, before, move);
  if (blamed) return `${blamed} at ${here}`;
  if (before.at !== after.at) return `going from ${here} to ${there} at this point`;
  return `${'link' in move ? 'choosing' : 'typing'} ${quoted(command)} at ${here}`;
}

export function explain(story: Story, misstep: Misstep): string {
  return `After ${describeMisstep(story, misstep)}, the goal can no longer be reached, but the game goes on.`;
}
