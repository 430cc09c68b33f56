import type { Cell } from '../../play/map/chart';
import { PlaceCells } from '../../play/map/layout/place-cells';
import { NO_UNDO } from '../../play/places/turn-log';
import { isCompassPoint } from '../../story/directions';
import { vertexOf, type Story } from '../../story/story';
import type { Subgraph } from './network';

function hasGeography({ map, controls, uses }: Story): boolean {
  return map !== null || (controls !== 'choices' && [...uses.passageVerbs].some(isCompassPoint));
}

/**
 * Where each vertex lies by the compass, as on the player's map, or `null` if the story has no
 * geography. What that map leaves out, such as a missing room, goes beside a vertex linked with it.
 */
export function cellsOf(story: Story, { ids, pairs }: Subgraph, centre: number): Cell[] | null {
  if (!hasGeography(story)) return null;
  const places = new PlaceCells(story, vertexOf(story, centre));
  const cells = new Map<number, Cell>();
  const settle = (id: number, beside: number): void => {
    const way = story.byId[beside]?.adjacent.find(({ to }) => to === id)?.verb ?? null;
    cells.set(id, places.settle(NO_UNDO, id, cells.get(beside) ?? { x: 0, y: 0 }, way));
  };
  const joined = new Set<number>();
  for (const root of [centre, ...ids]) {
    if (cells.has(root)) continue;
    settle(root, centre);
    joined.clear();
    for (const id of joined.add(root)) {
      for (const other of pairs.filter((pair) => pair.includes(id)).flat()) {
        if (!cells.has(other)) settle(other, id);
        joined.add(other);
      }
    }
  }
  return ids.map((id) => cells.get(id) ?? { x: 0, y: 0 });
}
