import { DEFINITIONS } from './diagnostic-definitions';

export type Severity = 'error' | 'warning';
export type DiagnosticCode = keyof typeof DEFINITIONS;
export type DiagnosticFacts<C extends DiagnosticCode> = Parameters<
  (typeof DEFINITIONS)[C]['message']
>;

export interface Location {
  readonly file: string;
  readonly line?: number | null;
  readonly vertex?: string | null;
}

export interface Diagnostic {
  readonly code: DiagnosticCode;
  readonly severity: Severity;
  readonly file: string;
  readonly line: number | null;
  readonly vertex: string | null;
  readonly message: string;
}

/** The answer when a file yields no story at all. */
export interface Failure {
  readonly problem: Diagnostic;
}

export function diagnose<C extends DiagnosticCode>(
  code: C,
  at: Location,
  ...facts: DiagnosticFacts<C>
): Diagnostic {
  const { severity, message } = DEFINITIONS[code];
  return {
    code,
    severity,
    file: at.file,
    line: at.line ?? null,
    vertex: at.vertex ?? null,
    message: (message as (...given: DiagnosticFacts<C>) => string)(...facts),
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

/** For a story that has opened before, where failing to open again is an error. */
export function orThrow<T extends object>(result: T | Failure): T {
  if (isFailure(result)) throw new Error(result.problem.message);
  return result;
}

/** `file:line: severity code: message` */
export function formatDiagnostic({ file, line, severity, code, message }: Diagnostic): string {
  return `${file}${line === null ? '' : `:${line}`}: ${severity} ${code}: ${message}`;
}

export const MOST_OF_A_KIND = 10_000;

/** Gathers diagnostics. Past a point it only counts those of a kind, since a file can have millions. */
export class ProblemList {
  private readonly listed: Diagnostic[] = [];
  private readonly kinds = new Map<DiagnosticCode, { count: number; last: Diagnostic }>();

  push(problem: Diagnostic): void {
    const { code } = problem;
    if (this.skips(code)) return;
    this.kinds.set(code, { count: (this.kinds.get(code)?.count ?? 0) + 1, last: problem });
    this.listed.push(problem);
  }

  /** Counts a problem that would not be listed, and so saves the work of finding its line. */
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
