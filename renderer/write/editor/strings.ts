// Typing inside a JSON string: prose is escaped as it goes in, and JSON still comes out as typed.
//
// A quote at the end of a text may be prose or may close it. It is first taken to close a text that
// the author opened, and for prose in any other. If the keys that follow show otherwise, it is changed.

import { pickedCompletion } from '@codemirror/autocomplete';
import { EditorState, Prec, StateEffect, StateField, Transaction } from '@codemirror/state';
import type { Extension, TransactionSpec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { fieldAt } from '../../../shared/story/fields';
import { escapeJson } from '../../../shared/util/text/json-strings';
import type { Quoted } from '../../../shared/formats/token';
import { layoutOf, linesOf } from './story-lines';

/** How far the two quotes of a string are looked for. */
const REACH = 20_000;
/** Up to a closing quote that JSON can go on from. A string that lacks one is being mended. */
const REST_OF_STRING = /^(?:[^"\\]|\\[^])*(?="[ \t]*(?:[,:}\]/\n]|$))/;
const ALREADY_ESCAPED = /^(?:[^"\\\n\t]|\\["\\/nt]|\\u[\da-fA-F]{4})*$/;
/** Prose that a quote would surely belong to: an open quotation, or a height such as 5'4. */
const AWAITS_QUOTE = /(?:(?:^|[\s([—–-]|\\n)\\"|\\"\p{L})(?:[^\\]|\\[^"])*$|\d' ?\d+$/u;
/** Prose that ends in a backslash, other than one in a path such as C:\Games\. */
const LONE_BACKSLASH = /(?<!\b\w:|\\\\\S*)\\\\$/;
/** Prose that ends as if the author had closed it and typed the next field's name. */
const NEXT_FIELD = /\\",((?: |\\n)*)\\"(\w+)\\"$/;
/** What may follow a closing quote: that which only JSON would, and that which does not tell yet. */
const IN_AN_OBJECT = {
  json: /^"(?:, *\n|[\s,]*(?:\}|\/[/*]|"[^"\n]*" *:))/,
  either: /^"\s*(?:,\s*)?(?:\/|(?<=[,\n]\s*)"(?:[\p{L}\d_$]+(?:[ -][\p{L}\d]*)?)?(?:" *)?)?$/u,
};
const IN_A_LIST = { json: /^"\s*(?:\]|,\s*[\n"[\]{]|\/[/*])/, either: /^"\s*(?:,\s*)?\/?$/ };

interface PlaceInString {
  readonly kind: Quoted;
  /** The string as it is written, on either side of the range. */
  readonly before: string;
  readonly after: string;
  readonly isInList: boolean;
}

function endsInEscape(written: string): boolean {
  let backslashes = 0;
  while (written.at(-1 - backslashes) === '\\') backslashes++;
  return backslashes % 2 === 1;
}

/** The string that a range lies wholly in. */
function placeOf(state: EditorState, from: number, to = from): PlaceInString | null {
  if (layoutOf(state) !== 'code') return null;
  const line = state.doc.lineAt(from);
  const kind = linesOf(state).read(line.number, state.sliceDoc(line.from, from)).endsIn;
  const rest = kind && REST_OF_STRING.exec(state.sliceDoc(from, to + REACH))?.[0];
  if (!kind || rest === undefined || rest.length < to - from) return null;
  const behind = state.sliceDoc(Math.max(from - REACH, 0), from);
  let opening = behind.lastIndexOf('"');
  while (opening > 0 && endsInEscape(behind.slice(0, opening))) {
    opening = behind.lastIndexOf('"', opening - 1);
  }
  const isInList = !behind.slice(0, opening).trimEnd().endsWith(':');
  return { kind, before: behind.slice(opening + 1), after: rest.slice(to - from), isInList };
}

/** What the author's last keys have shown. It is forgotten when the cursor leaves the string. */
interface Typing {
  /** Whether they opened the string, or put a backslash before a quote, and so are typing JSON. */
  readonly isByHand?: boolean;
  /** Where they last put a backslash before a quote. */
  readonly escapedAt?: number;
  /** The end of the last backslash that they typed as prose. */
  readonly backslashAt?: number;
  /** The quote that was taken to close a text, while the keys after it could still be prose. */
  readonly closing?: { readonly at: number; readonly isInList: boolean };
}

const note = StateEffect.define<Typing>();

const typing = StateField.define<Typing>({
  create: () => ({}),
  update(known, transaction) {
    const { startState, newDoc, newSelection, docChanged } = transaction;
    const noted = transaction.effects.find((effect) => effect.is(note));
    if (noted) return { ...known, ...noted.value };
    const [was, is] = [startState.selection.main.head, newSelection.main.head];
    if (!docChanged) {
      const passed = newDoc.sliceString(Math.min(was, is), Math.max(was, is));
      // Stepping over the quote that ends a field's name is typing too.
      if (!transaction.selection || (passed === '"' && transaction.isUserEvent('input')))
        return known;
      return /(?<!\\)"/.test(passed) ? {} : { ...known, closing: undefined };
    }
    const isPicked = transaction.annotation(pickedCompletion) !== undefined;
    if (!isPicked && !transaction.isUserEvent('input') && !transaction.isUserEvent('delete'))
      return {};
    const opens = is > was && /^[^\\]""$/.test(newDoc.sliceString(is - 2, is + 1));
    const closing = isPicked || is <= (known.closing?.at ?? 0) ? undefined : known.closing;
    return { ...known, closing, isByHand: opens || known.isByHand };
  },
});

function writing(from: number, to: number, insert: string): TransactionSpec {
  const selection = { anchor: from + insert.length };
  return {
    changes: { from, to, insert },
    selection,
    userEvent: 'input.type',
    scrollIntoView: true,
  };
}

/** Text that was copied from another string is left as it is. */
function escaped(text: string, { kind, before }: PlaceInString): string {
  const fitting = kind === 'prose' ? text : text.replace(/^\n+|\n+$/g, '').replaceAll('\n', ' ');
  const written = ALREADY_ESCAPED.test(fitting) ? fitting : escapeJson(fitting);
  return endsInEscape(before) && !/^[/bfnrtu]/.test(written) ? `\\${written}` : written;
}

function typeQuote(
  state: EditorState,
  from: number,
  to: number,
  place: PlaceInString,
): TransactionSpec {
  const { kind, before, after, isInList } = place;
  if (endsInEscape(before)) {
    return { ...writing(from, to, '"'), effects: note.of({ isByHand: true, escapedAt: from }) };
  }
  const { isByHand, escapedAt = -1 } = state.field(typing);
  const mayClose = kind !== 'prose' || isByHand;
  const isAwaited = escapedAt < from - before.length && AWAITS_QUOTE.test(before);
  if (after !== '' || from < to || isAwaited || !mayClose) return writing(from, to, '\\"');
  const effects = note.of(kind === 'name' ? {} : { closing: { at: from, isInList } });
  return { selection: { anchor: from + 1 }, effects };
}

/** Whether a field of the object at the cursor has a name that passes a test. */
function hasField(state: EditorState, at: number, test: (name: string) => boolean): boolean {
  const line = state.doc.lineAt(at);
  const { tokens } = linesOf(state).read(line.number, state.sliceDoc(line.from, at));
  const path = tokens.filter(({ kind }) => kind === 'field').at(-1)?.path;
  return path !== undefined && [...(fieldAt(path)?.fields.keys() ?? [])].some(test);
}

/** Takes back a closing quote, and all that was typed after it, once that cannot be JSON. */
function reopen(state: EditorState, head: number, key: string): TransactionSpec | null {
  const { closing } = state.field(typing);
  if (!closing || head > closing.at + REACH) return null;
  const { at, isInList } = closing;
  const { json, either } = isInList ? IN_A_LIST : IN_AN_OBJECT;
  const written = state.sliceDoc(at, head);
  const run = written + key;
  // A field's name may be typed without its quotes, for completion to finish.
  const word = /^", *(\w+)$/.exec(run)?.[1];
  const isField = !isInList && word && hasField(state, at, (name) => name.startsWith(word));
  if (isField || json.test(run) || either.test(run)) return null;

  const indent = /^\s*/.exec(state.doc.lineAt(at).text)?.[0] ?? '';
  const prose = escapeJson(written.replaceAll(`\n${indent}`, '\n'));
  // The quote that began what looked like a field's name was given a partner.
  const end =
    head + Number(written.split('"').length === 3 && state.sliceDoc(head, head + 1) === '"');
  const closes = key === '"' && !AWAITS_QUOTE.test(prose.slice(2));
  const insert = closes ? prose : prose + (key === '\\' ? key : escapeJson(key));
  return {
    ...writing(at, end, `${insert}"`),
    selection: { anchor: at + insert.length + Number(closes) },
    effects: note.of({ closing: closes ? { at: at + insert.length, isInList } : undefined }),
  };
}

/** A colon after `", "short"` shows that those signs were JSON, though they went in as prose. */
function startField(state: EditorState, at: number): TransactionSpec | null {
  const [written, gap = '', name] = NEXT_FIELD.exec(state.sliceDoc(Math.max(at - 80, 0), at)) ?? [];
  if (!written || placeOf(state, at)?.after !== '') return null;
  if (!hasField(state, at, (each) => each === name)) return null;
  const indent = /^\s*/.exec(state.doc.lineAt(at).text)?.[0] ?? '';
  const space = gap.includes('n') ? `\n${indent}` : gap;
  return writing(at - written.length, at + 1, `",${space}${JSON.stringify(name)}:`);
}

/** What typing does to a range, or `null` if it does the usual thing. */
export function typeText(
  state: EditorState,
  from: number,
  to: number,
  text: string,
): TransactionSpec | null {
  // An opening bracket is written here so that it gets no partner.
  const isPlain = !/["\\\n\t[{]/.test(text) && state.sliceDoc(from - 1, from) !== '\\';
  const reopened =
    from < to
      ? null
      : (reopen(state, from, text) ?? (text === ':' ? startField(state, from) : null));
  const place = reopened || isPlain ? null : placeOf(state, from, to);
  if (!place) return reopened;
  // In prose a backslash is itself, until the next key shows that it began `\n` or `\"`.
  const isProse = place.kind === 'prose' && !state.field(typing).isByHand;
  if (text === '\\' && (!isProse || endsInEscape(place.before))) return null;
  const mayEscape = isProse && state.field(typing).backslashAt === from;
  if (mayEscape && /^["n]$/.test(text) && LONE_BACKSLASH.test(place.before)) {
    const effects = note.of(text === '"' ? { isByHand: true, escapedAt: from - 1 } : {});
    return { ...writing(from - 1, to, text), effects };
  }
  if (text === '\\')
    return { ...writing(from, to, '\\\\'), effects: note.of({ backslashAt: from + 2 }) };
  if (text === '"') return typeQuote(state, from, to, place);
  // A name or a rule has one line, so Enter only leaves it.
  if (text === '\n' && place.kind !== 'prose') {
    return { selection: { anchor: to + place.after.length + 1 } };
  }
  return writing(from, to, escaped(text, place));
}

/** Deletes both signs of an escape, since either would break the string by itself. */
export function deleteEscape(state: EditorState, side: -1 | 1): TransactionSpec | null {
  const { head, empty } = state.selection.main;
  const from = side < 0 ? head - 2 : head;
  if (!empty || from < 0 || !/^\\["\\nt]$/.test(state.sliceDoc(from, from + 2))) return null;
  const place = placeOf(state, from);
  if (!place || endsInEscape(place.before)) return null;
  return { ...writing(from, from + 2, ''), userEvent: 'delete' };
}

const pasting = EditorState.transactionFilter.of((transaction) => {
  const userEvent = transaction.annotation(Transaction.userEvent);
  if (userEvent !== 'input.paste' && userEvent !== 'input.drop') return transaction;
  const pieces: { from: number; to: number; text: string }[] = [];
  transaction.changes.iterChanges((from, to, _newFrom, _newTo, inserted) => {
    pieces.push({ from, to, text: inserted.toString() });
  });
  const [piece] = pieces;
  const place = piece && placeOf(transaction.startState, piece.from, piece.to);
  if (!place || pieces.length > 1) return transaction;
  return { ...writing(piece.from, piece.to, escaped(piece.text, place)), userEvent };
});

function perform(view: EditorView, spec: TransactionSpec | null): boolean {
  if (!spec || view.state.selection.ranges.length > 1) return false;
  view.dispatch(spec);
  return true;
}

function enter(view: EditorView): boolean {
  const { from, to } = view.state.selection.main;
  return perform(view, typeText(view.state, from, to, '\n'));
}

export const strings: Extension = [
  typing,
  pasting,
  Prec.high([
    EditorView.inputHandler.of(
      (view, from, to, text) =>
        text !== '' && !view.composing && perform(view, typeText(view.state, from, to, text)),
    ),
    keymap.of([
      { key: 'Enter', run: enter, shift: enter },
      { key: 'Backspace', run: (view) => perform(view, deleteEscape(view.state, -1)) },
      { key: 'Delete', run: (view) => perform(view, deleteEscape(view.state, 1)) },
    ]),
  ]),
];
