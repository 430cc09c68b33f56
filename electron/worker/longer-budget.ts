import { totalmem } from 'node:os';
import { DEFAULT_MAX_STATES } from '../../shared/explore/budget';
import { mayGainFromBudget } from '../../shared/explore/explain/shortfall';
import type { Report } from '../../shared/report/report';

/** A search keeps about 40 bytes for each state of its budget, and may have a quarter of the memory. */
const MOST_STATES = Math.min(16 * DEFAULT_MAX_STATES, totalmem() / 4 / 40);

/** The budget for "Search longer", after one of `spent`. `null` if no larger one can help or will fit. */
export function longerBudget(report: Report, spent = DEFAULT_MAX_STATES): number | null {
  return mayGainFromBudget(report) && 2 * spent <= MOST_STATES ? 2 * spent : null;
}
