import { phraseOf } from '../util/text/words';
import type { StoryDraft, VertexFields } from './draft';
import { FORCED, type Controls } from './story';

function hasTypedLink({ adjacent = [] }: VertexFields): boolean {
  return adjacent.some(
    (link) => typeof link === 'object' && link.verb && !['', FORCED].includes(phraseOf(link.verb)),
  );
}

/** How a story is played: as its settings say, or else as its map and its vertices' links suggest. */
export function controlsOf(draft: StoryDraft, vertices: readonly VertexFields[]): Controls {
  if (draft.settings.controls) return draft.settings.controls;
  if (draft.map) return 'keys';
  return vertices.some(hasTypedLink) ? 'words' : 'choices';
}
