import { NONE, type Story, type Vertex } from '../../story/story';
import { addTo } from '../../util/add-to';

/**
 * The vertices from which every path comes to a stop, rather than going round a cycle. `onward`
 * lists where a vertex leads, or gives `null` if a path through it may go on for ever.
 */
export function verticesThatRunOut(
  story: Story,
  onward: (vertex: Readonly<Vertex>) => readonly number[] | null,
): Set<number> {
  const found = new Set<number>();
  const sources = new Map<number, number[]>();
  const waitingFor = story.byId.map((vertex) => {
    const next = onward(vertex);
    for (const to of next ?? NONE) addTo(sources, to, vertex.id);
    if (next?.length === 0) found.add(vertex.id);
    return next?.length ?? Infinity;
  });
  // This is Kahn's topological sort, run backwards. The loop also visits the vertices that it adds.
  for (const at of found) {
    for (const source of sources.get(at) ?? NONE) {
      waitingFor[source] = (waitingFor[source] ?? 0) - 1;
      if (waitingFor[source] === 0) found.add(source);
    }
  }
  return found;
}
