import type { Move } from '../../game/moves';
import { theItem, theMonster } from '../../game/narration/names';
import { monsterAt, type GameState } from '../../game/state';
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

function deedOf(story: Story, misstep: Misstep): string {
  const { before, move, command, after, leftItem, isJustLeft } = misstep;
  const [here, there] = [before, after].map(({ at }) => vertexOf(story, at).name) as [
    string,
    string,
  ];
  if (move.type === 'drop') return `dropping ${theItem(story, move.item)} at ${here}`;
  if (leftItem !== null) {
    const thing = theItem(story, leftItem);
    if (isJustLeft) return `leaving ${thing} at ${here} and going on to ${there}`;
    return `dropping ${thing} on the way and then going from ${here} to ${there}`;
  }
  const monster = move.type === 'fight' ? monsterAt(story, before) : null;
  if (monster) return `this round against ${theMonster(monster)} at ${here}`;
  if (move.type === 'take') return `taking ${theItem(story, move.item)} at ${here}`;
  if (before.at !== after.at) return `going from ${here} to ${there} at this point`;
  return `${move.type === 'choose' ? 'choosing' : 'typing'} ${quoted(command)} at ${here}`;
}

export function explain(story: Story, misstep: Misstep): string {
  return `After ${deedOf(story, misstep)}, the goal can no longer be reached, but the game goes on.`;
}
