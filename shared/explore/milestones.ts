import type { Move } from '../game/moves';
import { monsterAt, type GameState } from '../game/state';
import { itemOf, vertexOf, type Story } from '../story/story';
import type { Milestone } from '../session/hints/advice';

/** What a move achieves, or `null` if it only gets the player from one place to another. */
export function milestoneOf(story: Story, before: GameState, move: Move): Milestone | null {
  const vertex = vertexOf(story, before.at).name;
  switch (move.type) {
    case 'take':
    case 'drop':
      return { kind: move.type, vertex, item: itemOf(story, move.item).name };
    case 'act':
      if (move.item === null) return { kind: 'act', vertex };
      return { kind: 'use', vertex, item: itemOf(story, move.item).name };
    case 'sweep':
      return { kind: 'sweep', vertex };
    case 'fight':
      return { kind: 'fight', vertex, monster: monsterAt(story, before)?.name ?? 'monster' };
    default:
      return null;
  }
}
