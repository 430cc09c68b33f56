import type { DiagnosticCode, Diagnostic } from '../story/diagnostics';
import { IS_TYPO } from '../story/reading-definitions';

const LEAVES_OUT: ReadonlySet<DiagnosticCode> = new Set<DiagnosticCode>([
  'one-bar',
  'unnamed-vertex',
  'duplicate-field',
  'missing-field',
  'wrong-type',
  'not-a-list',
  'missing-dashes',
  'bad-passage',
  'bad-object',
  'bad-effect',
]);

/** Whether the problem left out something that the author wrote, which could mislead later checks. */
export function hidesPart(problem: Diagnostic): boolean {
  // A misspelt field was meant to count. One like "notes" was not.
  return problem[IS_TYPO] ?? LEAVES_OUT.has(problem.code);
}
