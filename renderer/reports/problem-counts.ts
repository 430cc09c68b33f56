import type { Summary } from '../../shared/report/summary';
import { countOf } from '../../shared/text/prose';

/** `1 error and 2 warnings`; empty when there are none. */
export function problemCounts({ errors, warnings }: Summary): string {
  const counts = Object.entries({ error: errors, warning: warnings });
  return counts.flatMap(([noun, count]) => (count > 0 ? countOf(count, noun) : [])).join(' and ');
}
