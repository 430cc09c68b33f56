/** A line for the student to look at, and what is wrong there. */
export interface LineToSee {
  /** The file's base name. */
  readonly file: string;
  readonly line: number | null;
  readonly vertex?: string | null;
  readonly message: string;
}

export const lineInWords = ({ file, line, message }: LineToSee): string =>
  `${file}${line === null ? '' : `, line ${line}`}: ${message}`;

/** What a rule, or a test of the student's program, found. */
export interface RuleVerdict {
  /** `null` if Wayfork cannot tell, as when the program was not run. */
  readonly passed: boolean | null;
  /** Such as `9 of 12 pages.` Only a program's failure takes several lines. */
  readonly detail: string;
  readonly lines: readonly LineToSee[];
}

/** The detail of every rule about the story, for a student who has none. */
export const NO_STORY = 'There is no story that opens.';

export function either(passed: boolean, yes: string, no: string): RuleVerdict {
  return { passed, detail: passed ? yes : no, lines: [] };
}

export const failed = (detail: string): RuleVerdict => either(false, '', detail);
