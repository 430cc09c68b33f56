import type { Location } from '../story/diagnostics';
import type { StoryDraft, VertexFields } from '../story/draft';
import { cleanName } from '../text/clean';

/** The places in a list as written of the entries that became links: empty names did not. */
function placesOfLinks({ adjacent = [] }: VertexFields): number[] {
  return [...adjacent.keys()].filter((place) => {
    const entry = adjacent[place];
    return typeof entry !== 'string' || cleanName(entry) !== '';
  });
}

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
