import { isCompassPoint } from '../story/directions';
import type { Connection, Way } from './chart';
import type { Findings, Site } from './site';
import { isWord, OPPOSITE } from './ways';

type Line = [out: Way[], back: Way[]];

function waysBetween({ trips }: Findings, from: Site, to: Site): Way[] {
  const ways: Way[] = [];
  for (const { way, end } of trips.all(from)) {
    if (end === to && !ways.includes(way)) ways.push(way);
  }
  return ways;
}

/** A line leaves each place at one compass point, so two points need two lines. */
function linesOf(out: readonly Way[], back: readonly Way[]): Line[] {
  const lines: Line[] = [];
  const [going, coming] = [out.filter(isCompassPoint), back.filter(isCompassPoint)];
  const strays = coming.filter((way) => !going.includes(OPPOSITE[way]));
  for (const way of going) {
    const partner = coming.includes(OPPOSITE[way]) ? OPPOSITE[way] : strays.shift();
    lines.push([[way], partner ? [partner] : []]);
  }
  for (const way of strays) lines.push([[], [way]]);

  const [first = [[], []], ...rest] = lines;
  first[0].push(...out.filter((way) => !isCompassPoint(way)));
  first[1].push(...back.filter((way) => !isCompassPoint(way)));
  return [first, ...rest];
}

/** The lines between two places. `unexplored` holds the places that have an exit left to try. */
export function connect(
  findings: Findings,
  a: Site,
  b: Site,
  unexplored: ReadonlySet<number>,
): Connection[] {
  const [there, home] = [waysBetween(findings, a, b), waysBetween(findings, b, a)];
  const hasReturn = there.length > 0 && home.length > 0;
  return linesOf(there, home).map(([going, coming]) => {
    const [from, to, out, back] =
      going.length > 0 ? [a.id, b.id, going, coming] : [b.id, a.id, coming, going];
    // No list of exits says whether a word also works from the other end.
    const isOneWay = !hasReturn && !unexplored.has(to) && !out.every(isWord);
    return { from, to, out, back, isOneWay };
  });
}
