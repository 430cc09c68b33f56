import { DEFINITIONS } from './diagnostic-definitions';

export type Severity = 'error' | 'warning';
export type Code = keyof typeof DEFINITIONS;
export type Facts<C extends Code> = Parameters<(typeof DEFINITIONS)[C]['message']>;

export interface Location {
  readonly file: string;
  readonly line?: number | null;
  readonly vertex?: string | null;
}

export interface Diagnostic {
  readonly code: Code;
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

export function diagnose<C extends Code>(code: C, at: Location, ...facts: Facts<C>): Diagnostic {
  const { severity, message } = DEFINITIONS[code];
  return {
    code,
    severity,
    file: at.file,
    line: at.line ?? null,
    vertex: at.vertex ?? null,
    message: (message as (...given: Facts<C>) => string)(...facts),
  };
}

export function failure<C extends Code>(code: C, at: Location, ...facts: Facts<C>): Failure {
  return { problem: diagnose(code, at, ...facts) };
}

export function isFailure(value: object): value is Failure {
  return 'problem' in value;
}

/** `file:line: severity code: message` */
export function formatDiagnostic({ file, line, severity, code, message }: Diagnostic): string {
  return `${file}${line === null ? '' : `:${String(line)}`}: ${severity} ${code}: ${message}`;
}
