import { countOf } from '../text/prose';
import type { Report } from './report';

/** Only what is proved: a search that ran out of budget, or met macros, shows nothing. */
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

/** A flawed story is still exported, but its readers see no report, so its author is told. */
export function exportWarnings(report: Report): string[] {
  return [...whyUnwinnable(report), ...errorsIn(report)];
}
