import { COMPASS, isCompassPoint, isDirection } from '../../../story/directions';

/** How much a passage says about where its ends lie: `north` says most, and a magic word least. */
export function weightOf(verb: string | null): number {
  if (verb === null) return 0.5;
  if (isCompassPoint(verb)) return 1;
  return isDirection(verb) ? 0.8 : 0.15;
}

/** Makes a function for how wrong a passage looks when its far end is drawn `dx` and `dy` cells away. */
export function distortionOf(verb: string | null): (dx: number, dy: number) => number {
  const weight = weightOf(verb);
  // Up and down are drawn as north and south, but less strictly.
  const way = verb === 'up' ? 'north' : verb === 'down' ? 'south' : verb;
  const firmness = way === verb ? 1 : 0.35;
  const [sx, sy] = way !== null && isCompassPoint(way) ? COMPASS[way] : [0, 0];
  return (dx, dy) => {
    const length = Math.abs(dx) + Math.abs(dy);
    if (sx === 0 && sy === 0) return weight * length;
    const agreement = (dx * sx + dy * sy) / Math.sqrt((dx * dx + dy * dy) * (sx * sx + sy * sy));
    return weight * (length + 3 * firmness * (1 - agreement));
  };
}
