import type { Report } from '../report/report';
import type { Summary } from '../report/summary';

export type CheckRow = Pick<Report, 'file' | 'format' | 'vertices'> & Summary;

export interface CheckState {
  readonly title: string;
  readonly isFolder: boolean;
  /** The ending that the user named as the goal. */
  readonly goal: string | null;
  readonly status: 'running' | 'done' | 'cancelled' | 'failed';
  readonly failure: string | null;
  /** From 0 to 1. */
  readonly progress: number;
  /** Which story of a folder is being checked. */
  readonly now: string;
  readonly rows: readonly CheckRow[];
  readonly skipped: readonly { readonly file: string; readonly reason: string }[];
}
