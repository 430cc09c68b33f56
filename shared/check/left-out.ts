import type { Code, Diagnostic } from '../story/diagnostics';

const LEAVES_OUT: ReadonlySet<Code> = new Set<Code>([
  'one-bar',
  'unnamed-vertex',
  'unknown-field',
  'duplicate-field',
  'missing-field',
  'wrong-type',
  'not-a-list',
  'missing-dashes',
  'bad-passage',
  'bad-object',
  'bad-effect',
]);

/** Whether the problem cost the story something that its author wrote, which a rule would then miss. */
export function hidesPart({ code }: Diagnostic): boolean {
  return LEAVES_OUT.has(code);
}
