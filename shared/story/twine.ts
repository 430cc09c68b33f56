import type { Program } from '../languages/harlowe/program';
import type { TwineDialect } from '../languages/twine/syntax';

/** What a story from Twine has beyond its vertices. */
export interface Twine {
  readonly dialect: TwineDialect;
  /** Its passages, if they have Harlowe's macros. They then make their links as they are run. */
  readonly program: Program | null;
  /** Whether a passage may be reached by a name that is put together in play. */
  readonly isOpen: boolean;
  /** The addresses of its pictures, by their names. */
  readonly pictures: ReadonlyMap<string, string>;
}
