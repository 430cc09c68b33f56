import { literalsIn } from '../story/rules/conditions';
import { readsOfTest } from '../story/rules/meaning';
import type { Condition } from '../story/rules/syntax-tree';
import { pathOfLink } from './links';
import { forEachRule } from './each-rule';
import type { CheckContext } from './check-context';

function deniesVisit(condition: Condition | null, vertex: number): boolean {
  const negated = literalsIn(condition).filter(([, value]) => !value);
  const reads = negated.flatMap(([test]) => readsOfTest(test));
  return reads.some(({ part, key }) => part === 'visited' && key === vertex);
}

/** Finds `not visited HALL` in HALL itself, which is visited before any of its rules is tried. */
export function ownVisits(context: CheckContext): void {
  // An action's verbs share one condition.
  let reported: Condition | null = null;
  forEachRule(context, ({ condition = null }, owner, pathOf) => {
    if (!owner || condition === reported || !deniesVisit(condition, owner.id)) return;
    reported = condition;
    context.report('already-visited', pathOf(), owner.name);
  });
}

/** Finds a `locked` with no `if` beside it. A `once` does not count: a used-up link shows no reason. */
export function idleLocks({ story, draft, report }: CheckContext): void {
  for (const { name, adjacent } of story.byId) {
    adjacent.forEach(({ locked, condition }, index) => {
      if (locked?.condition === condition) report('never-locked', pathOfLink(draft, name, index));
    });
  }
}
