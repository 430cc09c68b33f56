import type { StudentRow } from '../check/marking/marks';
import type { Scheme } from '../check/marking/scheme';
import type { Report } from '../check/report/report';
import type { Summary } from '../check/report/summary';

export interface CheckRow extends Pick<Report, 'file' | 'format' | 'vertices' | 'sameAs'>, Summary {
  /** The budget that "Search longer" would use, or `null` if it is not on offer. */
  readonly nextBudget: number | null;
}

export interface MarkedStudent extends StudentRow {
  /** The mark that the teacher has set, if any. */
  readonly ownMark: number | null;
  /** Whether the hand-in has changed since the teacher gave it a mark or a comment. */
  readonly isOutdated: boolean;
}

export type StudentSummary = Omit<MarkedStudent, 'items' | 'problems'>;

export interface ClassState {
  readonly id: string;
  readonly scheme: Scheme;
  /** The command that the students' programs were last tested with. */
  readonly command: string;
  readonly students: readonly StudentSummary[];
  /** The keys of students who have a mark or a comment, but are no longer in the class. */
  readonly absent: readonly string[];
  /** The path of a class that was marked before, and may be this one. */
  readonly earlier: string | null;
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
  /** Set for a folder, once its students have been found. */
  readonly marks?: ClassState;
  readonly skipped: readonly { readonly file: string; readonly reason: string }[];
}
