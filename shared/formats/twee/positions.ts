import type { Point } from '../../util/geometry';
import { firstEntry } from '../json/first-entry';
import { applyChanges } from '../texts';
import { readHeader } from './passages';

// A passage's place on Twine's map is in its header, as in `:: Hall {"position":"100,200"}`.

const POSITION = /"position"\s*:\s*"([^"]*)"/;

export function positionIn(metadata: string): Point | undefined {
  const [x = NaN, y = NaN] = POSITION.exec(metadata)?.[1]?.split(',').map(parseFloat) ?? [];
  return Number.isFinite(x + y) ? { x, y } : undefined;
}

/** A header line with a new position. Its tags and other metadata stay as they are written. */
export function withPosition(header: string, position: Point | undefined): string {
  if (!position) return header;
  const value = `${position.x},${position.y}`;
  const { metadata } = readHeader(header);
  if (metadata === '') return `${header.replace(/ ?$/, ' ')}{"position":"${value}"}`;
  const brace = header.lastIndexOf(metadata);
  const found = POSITION.exec(metadata);
  if (!found) return applyChanges(header, [firstEntry(header, brace, `"position":"${value}"`)]);
  const to = brace + found.index + found[0].length - 1;
  return applyChanges(header, [{ from: to - (found[1]?.length ?? 0), to, insert: value }]);
}
