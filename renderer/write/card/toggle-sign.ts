import type { EditorState, TransactionSpec } from '@codemirror/state';

/** Puts a sign on both sides of the selection or the word at the cursor, or takes it away again. */
export function toggleSign(state: EditorState, sign: string): TransactionSpec {
  const { main } = state.selection;
  // One star is emphasis, two are strong words, and three are both.
  const hasSign = (at: number, step: -1 | 1): boolean => {
    const isSign = (by: number): boolean => state.doc.sliceString(at + by, at + by + 1) === sign[0];
    const run = (step < 0 ? [-1, -2, -3] : [0, 1, 2]).map(isSign).concat(false).indexOf(false);
    return sign === '*' ? run % 2 === 1 : run >= 2;
  };
  const word = main.empty ? state.wordAt(main.head) : null;
  // At the end of emphasised words, the key steps past the sign, so that plain typing can go on.
  if (main.empty && hasSign(main.head, 1) && !hasSign(main.head, -1))
    return { selection: { anchor: main.head + sign.length } };
  // Markdown takes a sign with a space on its inner side for plain text.
  const range = word ?? main;
  const text = state.sliceDoc(range.from, range.to);
  const from = range.to - text.trimStart().length;
  const to = from + text.trim().length;
  if (hasSign(from, -1) && hasSign(to, 1))
    return {
      changes: [
        { from: from - sign.length, to: from },
        { from: to, to: to + sign.length },
      ],
    };
  // Emphasis cannot run from one paragraph into the next, so each line gets signs of its own.
  const insert = sign + text.trim().replace(/\s*\n\s*/g, `${sign}$&${sign}`) + sign;
  const [anchor, head] = main.empty
    ? [main.head + sign.length]
    : [from + sign.length, from + insert.length - sign.length];
  return { changes: { from, to, insert }, selection: { anchor, head } };
}
