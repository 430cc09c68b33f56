import { clearerOn, type Colour } from '../util/colours';
import type { Look } from './look';

/** The colours of Wayfork's own light and dark themes, which fill in what a look leaves out. */
const LIGHT = { paper: '#fbf9f4' } as const;
const DARK = { paper: '#1c1a18' } as const;

/** The look's background or, failing that, the usual one on which its text is clearer. */
export function paperOf({ background, text }: Pick<Look, 'background' | 'text'>): Colour | null {
  return background ?? (text && clearerOn(text, LIGHT.paper, DARK.paper));
}
