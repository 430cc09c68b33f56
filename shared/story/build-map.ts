import { cleanName } from '../util/text/clean';
import { COMPASS } from './directions';
import type { MapDraft } from './draft';
import type { Linker } from './linker';
import { plainLink, type Link, type Vertex } from './story';

type Grid = (Vertex | null)[][];

const MAP_DIRECTIONS = ['north', 'east', 'south', 'west'] as const;

function commonestWidth(rows: readonly (readonly unknown[])[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

function placeScenes(draft: MapDraft, byId: readonly Vertex[], linker: Linker): Grid {
  const rows = Array.from(draft, (row: MapDraft[number] | undefined) => row ?? []);
  const width = commonestWidth(rows);
  const placed = new Set<Vertex>();
  return rows.map((row, y) => {
    if (row.length !== width) linker.report('ragged-map', ['$map', y], y + 1, row.length, width);
    return Array.from(row, (cell, x) => {
      const name = cleanName(String(cell ?? ''));
      const vertex = name ? byId[linker.requireVertex(name, ['$map', y, x])] : undefined;
      if (!vertex) return null;
      if (placed.has(vertex)) {
        linker.report('repeated-scene', ['$map', y, x], linker.noun, name);
        return null;
      }
      placed.add(vertex);
      return vertex;
    });
  });
}

function exitsFrom(grid: Grid, x: number, y: number): Link[] {
  return MAP_DIRECTIONS.flatMap((verb) => {
    const [dx, dy] = COMPASS[verb];
    const next = grid[y + dy]?.[x + dx];
    return next ? plainLink(next.id, next.name, verb) : [];
  });
}

/** Lays the scenes out, and joins each to its neighbours. */
export function buildMap(draft: MapDraft, byId: readonly Vertex[], linker: Linker): Grid {
  const grid = placeScenes(draft, byId, linker);
  grid.forEach((row, y) => {
    row.forEach((vertex, x) => {
      if (!vertex) return;
      // An author's passage replaces the map's exit in that direction, so that a door can be locked.
      const own = new Set(vertex.adjacent.map((link) => link.verb));
      const exits = exitsFrom(grid, x, y).filter((exit) => !own.has(exit.verb));
      vertex.adjacent = [...vertex.adjacent, ...exits];
    });
  });
  return grid;
}
