import { InkListItem } from 'inkjs/engine/InkList';
import { JsonSerialisation } from 'inkjs/engine/JsonSerialisation';
import type { InkObject } from 'inkjs/engine/Object';
import {
  DivertTargetValue,
  FloatValue,
  ListValue,
  StringValue,
  Value,
  VariablePointerValue,
} from 'inkjs/engine/Value';
import { Void } from 'inkjs/engine/Void';
import { NO_SLOTS, slot, withSlot, type Slots } from '../../util/slots';
import { remembered } from '../../util/text/remembered';
import type { ScriptState } from '../script-engine';

/** A value as ink's JSON writes it, except for a float, which that would turn into an integer. */
export type InkToken =
  | number
  | boolean
  | string
  | { readonly float: string }
  | { readonly '^->': string }
  | { readonly '^var': string; readonly ci: number }
  | { readonly list: Readonly<Record<string, number>>; readonly origins?: readonly string[] };

/** One level of a call stack. `at` is the id of its tunnel call, or at the top that of the choice. */
export interface Frame {
  readonly at: number;
  readonly temporaries: readonly (readonly [name: string, value: InkToken])[];
}

/** A choice on offer. Each has its own call stack, since threads bring choices from elsewhere. */
export interface InkOffer {
  readonly label: string;
  readonly frames: readonly Frame[];
  /** The id of the object that ran before it, from which ink tells what a choice newly enters. */
  readonly previous: number;
}

/** A line of text, which may hold HTML, or else a picture's address or an error. */
export type PageLine = string | { readonly picture: string } | { readonly error: string };

/** A game between two turns. inkjs's own saves are too slow and too large to keep one for each state. */
export interface InkState extends ScriptState {
  readonly flavour: number;
  readonly page: readonly PageLine[];
  readonly offers: readonly InkOffer[];
  readonly globals: Slots<InkToken>;
  readonly visits: Slots<number>;
  /** The turn of the last visit to each container. */
  readonly lastTurns: Slots<number>;
  readonly turn: number;
  /** What each shuffle has dealt in its present round, in order of size. */
  readonly dealt: Slots<readonly number[]>;
  /** Values that an expression left behind, which is rare. */
  readonly stack: readonly InkToken[];
  /** inkjs's own dice, which take over once the story has called `SEED_RANDOM`. */
  readonly seeded: readonly [seed: number, previous: number] | null;
  /** Set if the author has changed a variable or begun elsewhere, which the analysis does not foresee. */
  readonly isEdited?: true;
}

export function freshState(at: number, flavour: number): InkState {
  const tables = { globals: NO_SLOTS, visits: NO_SLOTS, lastTurns: NO_SLOTS, dealt: NO_SLOTS };
  const lists = { page: [], offers: [], stack: [] };
  return { at, flavour, question: null, doubt: null, turn: -1, seeded: null, ...tables, ...lists };
}

// inkjs keys a list's items by JSON, which it would parse again whenever it handles the list.
InkListItem.fromSerializedKey = remembered(InkListItem.fromSerializedKey.bind(InkListItem));

/** Lets the choices and states that hold one list share its token. An empty list can change, so has none. */
const LIST_TOKENS = new WeakMap<InkObject, InkToken>();

export function tokenOf(value: InkObject): InkToken {
  const known = value instanceof ListValue && LIST_TOKENS.get(value);
  if (known) return known;
  if (value instanceof StringValue) return `^${value.toString()}`;
  if (value instanceof FloatValue) return { float: value.toString() };
  if (value instanceof DivertTargetValue) return { '^->': value.targetPath.toString() };
  if (value instanceof VariablePointerValue)
    return { '^var': value.variableName, ci: value.contextIndex };
  if (value instanceof ListValue && value.value) {
    const { size, originNames } = value.value;
    const items = [...value.value].map(([key, number]): [string, number] => [
      InkListItem.fromSerializedKey(key).fullName,
      number,
    ]);
    const list = Object.fromEntries(items);
    if (size === 0) return { list, origins: [...new Set(originNames)].sort() };
    const token = { list };
    LIST_TOKENS.set(value, token);
    return token;
  }
  return value instanceof Value ? (value.value as number | boolean) : 'void';
}

export function valueOf(token: InkToken): InkObject {
  if (typeof token === 'object' && 'float' in token) return new FloatValue(Number(token.float));
  const value = JsonSerialisation.JTokenToRuntimeObject(token) ?? new Void();
  if (value instanceof ListValue && value.isTruthy) LIST_TOKENS.set(value, token);
  return value;
}

/** Stands in for one of inkjs's maps, so that a turn copies only the entries that it changes. */
export class SlotMap<Kept, Given> {
  slots: Slots<Kept> = NO_SLOTS;
  /** What each slot last gave, since a list is slow to build. */
  private readonly latest: (readonly [Kept, Given] | undefined)[] = [];

  constructor(
    private readonly indexes: ReadonlyMap<string, number>,
    private readonly keep: (given: Given) => Kept,
    private readonly give: (kept: Kept) => Given,
  ) {}

  has(name: string): boolean {
    return this.indexes.has(name);
  }

  get(name: string): Given | undefined {
    const index = this.indexes.get(name) ?? this.indexes.size;
    const [kept, latest] = [slot(this.slots, index), this.latest[index]];
    if (kept === null) return undefined;
    if (latest?.[0] === kept) return latest[1];
    const given = this.give(kept);
    if (!(given instanceof ListValue) || given.isTruthy) this.latest[index] = [kept, given];
    return given;
  }

  set(name: string, given: Given): void {
    const [index, kept] = [this.indexes.get(name), this.keep(given)];
    if (index !== undefined && slot(this.slots, index) !== kept)
      this.slots = withSlot(this.slots, index, kept);
  }
}
