import { itemOf, type Story } from '../../story/story';
import { spellings } from '../vocabulary/words';
import type { CommandRow, CommandSlots, MoveRow, SlotList, SlotValues } from './command-row';
import { COMMANDS } from './command-table';

// The types and lookups that are derived from the table in command-table.ts.

type CommandTable = typeof COMMANDS;
type Values<Slots> = { readonly [At in keyof Slots]: CommandSlots[Slots[At] & keyof CommandSlots] };
type Tuple<Name extends keyof CommandTable> = Name extends unknown
  ? readonly [Name, ...Values<CommandTable[Name]['slots']>]
  : never;
type GameCommandName = {
  [Name in keyof CommandTable]: CommandTable[Name] extends { method: string } ? Name : never;
}[keyof CommandTable];

/** A command's name, then the arguments of its `Game` method. */
export type GameCommand = Tuple<GameCommandName>;
/** A command that has no `Game` method, so that the `Session` carries it out. */
export type SessionCommand = Tuple<Exclude<keyof CommandTable, GameCommandName>>;

/** The methods that the command table requires `Game` to have. */
export type Methods<Result> = {
  [Name in GameCommandName as CommandTable[Name]['method']]: (
    ...slots: Values<CommandTable[Name]['slots']>
  ) => Result;
};

type Each<Moves> = Moves extends unknown
  ? {
      [Type in keyof Moves]: Moves[Type] extends { slots: infer Slots extends SlotList }
        ? { type: Type; slots: Slots }
        : never;
    }[keyof Moves]
  : never;

/** Each type of move, with its slots. */
export type MoveShape = Each<Extract<CommandTable[keyof CommandTable], { moves: object }>['moves']>;
type Filled<Shape> = Shape extends MoveShape
  ? { readonly type: Shape['type'] } & SlotValues<Shape['slots']>
  : never;

/** Something the player does that can change the game. */
export type Move = Filled<MoveShape>;

export const COMMAND_ROWS: ReadonlyMap<string, CommandRow> = new Map(Object.entries(COMMANDS));

export const MOVE_ROWS = Object.fromEntries(
  [...COMMAND_ROWS.values()].flatMap(({ moves = {} }) => Object.entries(moves)),
) as Readonly<Record<Move['type'], MoveRow<SlotList, Move>>>;

/** Words that can begin a command, by every spelling. */
export const COMMAND_WORDS = spellings(
  Object.fromEntries([...COMMAND_ROWS.values()].flatMap(({ words = {} }) => Object.entries(words))),
);

export function rowOf({ type }: Pick<Move, 'type'>): MoveRow<SlotList, Move> {
  return MOVE_ROWS[type];
}

/** Whether the move is one of Wayfork's own, such as `take`, which a story's action may replace. */
export function isBuiltIn(move: Move): boolean {
  const { sort } = rowOf(move);
  return sort !== 'link' && sort !== 'action' && sort !== 'leaving';
}

/** The item of a built-in move and its second thing, which is a holder or a key. */
export function thingsIn(story: Story, move: Move): [item: number | null, second: number | null] {
  if (!('item' in move) || move.item === null) return [null, null];
  if ('target' in move) return [move.item, move.target];
  const usesKey = move.type === 'lock' || move.type === 'unlock';
  return [move.item, usesKey ? itemOf(story, move.item).key : null];
}

/** The command that one of the grammar's words begins. */
export function commandBegunBy(word: string): CommandRow | undefined {
  return [...COMMAND_ROWS.values()].find(({ words = {} }) => Object.hasOwn(words, word));
}

export function isGameCommand(command: readonly unknown[]): command is GameCommand {
  return COMMAND_ROWS.get(String(command[0]))?.method !== undefined;
}

/** The slots that name a thing. */
export type NounSlot = 'noun' | 'second';

function nounAt([name]: GameCommand, slot: NounSlot): number {
  return (COMMAND_ROWS.get(name)?.slots.indexOf(slot) ?? -1) + 1;
}

/** The noun of a command: `null` if left out, `undefined` if the command takes none. */
export function nounOf(command: GameCommand, slot: NounSlot = 'noun'): string | null | undefined {
  return nounAt(command, slot) === 0 ? undefined : command[nounAt(command, slot)];
}

export function withNoun(
  command: GameCommand,
  noun: string | null,
  slot: NounSlot = 'noun',
): GameCommand {
  return Object.assign([...command], { [nounAt(command, slot)]: noun }) as unknown as GameCommand;
}

/** A key for maps and sets. Two moves have the same key exactly when they are the same move. */
export function keyOfMove(move: Move): string | number {
  if ('link' in move) return move.link;
  if ('text' in move) return `"${move.text}`;
  if (move.type === 'put') return `put ${move.item} ${move.target}`;
  if (move.type === 'take' && move.source !== undefined) return `take ${move.item} ${move.source}`;
  if ('target' in move) return `${move.item}|${move.target}|${move.verb}|${move.topic}`;
  return `${move.type} ${'item' in move ? move.item : ''} ${'verb' in move ? move.verb : ''}`;
}
