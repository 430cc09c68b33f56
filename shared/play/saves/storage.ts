import type { Notice } from '../../util/notices';

/** Among a story's saves, the id of the game in progress. No request can name it. */
export const AUTOSAVE = '.autosave';

/** Where one story's saves lie: in files, or in a browser's storage. A failure throws. */
export interface SaveStorage {
  /** Those of the named saves. */
  ids(): string[];
  read(id: string): string | null;
  /** At least the first line, if it can be read, and when the save was written. */
  peek(id: string): { readonly opening: string; readonly savedAt: number };
  /** Leaves the old save or the whole new one. */
  write(id: string, text: string): void;
  /** Never creates a save: turns without their header would be none. */
  append(id: string, text: string): void;
  delete(id: string): void;
  /** Moves a damaged save out of the way, and says where to. */
  setAside(id: string): string;

  /** Runs a write, and reports its failure in place of throwing. The latest may be tried again. */
  attempt(write: () => void): boolean;
  notify(notice: Notice): void;
  reasonFor(error: unknown): string;
}
