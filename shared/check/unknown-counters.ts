import type { LoadedStory } from '../formats/load-story';
import { BRACED_NAME } from '../game/narration/values';
import { diagnose, ProblemList, type Diagnostic } from '../story/diagnostics';
import type { DraftPath } from '../story/draft';
import { NameTable } from '../story/name-table';

/** Fields that hold rules or the names of vertices, where braces are only part of a name. */
const NOT_SHOWN = new Set<unknown>(['adjacent', 'to', 'start', 'if', 'do', 'dark']);

function forEachText(
  value: unknown,
  path: DraftPath,
  visit: (text: string, path: DraftPath) => void,
): void {
  if (typeof value === 'string') visit(value, path);
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    forEachText(part, [...path, Array.isArray(value) ? Number(key) : key], visit);
  }
}

/** Finds each `{name}` that was likely meant to show a counter, and is shown as typed. */
export function unknownCounters({ story, draft }: LoadedStory): Diagnostic[] {
  if (story.variables.length === 0) return [];
  const declared = new NameTable(new Map(story.counters.map(({ name }) => [name, true])));
  const used = new Set(story.variables);
  const problems = new ProblemList();
  const visit = (text: string, path: DraftPath): void => {
    if (!text.includes('{') || problems.skips('unknown-counter')) return;
    if (NOT_SHOWN.has(path.filter((key) => typeof key === 'string').at(-1))) return;
    for (const name of new Set(Array.from(text.matchAll(BRACED_NAME), ([, each = '']) => each))) {
      if (declared.find(name)) continue;
      const near = declared.suggest(name);
      // In a story that shows counters, any one word is likely to be another.
      const isWord = story.counters.length > 0 && /^[\p{L}_][\p{L}\d_.-]+$/u.test(name);
      if (near === null && !isWord && !used.has(name.toLowerCase())) continue;
      problems.push(diagnose('unknown-counter', draft.locate(path), name, near));
    }
  };
  forEachText(draft.settings, ['$story'], visit);
  for (const [name, item] of draft.items) forEachText(item, ['$items', name], visit);
  for (const { name, fields } of draft.vertices) forEachText(fields, [name], visit);
  return problems.all();
}
