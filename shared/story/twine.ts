import { hashOf } from '../util/text/hash';

/**
 * The markup of a Twine story format. Chapbook and Snowman use `markdown`. A story that names no format
 * gets `common`, which is the markup that all formats share.
 */
export type TwineDialect = 'harlowe' | 'sugarcube' | 'markdown' | 'common';

/** What a story from Twine has beyond its vertices. */
export interface Twine {
  readonly dialect: TwineDialect;
}

/** A picture's name is its address, except that a `data:` address is too long and so is hashed. */
export function pictureName(address: string): string {
  return /^data:/i.test(address) ? `embedded ${hashOf(address).toString(16)}` : address;
}
