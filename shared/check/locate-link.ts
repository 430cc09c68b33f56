import type { Location } from '../story/diagnostics';
import { placesOfLinks, type StoryDraft, type VertexFields } from '../story/draft';

/** Finds where a vertex's link was written, from its index in the adjacency list. */
export function linkLocator(draft: StoryDraft): (vertex: string, index: number) => Location {
  let fieldsByName: Map<string, VertexFields> | undefined;
  let last: { vertex: string; places: number[] } | undefined;
  return (vertex, index) => {
    fieldsByName ??= new Map(draft.vertices.map(({ name, fields }) => [name, fields]));
    if (last?.vertex !== vertex) {
      last = { vertex, places: placesOfLinks(fieldsByName.get(vertex) ?? {}) };
    }
    return draft.locate([vertex, 'adjacent', last.places[index] ?? index]);
  };
}
