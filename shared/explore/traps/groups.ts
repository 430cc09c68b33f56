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
  if (move.type === 'take') return `take ${move.item}`;
  if (move.type === 'drink') return 'drink';
  if (move.type !== 'act') return `${move.type} at ${here}`;
  const isLocal = vertexOf(story, here).actions.some(({ verb }) => verb === move.verb);
  return `${move.verb} ${String(move.item)} at ${isLocal ? here : 'any'}`;
}
