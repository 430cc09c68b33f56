// Typing inside a JSON string: prose is escaped as it goes in, and JSON still comes out as typed.

import { EditorState, Prec, StateEffect, StateField, Transaction } from '@codemirror/state';
import type { Extension, TransactionSpec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { escapeJson } from '../../../shared/text/json-strings';
import type { Quoted } from '../../../shared/formats/token';
import { layoutOf, linesOf } from './story-lines';

/** How far the two quotes of a string are looked for. */
const REACH = 20_000;
/** Up to a closing quote that JSON can go on from. A string that lacks one is being mended. */
const REST_OF_STRING = /^(?:[^"\\]|\\[^])*(?="[ \t]*(?:[,:}\]/\n]|$))/;
const ALREADY_ESCAPED = /^(?:[^"\\\n\t]|\\["\\/nt]|\\u[\da-fA-F]{4})*$/;
const OPEN_QUOTATION = /(?:^|[\s([—–-]|\\n)\\"(?:[^\\]|\\[^"])*$/;

interface Place {
  readonly kind: Quoted;
  /** The string as it is written, on either side of the range. */
  readonly before: string;
  readonly after: string;
}

function endsInEscape(written: string): boolean {
  let backslashes = 0;
  while (written.at(-1 - backslashes) === '\\') backslashes++;
  return backslashes % 2 === 1;
}

/** The string that a range lies wholly in. */
function placeOf(state: EditorState, from: number, to = from): Place | null {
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
  return { kind, before: behind.slice(opening + 1), after: rest.slice(to - from) };
}

interface Quote {
  readonly at: number;
  /** It ended a value, or else the author put a backslash before it. */
  readonly isClosing: boolean;
}

const noteQuote = StateEffect.define<Quote>();

/** The last quotation mark typed whose meaning may matter to the keys that follow it. */
const lastQuote = StateField.define<Quote | null>({
  create: () => null,
  update(quote, transaction) {
    const noted = transaction.effects.find((effect) => effect.is(noteQuote));
    if (noted) return noted.value;
    if (!quote || (transaction.selection && !transaction.docChanged)) return null;
    return { ...quote, at: transaction.changes.mapPos(quote.at, 1) };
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
function escaped(text: string, { kind, before }: Place): string {
  const fitting = kind === 'prose' ? text : text.replace(/^\n+|\n+$/g, '').replaceAll('\n', ' ');
  const written = ALREADY_ESCAPED.test(fitting) ? fitting : escapeJson(fitting);
  return endsInEscape(before) && !/^[/bfnrtu]/.test(written) ? `\\${written}` : written;
}

function typeQuote(state: EditorState, from: number, to: number, place: Place): TransactionSpec {
  const { kind, before, after } = place;
  if (endsInEscape(before)) {
    return { ...writing(from, to, '"'), effects: noteQuote.of({ at: from, isClosing: false }) };
  }
  const last = state.field(lastQuote);
  const escapesByHand = last?.isClosing === false && last.at >= from - before.length;
  const endsQuotation = !escapesByHand && OPEN_QUOTATION.test(before);
  if (after !== '' || from < to || endsQuotation) return writing(from, to, '\\"');
  const effects = kind === 'name' ? [] : noteQuote.of({ at: from, isClosing: true });
  return { selection: { anchor: from + 1 }, effects };
}

/** A quote at the end of a string closes it, unless the next key shows that the prose goes on. */
function reopen(state: EditorState, at: number, text: string): TransactionSpec | null {
  const last = state.field(lastQuote);
  if (!last?.isClosing || last.at >= at || /^[\s,:}\]/]/.test(text)) return null;
  const gap = /^"( *)$/.exec(state.sliceDoc(last.at, at))?.[1];
  if (gap === undefined || (gap !== '' && text === '"')) return null;
  if (text === '"') return writing(last.at, at, '\\""');
  const insert = `\\"${gap}${escapeJson(text)}`;
  return { ...writing(last.at, at, `${insert}"`), selection: { anchor: last.at + insert.length } };
}

/** What typing does to a range, or `null` if it does the usual thing. */
export function typeText(
  state: EditorState,
  from: number,
  to: number,
  text: string,
): TransactionSpec | null {
  const isPlain = !/["\\\n\t]/.test(text) && state.sliceDoc(from - 1, from) !== '\\';
  const reopened = from === to ? reopen(state, from, text) : null;
  const place = reopened || isPlain || text === '\\' ? null : placeOf(state, from, to);
  if (!place) return reopened;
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
  lastQuote,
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
