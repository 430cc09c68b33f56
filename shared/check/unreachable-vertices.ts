import type { LoadedStory } from '../formats/load-story';
import { diagnose, type Diagnostic } from '../story/diagnostics';
import { vertexOf } from '../story/story';

/** Conditions are ignored: this finds pages that nothing links to, not locked ones. */
export function unreachableVertices({ story, draft }: LoadedStory): Diagnostic[] {
  // A macro can show or go to any passage without a link.
  if (story.hasMacros) return [];
  const isReached = new Uint8Array(story.byId.length);
  const queue = [story.start];
  isReached[story.start] = 1;
  for (const id of queue) {
    for (const { to } of vertexOf(story, id).adjacent) {
      if (to < 0 || isReached[to]) continue;
      isReached[to] = 1;
      queue.push(to);
    }
  }
  return story.byId
    .filter(({ id }) => !isReached[id])
    .map(({ name }) => diagnose('unreachable-vertex', draft.locate([name]), name));
}
