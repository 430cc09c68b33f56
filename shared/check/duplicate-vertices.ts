import type { LoadedStory } from '../formats/load-story';
import { diagnose, type Diagnostic } from '../story/diagnostics';

export function duplicateVertices({ story, draft, file }: LoadedStory): Diagnostic[] {
  if (draft.vertices.length === story.vertices.size) return [];
  const lineByName = new Map<string, number>();
  return draft.vertices.flatMap(({ name, line }) => {
    const earlier = lineByName.get(name);
    lineByName.set(name, line);
    if (earlier === undefined) return [];
    return diagnose('duplicate-vertex', { file, line, vertex: name }, name, earlier);
  });
}
