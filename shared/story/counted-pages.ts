import { FORCED, isEnding, type Vertex } from './story';

/** Whether a player can stop at the vertex and read it as a page of its own. Only those count as seen. */
export function isCountedPage(vertex: Readonly<Vertex>): boolean {
  const { adjacent, monsters, sketch } = vertex;
  if (!sketch) {
    const isPassed = adjacent.some(({ verb, condition }) => verb === FORCED && condition === null);
    return !isPassed || monsters.length > 0 || isEnding(vertex);
  }
  const jumps = sketch.ways.filter(({ how }) => how === 'jump');
  // A passage that it displays may give it links.
  const mayStay =
    sketch.ways.some(({ how }) => how === 'part') && jumps.every(({ guard }) => guard);
  const isPassed = jumps.length > 0 && !sketch.hasControls && !mayStay;
  return !sketch.isPiece && (!isPassed || isEnding(vertex));
}
