import type { Access } from '../../story/rules/access';
import type { Condition } from '../../story/rules/syntax-tree';
import type { Story } from '../../story/story';
import type { PlayRule } from './events';
import type { GameState } from './state';

/** The kinds of argument ("slot") that follow the name in a parsed command. `null` means left out. */
export interface CommandSlots {
  key: string;
  verb: string | null;
  noun: string | null;
  /** The word `floor` or `room`, or a word that the page uses for one of them. */
  place: string | null;
  preposition: string | null;
  /** A second thing or, after the preposition `about`, a topic. */
  second: string | null;
  /** Any words at all. */
  words: string;
}

/** The kinds of field that a move has beside its type. Links and items are given by number. */
export interface MoveSlots {
  link: number;
  verb: string;
  words: string;
  item: number;
  'item or none': number | null;
  /** A slot of this kind is left out of most moves, and so of their saves. */
  'item if needed': number;
  'words or none': string | null;
}

export type SlotList = Readonly<Record<string, keyof MoveSlots>>;
type Needed<Slots> = {
  [Name in keyof Slots]: Slots[Name] extends 'item if needed' ? never : Name;
}[keyof Slots];
export type SlotValues<Slots extends SlotList> = {
  readonly [Name in Needed<Slots>]: MoveSlots[Slots[Name]];
} & { readonly [Name in keyof Slots]?: MoveSlots[Slots[Name]] };

/** What a move achieves, for a hint to name. `act` is an action with no item, and `reach` a place to go. */
export type Achievement =
  | { readonly kind: 'take' | 'drop' | 'use' | 'adjust'; readonly item: string }
  | { readonly kind: 'fight'; readonly monster: string }
  | { readonly kind: 'sweep' | 'act' | 'wait' | 'reach' };

/** Defines a type of move. A move is a change to the game that a command results in, and that is saved. */
export interface MoveRow<Slots extends SlotList = SlotList, Move = SlotValues<Slots>> {
  readonly slots: Slots;
  /**
   * How the explorer and `step` treat the move. `link` follows a link, `action` runs a story's
   * action, and `retreat` goes back by a link that the player could also have named. `taking` and
   * `dropping` move an item. `leaving` quits, and is never saved. Any other move is `plain`: the
   * explorer tries it wherever it may change something that matters.
   */
  readonly sort: 'link' | 'action' | 'retreat' | 'taking' | 'dropping' | 'leaving' | 'plain';
  readonly rule: PlayRule<Move>;
  /** The parts of the state that the move reads and writes, apart from the story's rules that it triggers. */
  readonly access: (story: Story, move: Move) => Access;
  /** Ways to type the move: any verb, then any ending. `nouns` name its item, or else the potion. */
  readonly phrases: (nouns: readonly string[]) => [verbs: string[], endings: readonly string[]][];
  /** A condition without which the move is refused. */
  readonly needs?: (story: Story, move: Move) => Condition;
  /** The slots with which the move can ever work in this story. By default, every item may fill them. */
  readonly candidates?: (story: Story) => readonly Move[];
  /** A cheap test. When it is false, the explorer skips a step that would surely be refused. */
  readonly mayWork?: (story: Story, state: GameState, move: Move) => boolean;
  readonly achieves?: (story: Story, state: GameState, move: Move) => Achievement;
  /** How a report on a trap names the move, as in "dropping the key". By default it quotes the command. */
  readonly blame?: (story: Story, state: GameState, move: Move) => string | null;
  /** Whether a trap caused by the move is reported once, and not once for each place. */
  readonly isPlaceless?: true;
}

export type HelpLine = readonly [command: string, meaning: string];

export interface CommandRow {
  /** The `Game` method that is called with the slots. If there is none, `Session` runs the command. */
  readonly method?: string;
  readonly slots: readonly (keyof CommandSlots)[];
  /** The grammar's words that begin the command, each with its synonyms. A choice has none. */
  readonly words?: Readonly<Record<string, readonly string[]>>;
  /** Which of `words` completion and spelling correction offer in this story. */
  readonly offers?: (story: Story) => readonly string[] | false;
  /** Whether the offered words come after those of other commands. */
  readonly isLessLikely?: boolean;
  /** Which things completion offers as the command's noun. By default it offers all. */
  readonly nouns?: 'lying' | 'carried' | 'foes';
  readonly help: (story: Story) => HelpLine | false;
  readonly moves?: Readonly<Record<string, Pick<MoveRow, 'sort'>>>;
}

/** These sorts of move need no `access` or `phrases`: the story's own rules supply them, or none apply. */
interface OfTheStory {
  readonly sort: 'link' | 'action' | 'leaving';
}

/** Defines a move. The wrapper lets TypeScript infer the type of the move from its `slots`. */
export function move<const Slots extends SlotList>(
  row: MoveRow<Slots> | (Omit<MoveRow<Slots>, 'access' | 'phrases'> & OfTheStory),
): MoveRow<Slots> {
  return { access: () => ({ reads: [], writes: [] }), phrases: () => [], ...row };
}
