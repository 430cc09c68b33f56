import { ERRORS, MESSAGES } from './diagnostic-definitions';
import { NOTES, type IS_TYPO } from './reading-definitions';

export type DiagnosticCode = keyof typeof MESSAGES;
export type DiagnosticFacts<C extends DiagnosticCode> = Parameters<(typeof MESSAGES)[C]>;

export interface Location {
  readonly file: string;
  readonly line?: number | null;
  readonly vertex?: string | null;
}

export interface Diagnostic {
  readonly code: DiagnosticCode;
  readonly severity: 'error' | 'warning' | 'note';
  readonly file: string;
  readonly line: number | null;
  readonly vertex: string | null;
  readonly message: string;
  readonly [IS_TYPO]?: boolean;
}

type Tagged = Pick<Diagnostic, 'message' | typeof IS_TYPO>;

/** The answer when a file yields no story at all. */
export interface Failure {
  readonly problem: Diagnostic;
  /** Any further reasons, such as the rest of a compiler's errors. */
  readonly others?: readonly Diagnostic[];
}

export function diagnose<C extends DiagnosticCode>(
  code: C,
  at: Location,
  ...facts: DiagnosticFacts<C>
): Diagnostic {
  const describe = MESSAGES[code] as (...given: DiagnosticFacts<C>) => string | Tagged;
  const said = describe(...facts);
  return {
    code,
    severity: code in ERRORS ? 'error' : code in NOTES ? 'note' : 'warning',
    file: at.file,
    line: at.line ?? null,
    vertex: at.vertex ?? null,
    ...(typeof said === 'string' ? { message: said } : said),
  };
}

export function failure<C extends DiagnosticCode>(
  code: C,
  at: Location,
  ...facts: DiagnosticFacts<C>
): Failure {
  return { problem: diagnose(code, at, ...facts) };
}

export function isFailure(value: object): value is Failure {
  return 'problem' in value;
}

/** Throws on a failure. Use it for a story that has opened before, where failing again is unexpected. */
export function orThrow<T extends object>(result: T | Failure): T {
  if (isFailure(result)) throw new Error(result.problem.message);
  return result;
}

/** Formats a diagnostic as `file:line: severity code: message`. */
export function formatDiagnostic({ file, line, severity, code, message }: Diagnostic): string {
  return `${file}${line === null ? '' : `:${line}`}: ${severity} ${code}: ${message}`;
}

/** Every reason why a file does not open. */
export function reasonsIn({ problem, others = [] }: Failure): Diagnostic[] {
  return [problem, ...others];
}

export const MOST_OF_A_KIND = 10_000;

/** Gathers diagnostics. A file can have millions, so past `MOST_OF_A_KIND` of one code it only counts. */
export class ProblemList {
  private readonly listed: Diagnostic[] = [];
  private readonly kinds = new Map<DiagnosticCode, { count: number; last: Diagnostic }>();

  push(problem: Diagnostic): void {
    const { code } = problem;
    if (this.skips(code)) return;
    this.kinds.set(code, { count: (this.kinds.get(code)?.count ?? 0) + 1, last: problem });
    this.listed.push(problem);
  }

  /** If the code's list is full, counts one more and returns true, so the caller need not find its line. */
  skips(code: DiagnosticCode): boolean {
    const kind = this.kinds.get(code);
    if (!kind || kind.count < MOST_OF_A_KIND) return false;
    kind.count++;
    return true;
  }

  all(): Diagnostic[] {
    const notes = [...this.kinds.values()]
      .filter(({ count }) => count > MOST_OF_A_KIND)
      .map(({ count, last }) => diagnose('more-problems', last, count - MOST_OF_A_KIND, last.code));
    return [...this.listed, ...notes];
  }
}
