import { FORCED, isEnding, type Vertex } from './story';

/** Whether a player can stop at the vertex and read it as a page of its own. Only those count as seen. */
export function isCountedPage(vertex: Readonly<Vertex>): boolean {
  const { adjacent, monsters, staticLinks } = vertex;
  if (!staticLinks) {
    const isPassed = adjacent.some(({ verb, condition }) => verb === FORCED && condition === null);
    return !isPassed || monsters.length > 0 || isEnding(vertex);
  }
  const jumps = staticLinks.ways.filter(({ how }) => how === 'jump');
  // A passage shown inside this one may add links, so the player may stop here if no jump is certain.
  const mayStay =
    staticLinks.ways.some(({ how }) => how === 'part') && jumps.every(({ guard }) => guard);
  const isPassed = jumps.length > 0 && !staticLinks.hasControls && !mayStay;
  return !staticLinks.isPiece && (!isPassed || isEnding(vertex));
}
