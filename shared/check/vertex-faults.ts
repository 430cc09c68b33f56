import { NameTable } from '../story/name-table';
import type { VertexDraft } from '../story/draft';
import { MISSING } from '../story/story';
import { vertexNoun } from '../story/traits';
import { pathOfLink, reachedIn } from './links';
import type { CheckContext } from './check-context';

/** In a story with macros, a link's target may be a variable or a call. */
const MAY_BE_COMPUTED = /^_|[$("'`]/;

export function missingVertices({ story, draft, report }: CheckContext): void {
  const names = new NameTable(story.vertices);
  for (const { name, adjacent } of story.byId) {
    adjacent.forEach(({ to, target }, index) => {
      if (to !== MISSING || target === null) return;
      if (story.hasMacros && !story.script && MAY_BE_COMPUTED.test(target)) return;
      const at = pathOfLink(draft, name, index);
      report('missing-vertex', at, vertexNoun(story), target, names.suggest(target));
    });
  }
}

export function duplicateVertices({ story, draft, file: main, report }: CheckContext): void {
  if (draft.vertices.length === story.vertices.size) return;
  const byName = new Map<string, VertexDraft>();
  for (const vertex of draft.vertices) {
    const { name, line, file = main } = vertex;
    const earlier = byName.get(name);
    byName.set(name, vertex);
    if (earlier === undefined) continue;
    const other = earlier.file === vertex.file ? undefined : (earlier.file ?? main);
    report('duplicate-vertex', { file, line, vertex: name }, name, earlier.line, other);
  }
}

export function unwrittenVertices({ story, incomplete, report }: CheckContext): void {
  for (const { name, isUnwritten } of story.byId)
    if (isUnwritten && !incomplete.has(name))
      report('unwritten-page', [name], name, story.script?.advice?.start);
}

/** Conditions are ignored: this finds pages that nothing links to, not locked ones. */
export function unreachableVertices({ story, report }: CheckContext): void {
  // A macro can show or go to any passage without a link.
  if (story.hasMacros || story.script?.hasComputedLinks) return;
  const isReached = reachedIn(story, () => true);
  for (const { id, name } of story.byId)
    if (!isReached[id]) report('unreachable-vertex', [name], name);
}
