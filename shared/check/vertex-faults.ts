import type { LoadedStory } from '../formats/load-story';
import { diagnose, type Diagnostic } from '../story/diagnostics';
import { NameTable } from '../story/name-table';
import type { VertexDraft } from '../story/draft';
import { MISSING } from '../story/story';
import { vertexNoun } from '../story/traits';
import { linkLocator, reachedIn } from './links';

/** In a story with macros, a link's target may be a variable or a call. */
const MAY_BE_COMPUTED = /^_|[$("'`]/;

export function missingVertices({ story, draft }: LoadedStory): Diagnostic[] {
  const names = new NameTable(story.vertices);
  const locateLink = linkLocator(draft);
  const found: Diagnostic[] = [];
  for (const { name, adjacent } of story.byId) {
    adjacent.forEach(({ to, target }, index) => {
      if (to !== MISSING || target === null) return;
      if (story.hasMacros && !story.script && MAY_BE_COMPUTED.test(target)) return;
      const at = locateLink(name, index);
      found.push(diagnose('missing-vertex', at, vertexNoun(story), target, names.suggest(target)));
    });
  }
  return found;
}

export function duplicateVertices({ story, draft, file: main }: LoadedStory): Diagnostic[] {
  if (draft.vertices.length === story.vertices.size) return [];
  const byName = new Map<string, VertexDraft>();
  return draft.vertices.flatMap((vertex) => {
    const { name, line, file = main } = vertex;
    const earlier = byName.get(name);
    byName.set(name, vertex);
    if (earlier === undefined) return [];
    const other = earlier.file === vertex.file ? undefined : (earlier.file ?? main);
    return diagnose('duplicate-vertex', { file, line, vertex: name }, name, earlier.line, other);
  });
}

/** Conditions are ignored: this finds pages that nothing links to, not locked ones. */
export function unreachableVertices({ story, draft }: LoadedStory): Diagnostic[] {
  // A macro can show or go to any passage without a link.
  if (story.hasMacros || story.script?.hasComputedLinks) return [];
  const isReached = reachedIn(story, () => true);
  return story.byId
    .filter(({ id }) => !isReached[id])
    .map(({ name }) => diagnose('unreachable-vertex', draft.locate([name]), name));
}
