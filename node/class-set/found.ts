import path from 'node:path';
import type { HandIn } from '../../shared/check/marking/marks';
import type { Diagnostic } from '../../shared/story/diagnostics';

export interface FoundFile {
  /** The absolute path. For a file from a zip, it is in a temporary folder. */
  readonly path: string;
  /** The path below the folder that the user named, or the base name if the file itself was named. */
  readonly name: string;
  /** The path starting from what the user typed, so it may be relative. A zip counts as a folder. */
  readonly given: string;
  /** The path of the outermost zip that holds the file. */
  readonly zip?: string;
  /** Why there is no story to open, if that is known already. */
  readonly problem?: Diagnostic;
}

export interface SkippedFile extends FoundFile {
  /** A clause, such as "it is source code". */
  readonly reason: string;
}

export const placeOf = ({ given }: FoundFile): string => path.resolve(given);

export interface Listing {
  readonly stories: readonly FoundFile[];
  readonly skipped: readonly SkippedFile[];
  /** The folders and zips that were searched. */
  readonly folders: readonly FoundFile[];
}

export interface FoundStudent extends HandIn {
  readonly files: readonly FoundFile[];
}

export interface Roster {
  readonly students: readonly FoundStudent[];
  /** The folders that hold several students' work, each as its `placeOf` path. */
  readonly sharedFolders: readonly string[];
}

export type FoundStories = Omit<Listing, 'folders'> & Roster;
