import { BRACED_NAME } from '../engine/game/narration/values';
import { diagnose, ProblemList } from '../story/diagnostics';
import type { DraftPath } from '../story/draft';
import { forEachTextOf } from '../story/each-text';
import { NameTable } from '../story/name-table';
import { ownCounters, ownVariables } from '../story/story';
import type { CheckContext } from './check-context';

/** Fields that hold rules or the names of vertices, where braces are only part of a name. */
const NOT_SHOWN = new Set<unknown>(['adjacent', 'to', 'start', 'if', 'do', 'dark', 'route']);

/** Finds each `{name}` that was likely meant to show a counter, and is shown as typed. */
export function unknownCounters({ story, draft, found }: CheckContext): void {
  const [counters, used] = [ownCounters(story), new Set(ownVariables(story))];
  if (used.size === 0) return;
  const declared = new NameTable(new Map(counters.map(({ name }) => [name, true])));
  const problems = new ProblemList();
  const visit = (text: string, path: DraftPath): void => {
    if (!text.includes('{') || problems.skips('unknown-counter')) return;
    if (NOT_SHOWN.has(path.filter((key) => typeof key === 'string').at(-1))) return;
    for (const name of new Set(Array.from(text.matchAll(BRACED_NAME), ([, each = '']) => each))) {
      if (declared.find(name)) continue;
      const near = declared.suggest(name);
      // In a story that shows counters, any one word is likely to be another.
      const isWord = counters.length > 0 && /^[\p{L}_][\p{L}\d_.-]+$/u.test(name);
      if (near === null && !isWord && !used.has(name.toLowerCase())) continue;
      problems.push(diagnose('unknown-counter', draft.locate(path), name, near));
    }
  };
  forEachTextOf(draft, visit);
  found.push(...problems.all());
}
