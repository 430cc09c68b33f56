import * as v from 'valibot';
import type { SlotList, SlotValues } from '../../engine/game/command-row';
import {
  isGameCommand,
  nounOf,
  type GameCommand,
  type MoveShape,
} from '../../engine/game/commands';
import type { Outcome, Paragraph, Result } from '../../engine/game/outcome';
import type { Status } from '../../engine/game/state';
import type { StoredChoice } from './stored-choices';

const words = v.array(v.nullable(v.string()));

function takesNoun(command: unknown): boolean {
  return v.is(words, command) && isGameCommand(command) && nounOf(command) !== undefined;
}

const nounQuestion = v.object({
  command: v.custom<GameCommand>(takesNoun),
  /** The names of the items that the player was asked to choose among. Empty if any will do. */
  among: v.array(v.string()),
});

export const questionSchema = v.variant('about', [
  v.object({ about: v.literal('noun'), noun: nounQuestion }),
  /** "Did you mean …?" If the misspelt line answered a question about a noun, that stays open too. */
  v.object({ about: v.literal('guess'), line: v.string(), noun: v.optional(nounQuestion) }),
  /** Which of several choices was meant. */
  v.object({ about: v.literal('choice') }),
  v.object({ about: v.literal('restart') }),
  v.object({ about: v.literal('rewind'), turn: v.pipe(v.number(), v.integer()) }),
]);

export type NounQuestion = v.InferOutput<typeof nounQuestion>;

/** A question to the player. It is stored with its turn, and is open while that turn is the last. */
export type Question = v.InferOutput<typeof questionSchema>;

export interface TurnOutcome extends Outcome {
  readonly asks?: Question;
}

type Named<Values> = { readonly [Name in keyof Values]: string | Extract<Values[Name], null> };
type StoredSlots<Slots extends SlotList> = Slots extends { link: 'link' }
  ? StoredChoice
  : Named<SlotValues<Slots>>;
type StoredMoveOf<Shape> = Shape extends MoveShape
  ? { readonly type: Shape['type'] } & StoredSlots<Shape['slots']>
  : never;

/** Has a move replayed by an earlier release's rules. Only `upgradeTurns` sets it, and JSON omits it. */
export const OLD_RULES = Symbol('old rules');

/** A move as it is saved. It has the story's names, which survive edits, in place of ids. */
export type StoredMove = StoredMoveOf<MoveShape> & {
  readonly from: string;
  /** Where the player stood afterwards, past any forced passages. */
  readonly to: string;
  /** Where the move itself left the player, if an `everyTurn` rule then took them on to `to`. */
  readonly via?: string;
  /** Set when the move ended the game. */
  readonly ends?: Status;
  /** Set on every move in a scripted story, to say that it was made by today's rules. */
  readonly clocked?: true;
  /** A scripted choice's place on its page, and a hash of `ScriptEngine.markOf` it. */
  readonly nth?: number;
  readonly mark?: number;
  /** Set on an action that also holds if the story now leaves its verb to a stock reply. */
  readonly acceptsStockReply?: true;
  /** Set on an earlier release's move that goes straight to `to` if it cannot be made as it was. */
  readonly mayJump?: true;
  /** A game's first move also has the game's `seed`, since the opening must be run by those rules too. */
  readonly [OLD_RULES]?: { readonly seed?: number };
};

/** A key that is the same for all moves that take one way out of one vertex, wherever it led. */
export function keyOfWay(move: StoredMove): string {
  return JSON.stringify({
    ...move,
    to: undefined,
    via: undefined,
    ends: undefined,
    nth: undefined,
    mark: undefined,
  });
}

/** A change that an author makes by hand in the preview. It sets a variable or, with no value, gives an item. */
export interface Intervention {
  readonly name: string;
  readonly value: string | null;
}

/** One command and its answer. A turn replaces every turn from its own index on. */
export interface Turn {
  readonly index: number;
  /** `null` for the opening, and for what Wayfork says unasked. */
  readonly input: string | null;
  readonly result: Result;
  readonly paragraphs: readonly Paragraph[];
  readonly moves: readonly StoredMove[];
  readonly asks?: Question;
  readonly intervention?: Intervention;
}

/** The command as the transcript shows it: the label if it took one choice, or else what was typed. */
export function echoOf({ input, moves }: Turn): string | null {
  const [move] = moves;
  return move && moves.length === 1 && 'label' in move ? (move.shown ?? move.label) : input;
}

/** Whether `verbose` was typed since any `brief`. The setting is kept nowhere but in the transcript. */
export function wasVerbose(turns: readonly Turn[], atFirst: boolean): boolean {
  let isVerbose = atFirst;
  for (const { input, moves, result } of turns) {
    if (moves.length > 0 || result !== 'done') continue;
    const word = /^(verbose|(?:super)?brief)\W*$/i.exec(input ?? '')?.[1];
    if (word) isVerbose = word.toLowerCase() === 'verbose';
  }
  return isVerbose;
}

/** All that is needed to play a game again as it went. */
export interface Playthrough {
  readonly seed: number;
  readonly turns: readonly Turn[];
}
