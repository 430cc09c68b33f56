import type { Report } from '../check/report/report';
import type { Summary } from '../check/report/summary';

export interface CheckRow extends Pick<Report, 'file' | 'format' | 'vertices' | 'sameAs'>, Summary {
  /** The budget that "Search longer" would use, or `null` if it is not on offer. */
  readonly nextBudget: number | null;
}

export interface CheckState {
  /** Identifies the story or folder, so that checking it again does not reset the screen. */
  readonly subject: string;
  readonly title: string;
  readonly isFolder: boolean;
  /** The ending that the user named as the goal. */
  readonly goal: string | null;
  readonly status: 'running' | 'done' | 'cancelled' | 'failed';
  readonly failure: string | null;
  /** A file that was found to have changed since it was checked. */
  readonly changed: string | null;
  /** How much of the check is done, from 0 to 1. */
  readonly progress: number;
  /** Which story of a folder is being checked. */
  readonly now: string;
  readonly rows: readonly CheckRow[];
  readonly skipped: readonly { readonly file: string; readonly reason: string }[];
}
