import { EDITING } from '../../formats/editing';
import type { LoadedStory } from '../../formats/load-story';
import { quoted } from '../../text/prose';
import { insertion, type Texts } from '../../formats/texts';
import { checkName, contentOf, reread, type Created } from './safeguards';
import { nameOf } from '../../formats/token';

/** Adds a blank vertex after the others. `loaded` must be the story that `texts` hold. */
export function createVertex(texts: Texts, loaded: LoadedStory, wanted: string): Created {
  const { draft, format } = loaded;
  const name = nameOf(wanted);
  const fault = checkName(loaded, name);
  if (fault) return fault;

  const last = (draft.vertices.at(-1)?.line ?? 1) - 1;
  const { at, before, after, above } = EDITING[format].newVertex(texts.main, name, last);
  const added = insertion(at, before + after);
  const edits = { main: above ? [above, added] : [added] };

  const result = reread(texts, edits, loaded)?.draft;
  const others = result && { ...result, vertices: result.vertices.slice(0, -1) };
  if (others && result.vertices.at(-1)?.name === name && contentOf(others) === contentOf(draft)) {
    return { edits, cursor: at + (above?.insert.length ?? 0) + before.length };
  }
  return {
    refused: `${quoted(name)} cannot be added without changing how the rest is read. Mend the end of the file, or try a plainer name.`,
  };
}
