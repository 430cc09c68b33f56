import { keyOfMove, rowOf } from '../../game/commands';
import { vertexOf } from '../../story/story';
import { COST } from '../budget';
import type { Space } from '../space/space';

/** A name that moves share when an author would see them as the same mistake. */
export function groupOf(space: Space, from: number, step: number, to: number): string {
  const { budget, steps, story } = space.model;
  budget.spend(COST.edge);
  const [here, there] = [space.placeOf(from), space.placeOf(to)];
  if (here !== there) return `${here} to ${there}`;
  const { move } = steps.get(step);
  const { sort, isPlaceless } = rowOf(move);
  if (isPlaceless) return String(keyOfMove(move));
  if (sort !== 'action' || !('verb' in move)) return `${move.type} at ${here}`;
  const isLocal = vertexOf(story, here).actions.some(({ verb }) => verb === move.verb);
  return `${keyOfMove(move)} at ${isLocal ? here : 'any'}`;
}
