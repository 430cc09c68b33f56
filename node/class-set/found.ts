import path from 'node:path';
import type { Diagnostic } from '../../shared/story/diagnostics';

export interface FoundFile {
  /** Absolute. For a file from a zip, it is in a temporary folder. */
  readonly path: string;
  /** Its path below the folder that was named, or its own name if it was named itself. */
  readonly name: string;
  /** Its path by way of the one that was named, which may be relative. A zip counts as a folder. */
  readonly given: string;
  /** The outermost zip that it is in. */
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
  /** Those that were searched, zips included. */
  readonly folders: readonly FoundFile[];
}

export interface FoundStories extends Omit<Listing, 'folders'> {
  /** Those that hold several students' files or folders, by the absolute form of their `given` paths. */
  readonly sharedFolders: readonly string[];
}
