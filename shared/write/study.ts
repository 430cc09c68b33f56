import { checkStory } from '../check/check-story';
import type { LoadedStory } from '../formats/load-story';
import type { Diagnostic } from '../story/diagnostics';
import type { VertexDraft } from '../story/draft';
import { outlineOf } from './outline';

/** All that the Write screen needs of a story besides the `Story` itself, as plain data. */
export interface Study {
  readonly diagnostics: readonly Diagnostic[];
  /** As JSON, which is compared and crosses to the page far faster than thousands of objects. */
  readonly outline: string;
  /** The vertices whose links have conditions or effects, as they were written, for the graph. */
  readonly withRules: readonly VertexDraft[];
}

export function study(loaded: LoadedStory): Study {
  const lastByName = new Map(loaded.draft.vertices.map((vertex) => [vertex.name, vertex]));
  return {
    diagnostics: checkStory(loaded),
    outline: JSON.stringify(outlineOf(loaded)),
    withRules: [...lastByName.values()].filter(({ fields }) =>
      fields.adjacent?.some(
        (link) => typeof link === 'object' && (link.if ?? link.do) !== undefined,
      ),
    ),
  };
}
