import { hashOf } from '../util/text/hash';

/** Chapbook and Snowman use Markdown. A story that names no format gets what all of them share. */
export type TwineDialect = 'harlowe' | 'sugarcube' | 'markdown' | 'common';

/** What a story from Twine has beyond its vertices. */
export interface Twine {
  readonly dialect: TwineDialect;
  /** The addresses of its pictures, by their names. */
  readonly pictures: ReadonlyMap<string, string>;
}

/** A picture that is written out in full is too long to be its own name. */
export function pictureName(address: string): string {
  return /^data:/i.test(address) ? `embedded ${hashOf(address).toString(16)}` : address;
}
