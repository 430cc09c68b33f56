import { countOf } from '../../util/text/prose';
import type { Report } from './report';

/** A report as one row of a table. */
export interface Summary {
  readonly errors: number;
  readonly warnings: number;
  readonly endings: number;
  readonly endingsReached: number;
  readonly endingsUnknown: number;
  /** What an incomplete search left open, such as `traps were not ruled out`; otherwise empty. */
  readonly doubts: string;
  /** Whether those doubts include that a trap was missed. */
  readonly hasTrapsInDoubt: boolean;
  /** `null` when the rubric was not applied. */
  readonly rubricPassed: boolean | null;
}

const TRAPS_IN_DOUBT = 'traps were not ruled out';

function doubtsAbout(report: Report, undecided: number): string {
  if (report.whyIncomplete === null) return '';
  const doubts = [
    undecided > 0 && `${countOf(undecided, 'ending')} ${undecided > 1 ? 'are' : 'is'} undecided`,
    !report.trapsComplete && (report.traps.length > 0 ? 'other ' : '') + TRAPS_IN_DOUBT,
  ];
  return doubts.filter(Boolean).join(' and ') || 'some games were not tried';
}

export function summaryOf(report: Report): Summary {
  const { diagnostics, endings, rubric } = report;
  const endingsUnknown = endings.filter(({ reachable }) => reachable === 'unknown').length;
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  return {
    errors,
    warnings: diagnostics.length - errors,
    endings: endings.length,
    endingsReached: endings.filter(({ reachable }) => reachable === 'yes').length,
    endingsUnknown,
    doubts: doubtsAbout(report, endingsUnknown),
    hasTrapsInDoubt: report.whyIncomplete !== null && !report.trapsComplete,
    rubricPassed: rubric?.passed ?? null,
  };
}

/** Words such as `1 error and 2 warnings`, or an empty string if there are none. */
export function problemCounts({ errors, warnings }: Summary): string {
  const counts = Object.entries({ error: errors, warning: warnings });
  return counts.flatMap(([noun, count]) => (count > 0 ? countOf(count, noun) : [])).join(' and ');
}

/** Sums up a class set, as in `1 with errors, 2 not fully searched (traps were not ruled out in 2)`. */
export function classCounts(rows: readonly Summary[]): string {
  const withErrors = `${rows.filter(({ errors }) => errors > 0).length} with errors`;
  const open = rows.filter(({ doubts }) => doubts !== '');
  if (open.length === 0) return withErrors;
  const details = Object.entries({
    'endings are undecided': open.filter(({ endingsUnknown }) => endingsUnknown > 0),
    [TRAPS_IN_DOUBT]: open.filter(({ hasTrapsInDoubt }) => hasTrapsInDoubt),
  }).flatMap(([doubt, { length }]) => (length > 0 ? `${doubt} in ${length}` : []));
  return `${withErrors}, ${open.length} not fully searched${details.length > 0 ? ` (${details.join('; ')})` : ''}`;
}

/** Words such as `2 of 3 reached`. An undecided ending is never counted as out of reach. */
export function endingCounts({ endings, endingsReached, endingsUnknown }: Summary): string {
  if (endingsUnknown === 0) return `${endingsReached} of ${endings} reached`;
  const counts = {
    reached: endingsReached,
    unknown: endingsUnknown,
    'out of reach': endings - endingsReached - endingsUnknown,
  };
  return Object.entries(counts)
    .flatMap(([answer, count]) => (count > 0 ? `${count} ${answer}` : []))
    .join(', ');
}

/** Says how many turns a win takes, of how many. It is empty for a story with no deadline. */
export function turnsToWin({ deadline }: Report): string {
  if (!deadline) return '';
  const { ending, turns, winTurns, isFewest } = deadline;
  const allowed = turns === null ? null : countOf(turns, 'turn');
  if (winTurns === null) return allowed ? `Time runs out at ${ending} after ${allowed}.` : '';
  const taken = allowed
    ? `${winTurns} of the ${allowed} before time runs out at ${ending}`
    : `${countOf(winTurns, 'turn')}, and beats the deadline at ${ending}`;
  return isFewest
    ? `The quickest win takes ${taken}.`
    : `The win that was found takes ${taken}. There may be a quicker one.`;
}

/** Why the story cannot be won, if that is proved. A search that stopped early proves nothing. */
function whyUnwinnable({ diagnostics, endings }: Report): string[] {
  if (diagnostics.some(({ code }) => code === 'no-ending')) return ['The story has no ending.'];
  if (endings.length > 0 && endings.every(({ reachable }) => reachable === 'no')) {
    return ['No ending can be reached.'];
  }
  const lost = diagnostics.find(({ code }) => code === 'goal-out-of-reach');
  return lost ? [`The story cannot be won. ${lost.message}`] : [];
}

function errorsIn({ diagnostics }: Report): string[] {
  const errors = diagnostics.filter(
    ({ severity, code }) => severity === 'error' && code !== 'goal-out-of-reach',
  );
  const [first] = errors;
  if (!first) return [];
  const count = countOf(errors.length, 'error') + (errors.length > 1 ? ', the first' : ',');
  const line = first.line === null ? '' : ` on line ${first.line}`;
  return [`The story has ${count} in ${first.file}${line}: ${first.message}`];
}

/** The warnings to give an author on export. A flawed story is still exported, and readers see no report. */
export function exportWarnings(report: Report): string[] {
  return [...whyUnwinnable(report), ...errorsIn(report)];
}
