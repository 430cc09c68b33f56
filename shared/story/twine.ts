import type { Program } from '../languages/harlowe/program';
import { hashOf } from '../util/text/hash';

/** Chapbook and Snowman use Markdown. A story that names no format gets what all of them share. */
export type TwineDialect = 'harlowe' | 'sugarcube' | 'markdown' | 'common';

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

/** A picture that is written out in full is too long to be its own name. */
export function pictureName(address: string): string {
  return /^data:/i.test(address) ? `embedded ${hashOf(address).toString(16)}` : address;
}
