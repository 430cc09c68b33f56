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
