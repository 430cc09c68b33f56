import type { LoadedStory } from '../formats/load-story';
import { literalsIn } from '../story/rules/conditions';
import { readsOfTest } from '../story/rules/meaning';
import type { Condition } from '../story/rules/syntax-tree';
import { diagnose, type Diagnostic } from '../story/diagnostics';
import { linkLocator } from './links';
import { forEachRule } from './each-rule';

function deniesVisit(condition: Condition | null, vertex: number): boolean {
  const negated = literalsIn(condition).filter(([, value]) => !value);
  const reads = negated.flatMap(([test]) => readsOfTest(test));
  return reads.some(({ part, key }) => part === 'visited' && key === vertex);
}

/** Finds `not visited HALL` in HALL itself, which is visited before any of its rules is tried. */
export function ownVisits(loaded: LoadedStory): Diagnostic[] {
  const found: Diagnostic[] = [];
  // An action's verbs share one condition.
  let reported: Condition | null = null;
  forEachRule(loaded, ({ condition = null }, owner, locate) => {
    if (!owner || condition === reported || !deniesVisit(condition, owner.id)) return;
    reported = condition;
    found.push(diagnose('already-visited', locate(), owner.name));
  });
  return found;
}

/** Finds a `locked` with no `if` beside it. A `once` does not count: a used-up link shows no reason. */
export function idleLocks({ story, draft }: LoadedStory): Diagnostic[] {
  const locateLink = linkLocator(draft);
  const found: Diagnostic[] = [];
  for (const { name, adjacent } of story.byId) {
    adjacent.forEach(({ locked, condition }, index) => {
      if (locked?.condition === condition)
        found.push(diagnose('never-locked', locateLink(name, index)));
    });
  }
  return found;
}
