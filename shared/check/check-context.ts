import type { LoadedStory } from '../formats/load-story';
import { diagnose, type Diagnostic, type DiagnosticCode } from '../story/diagnostics';
import type { DiagnosticFacts, Location } from '../story/diagnostics';
import type { DraftPath } from '../story/draft';
import { IS_TYPO } from '../story/reading-definitions';

/** What each check is given: the story, what is already known to be wrong, and a way to report more. */
export interface CheckContext extends LoadedStory {
  /** The problems so far, which a check reads so that no fault is reported twice. */
  readonly found: Diagnostic[];
  /** The vertices of which a part could not be read. `null` stands for a part outside any vertex. */
  readonly incomplete: ReadonlySet<string | null>;
  readonly verticesWith: (...codes: DiagnosticCode[]) => Set<string | null>;
  readonly report: <C extends DiagnosticCode>(
    code: C,
    at: DraftPath | Location,
    ...facts: DiagnosticFacts<C>
  ) => void;
}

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
function hidesPart(problem: Diagnostic): boolean {
  // A misspelt field was meant to count. One like "notes" was not.
  return problem[IS_TYPO] ?? LEAVES_OUT.has(problem.code);
}

export function checkContext(loaded: LoadedStory, earlier = loaded.diagnostics): CheckContext {
  const found = [...earlier];
  const verticesOf = (isWanted: (problem: Diagnostic) => boolean): Set<string | null> =>
    new Set(found.filter(isWanted).map(({ vertex }) => vertex));
  return {
    ...loaded,
    found,
    incomplete: verticesOf(hidesPart),
    verticesWith: (...codes) => verticesOf(({ code }) => codes.includes(code)),
    report: (code, at, ...facts) =>
      found.push(diagnose(code, 'file' in at ? at : loaded.draft.locate(at), ...facts)),
  };
}
