import type { LoadedStory } from '../formats/load-story';
import { diagnose, type Diagnostic } from '../story/diagnostics';
import { NameTable } from '../story/name-table';
import { MISSING } from '../story/story';
import { linkLocator } from './locate-link';

/** In a story with macros, a link's target may be a variable or a call. */
const MAY_BE_COMPUTED = /^_|[$("'`]/;

export function missingVertices({ story, draft }: LoadedStory): Diagnostic[] {
  const names = new NameTable(story.vertices);
  const locateLink = linkLocator(draft);
  const found: Diagnostic[] = [];
  for (const { name, adjacent } of story.byId) {
    adjacent.forEach(({ to, target }, index) => {
      if (to !== MISSING || target === null) return;
      if (story.hasMacros && MAY_BE_COMPUTED.test(target)) return;
      const at = locateLink(name, index);
      found.push(diagnose('missing-vertex', at, target, names.suggest(target)));
    });
  }
  return found;
}
