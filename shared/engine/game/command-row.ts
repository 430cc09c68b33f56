import type { Access } from '../../story/rules/access';
import type { Condition } from '../../story/rules/syntax-tree';
import type { Story } from '../../story/story';
import type { Ruling, StepContext } from './events';
import type { GameState } from './state';

/** What a command's tuple may hold after its name. `null` is a part left out. */
export interface CommandSlots {
  key: string;
  verb: string | null;
  noun: string | null;
  /** `floor`, `room`, or a word that the page uses for them. */
  place: string | null;
  preposition: string | null;
  /** A second thing or, after the preposition `about`, a topic. */
  second: string | null;
  /** Any words at all. */
  words: string;
}

/** What a move may hold beside its type. Its names have become numbers. */
export interface MoveSlots {
  link: number;
  verb: string;
  words: string;
  item: number;
  'item or none': number | null;
  'words or none': string | null;
}

export type SlotList = Readonly<Record<string, keyof MoveSlots>>;
export type SlotValues<Slots extends SlotList> = {
  readonly [Name in keyof Slots]: MoveSlots[Slots[Name]];
};

/** The next thing worth doing, as a hint names it. `act` needs no item. `reach` is a place to head for. */
export type Achievement =
  | { readonly kind: 'take' | 'drop' | 'use'; readonly item: string }
  | { readonly kind: 'fight'; readonly monster: string }
  | { readonly kind: 'sweep' | 'act' | 'reach' };

/** Something that a command comes to, and that changes the game. It is stored by its slots. */
export interface MoveRow<Slots extends SlotList = SlotList, Move = SlotValues<Slots>> {
  readonly slots: Slots;
  /**
   * It follows a `link`, runs an `action` of the story's, or is a `retreat` by a link that could have
   * been named. `taking` and `dropping` move its item. `leaving` is no part of a game that is kept.
   * Any other move is `plain`, and the explorer tries it wherever it may change something that counts.
   */
  readonly sort: 'link' | 'action' | 'retreat' | 'taking' | 'dropping' | 'leaving' | 'plain';
  readonly rule: (context: StepContext, state: GameState, move: Move) => Ruling;
  /** What it reads and writes, apart from the story's own rules that it sets off. */
  readonly access: (story: Story, move: Move) => Access;
  /**
   * Ways to type it: any of the verbs, then any of the endings. `nouns` name its item, or else the
   * potion.
   */
  readonly phrases: (nouns: readonly string[]) => [verbs: string[], endings: readonly string[]][];
  /** It is refused unless this holds. */
  readonly needs?: (story: Story) => Condition;
  /** A quick look, which spares the explorer a step that would surely be refused. */
  readonly mayWork?: (story: Story, state: GameState) => boolean;
  readonly achieves?: (story: Story, state: GameState, move: Move) => Achievement;
  /** How a report on a trap names it, if not by what was typed. */
  readonly blame?: (story: Story, state: GameState, move: Move) => string | null;
  /** Whether it is one and the same mistake wherever it is made. */
  readonly isPlaceless?: true;
}

export type HelpLine = readonly [command: string, meaning: string];

export interface CommandRow {
  /** The `Game` method that takes its slots. Without one, the `Session` carries it out. */
  readonly method?: string;
  readonly slots: readonly (keyof CommandSlots)[];
  /** The grammar's words that begin it, each with the other ways to say it. */
  readonly words: Readonly<Record<string, readonly string[]>>;
  /** Those of its words that completion and guesses offer in this story. */
  readonly offers: (story: Story) => readonly string[] | false;
  /** Whether they come after those of other commands. */
  readonly isLessLikely?: boolean;
  /** The things that are offered after them, if not all. */
  readonly nouns?: 'lying' | 'carried' | 'foes';
  readonly help: (story: Story) => HelpLine | false;
  readonly moves?: Readonly<Record<string, Pick<MoveRow, 'sort'>>>;
}

/** Moves of these sorts touch nothing but through the story's rules, and need no phrases. */
interface OfTheStory {
  readonly sort: 'link' | 'action' | 'leaving';
}

/** Gives a move's functions the types of its slots. */
export function move<const Slots extends SlotList>(
  row: MoveRow<Slots> | (Omit<MoveRow<Slots>, 'access' | 'phrases'> & OfTheStory),
): MoveRow<Slots> {
  return { access: () => ({ reads: [], writes: [] }), phrases: () => [], ...row };
}
