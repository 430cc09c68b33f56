import { totalmem } from 'node:os';
import { DEFAULT_MAX_STATES } from '../../shared/explorer/budget';
import type { Report } from '../../shared/check/report/report';

/** Electron's heap cannot grow past 4 GB, and running out of it may end the whole app. */
const MOST_BYTES = Math.min(3e9, totalmem() / 2);

/**
 * The budget for "Search longer", or `null` if no larger one can help or will fit. Some stories need
 * five times the memory of others, so call this as a longer search ends, while its use can be seen.
 */
export function longerBudget(report: Report, spent?: number): number | null {
  const fits = spent === undefined || 2 * process.memoryUsage.rss() <= MOST_BYTES;
  return fits && report.budgetMayHelp ? 2 * (spent ?? DEFAULT_MAX_STATES) : null;
}
