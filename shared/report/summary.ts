import { countOf } from '../text/prose';
import type { Report } from './report';

/** A report as one row of a table. */
export interface Summary {
  readonly errors: number;
  readonly warnings: number;
  readonly endings: number;
  readonly endingsReached: number;
  /** `null` when the rubric was not applied. */
  readonly rubricPassed: boolean | null;
}

export function summaryOf({ diagnostics, endings, rubric }: Report): Summary {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  return {
    errors,
    warnings: diagnostics.length - errors,
    endings: endings.length,
    endingsReached: endings.filter(({ reachable }) => reachable === 'yes').length,
    rubricPassed: rubric?.passed ?? null,
  };
}

/** `1 error and 2 warnings`; empty when there are none. */
export function problemCounts({ errors, warnings }: Summary): string {
  const counts = Object.entries({ error: errors, warning: warnings });
  return counts.flatMap(([noun, count]) => (count > 0 ? countOf(count, noun) : [])).join(' and ');
}
