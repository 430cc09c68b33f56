import { diagnose, type Code, type Diagnostic } from './diagnostics';

export const MOST_OF_A_KIND = 10_000;

/** Gathers diagnostics. Past a point it only counts those of a kind, since a file can have millions. */
export class ProblemList {
  private readonly listed: Diagnostic[] = [];
  private readonly kinds = new Map<Code, { count: number; last: Diagnostic }>();

  push(problem: Diagnostic): void {
    const { code } = problem;
    if (this.skips(code)) return;
    this.kinds.set(code, { count: (this.kinds.get(code)?.count ?? 0) + 1, last: problem });
    this.listed.push(problem);
  }

  /** Counts a problem that would not be listed, and so saves the work of finding its line. */
  skips(code: Code): boolean {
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

/** Where a part of a reader puts what it finds. */
export type ProblemSink = Pick<ProblemList, 'push'>;
