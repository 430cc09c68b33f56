import type { DiagnosticCode, Diagnostic } from '../story/diagnostics';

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
export function hidesPart({ code, message }: Diagnostic): boolean {
  // A misspelt field, which gets a "Did you mean", was meant to count. One like "notes" was not.
  return code === 'unknown-field' ? message.endsWith('?') : LEAVES_OUT.has(code);
}
