import type { Colour } from '../../util/colours';
import type { WORD_STYLES } from '../../util/text/markup';

// A Twine passage as a tree, whichever story format's markup it is written in.

/** A style lasts until a mark ends it. `collapse` runs lines together. */
export type TextStyle = (typeof WORD_STYLES)[number] | 'collapse';

/** What a line is, from here to its end. */
export type LineKind = 'heading' | 'subheading' | 'bullet' | 'number' | 'quote';

/** Marks are flat, since HTML tags need not pair up or keep to a hook. */
export type StyleMark =
  | { readonly type: 'style'; readonly style: TextStyle; readonly isOn: boolean }
  /** Without a colour, as for a plain `<span>`, the mark is only there for its end to match. */
  | {
      readonly type: 'style';
      readonly style: 'colour';
      readonly isOn: boolean;
      readonly colour?: Colour;
    }
  | { readonly type: 'line'; readonly kind: LineKind }
  /** A `break` always ends a line, an `edge` ends one that holds something, and a `gap` a paragraph. */
  | { readonly type: 'break' | 'edge' | 'gap' | 'rule' }
  | { readonly type: 'picture'; readonly address: string; readonly description: string };

export interface LinkNode<Code> {
  readonly type: 'link';
  /** The passage's name exactly as written. */
  readonly target: string;
  readonly children: readonly Node<Code>[];
  /** Where the link starts in its passage. */
  readonly from: number;
  /** Whether the link has no label, as in `[[->Hall]]`, which is an error in Harlowe 3.3. */
  readonly isWordless?: true;
}

export interface HookNode<Code> {
  readonly type: 'hook';
  readonly name: string | null;
  readonly isHidden: boolean;
  readonly children: readonly Node<Code>[];
  readonly from: number;
}

/** `Code` stands for macros and variables, in a story that has any run. */
export type Node<Code = never> = string | StyleMark | LinkNode<Code> | HookNode<Code> | Code;

/** Text on a running page that nothing can change any more. `size` counts its characters and marks. */
export interface PackedText {
  readonly type: 'settled';
  readonly size: number;
  readonly isBlank: boolean;
  readonly pieces: readonly Shown[];
}

/** What is laid out: a passage as written, or what running it has made. */
export type Shown =
  | string
  | StyleMark
  | PackedText
  | {
      readonly type: 'link';
      readonly children: readonly Shown[];
      readonly fallback?: string;
      readonly isHidden?: boolean;
    }
  | { readonly type: 'hook'; readonly children: readonly Shown[]; readonly isHidden: boolean };
