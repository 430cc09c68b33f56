import type { Colour } from '../util/colours';

export const TYPEFACES = ['serif', 'sans', 'mono'] as const;
export const LAYOUTS = ['scroll', 'pages'] as const;
/** The tools that an author may keep from the readers of an exported page. */
export const TOOLS = ['hints', 'undo', 'map', 'command box'] as const;

export type Typeface = (typeof TYPEFACES)[number];
export type Tool = (typeof TOOLS)[number];

/** How a story asks to be shown. A `null` is a field that was left out or was not valid. */
export interface Look {
  readonly background: Colour | null;
  readonly text: Colour | null;
  readonly accent: Colour | null;
  /** One of the bundled typefaces. At most one of this and `fontFile` is set. */
  readonly typeface: Typeface | null;
  /** The name of a font file in the story's folder. */
  readonly fontFile: string | null;
  readonly layout: (typeof LAYOUTS)[number];
  readonly hide: readonly Tool[];
}
