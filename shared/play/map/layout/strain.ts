import { COMPASS, isCompassPoint, isDirection } from '../../../story/directions';

/** How much a passage has to say about where its ends lie. A magic word may lead anywhere. */
export function pullOf(verb: string | null): number {
  if (verb === null) return 0.5;
  if (isCompassPoint(verb)) return 1;
  return isDirection(verb) ? 0.8 : 0.15;
}

/** Judges how badly a passage reads when its far end is drawn `dx` and `dy` cells away. */
export function strainOf(verb: string | null): (dx: number, dy: number) => number {
  const pull = pullOf(verb);
  // Up and down only lean north and south.
  const way = verb === 'up' ? 'north' : verb === 'down' ? 'south' : verb;
  const firmness = way === verb ? 1 : 0.35;
  const [sx, sy] = way !== null && isCompassPoint(way) ? COMPASS[way] : [0, 0];
  return (dx, dy) => {
    const length = Math.abs(dx) + Math.abs(dy);
    if (sx === 0 && sy === 0) return pull * length;
    const agreement = (dx * sx + dy * sy) / Math.sqrt((dx * dx + dy * dy) * (sx * sx + sy * sy));
    return pull * (length + 3 * firmness * (1 - agreement));
  };
}
