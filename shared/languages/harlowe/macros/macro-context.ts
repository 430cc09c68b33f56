import type { CompiledPassage } from '../program';
import type { Lambda, Value } from '../values/values';
import type { Signature } from './signature';

/** All that a macro can ask of the game. */
export interface MacroContext {
  /** Rolls a whole number from `low` to `high`, both included. */
  readonly roll: (low: number, high: number) => number;
  /** Stops the turn until the player has answered. */
  readonly ask: (question: string, usual: string) => string;
  /** The names of the passages before this one, or those among them that are `wanted`. */
  readonly history: (wanted?: readonly string[]) => readonly string[];
  readonly visitsTo: (passage: string) => number;
  /** The named passage, or the present one if no name is given. */
  readonly passage: (name?: string) => Omit<CompiledPassage, 'script'>;
  /** Whether the last hook was shown. */
  readonly lastHook: () => boolean;
  /** Works out a clause for the value at a position. `total` is for the variable after `making`. */
  readonly apply: (
    lambda: Lambda,
    clause: 'where' | 'via',
    value: Value,
    position: number,
    total?: Value,
  ) => Value;
  /** Counts work towards the turn's limit, before it is done. */
  readonly spend: (work: number) => void;
}

export type RunMacro = (args: readonly Value[], context: MacroContext) => Value;

/** What the analyses must know of a macro without running it. */
export interface MacroTraits {
  /** The macro changes only colours, fonts, layout, transitions or sound, so the analyses ignore its values. */
  readonly isCosmetic?: true;
  /** The macro makes, removes or follows links, or runs other text. The next five imply this. */
  readonly steers?: true;
  /** The macro `link`s to the passage that it names, `jump`s to it or displays it as a `part`. */
  readonly leads?: 'link' | 'jump' | 'part';
  /** The macro's first value is the label of a link. */
  readonly isLabelled?: true;
  /** The macro shows a link that can be taken again and again. */
  readonly repeats?: true;
  /** The macro picks hooks or words on the page, and may change them. */
  readonly targets?: true;
  readonly isTimer?: true;
  readonly asks?: true;
  readonly rolls?: true;
}

export type MacroDefinition = MacroTraits &
  (
    | { readonly kind: 'assignment' }
    | { readonly kind: 'value' | 'changer' | 'command'; readonly run: RunMacro }
  );
export type Macro = MacroDefinition & { readonly signature: Signature };

/** Each key is a macro's names, in lower case and without dashes, then its signature in brackets. */
export type MacroTable<Row> = Readonly<Record<string, Row>>;
