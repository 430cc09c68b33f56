import { closeBrackets } from '@codemirror/autocomplete';
import { EditorState, type Extension, type TransactionSpec } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { layoutOf, linesOf } from './story-lines';

/** A longer file is not counted through at a keystroke. */
const LONGEST_COUNTED = 200_000;

function isBalanced(state: EditorState): boolean {
  let depth = 0;
  for (let number = 1; number <= state.doc.lines; number++) {
    const { text } = state.doc.line(number);
    for (const { kind, from } of linesOf(state).read(number).tokens) {
      if (kind !== 'punctuation') continue;
      depth += Number('{['.includes(text.charAt(from))) - Number('}]'.includes(text.charAt(from)));
    }
  }
  return depth === 0;
}

/** Steps over a closing bracket that Enter has moved to a later line, unless one is lacking. */
export function typeCloser(state: EditorState, at: number, sign: string): TransactionSpec | null {
  if (!/^[}\]]$/.test(sign) || layoutOf(state) !== 'code') return null;
  const [ahead = '', next] = /^[ \t]*\n\s*(.)/.exec(state.sliceDoc(at, at + 200)) ?? [];
  if (next !== sign || state.doc.length > LONGEST_COUNTED || !isBalanced(state)) return null;
  const line = state.doc.lineAt(at);
  const before = state.sliceDoc(line.from, at);
  if (linesOf(state).read(line.number, before).endsIn) return null;
  // The line that was begun for the bracket is not needed.
  const from = before.trim() === '' ? Math.max(line.from - 1, 0) : at;
  const selection = { anchor: from + ahead.length };
  return { changes: { from, to: at }, selection, userEvent: 'input.type', scrollIntoView: true };
}

/** Brackets pair up only in code: in prose, `a)` and quotation marks are typed as they come. */
export const brackets: Extension = [
  EditorState.languageData.of((state) => {
    const isCode = layoutOf(state) === 'code';
    return [{ closeBrackets: { brackets: isCode ? ['{', '[', '"'] : [], before: ']},' } }];
  }),
  closeBrackets(),
  EditorView.inputHandler.of((view, from, to, text) => {
    const spec = from === to ? typeCloser(view.state, from, text) : null;
    if (spec) view.dispatch(spec);
    return spec !== null;
  }),
];
