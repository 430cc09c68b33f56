import type { Notice } from '../../util/notices';

/** The id of the game in progress among a story's saves. Requests from the window cannot name it. */
export const AUTOSAVE = '.autosave';

/** Where one story's saves are kept: in files, or in a browser's storage. A method that fails throws. */
export interface SaveStorage {
  /** The ids of the named saves. */
  ids(): string[];
  read(id: string): string | null;
  /** The start of a save, with at least its first line if that can be read, and when it was written. */
  peek(id: string): { readonly opening: string; readonly savedAt: number };
  /** Replaces a save atomically: a failure leaves the previous text. */
  write(id: string, text: string): void;
  /** Throws if the save does not exist, since turns without a header could not be read. */
  append(id: string, text: string): void;
  delete(id: string): void;
  /** Moves a damaged save out of the way, and says where to. */
  setAside(id: string): string;

  /** Runs a write, and reports a failure instead of throwing. The latest failed write may be retried. */
  attempt(write: () => void): boolean;
  notify(notice: Notice): void;
  reasonFor(error: unknown): string;
}
