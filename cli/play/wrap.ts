import stringWidth from 'string-width';

const CLOSING = String.raw`\p{Pe}\p{Pf},.!?:;…%、。，．！？：；・ー々،؛؟।`;
const OPENING = String.raw`\p{Ps}\p{Pi}¿¡`;
/** A line may end after any letter of these scripts. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
/** A piece of text that must stay on one row. French puts a space inside « » and before `?`. */
const PIECE = new RegExp(
  ` *(?:« |[${OPENING}])*(?:[${UNSPACED}]\\p{M}*|[^ ${UNSPACED}]+?(?=[ ${UNSPACED}]|[${OPENING}]+[${UNSPACED}]|$)|$)` +
    `(?: ?[${CLOSING}]+(?![^ ${UNSPACED}${OPENING}])|[${CLOSING}]+)*`,
  'guy',
);
/** Anything but Latin, Greek and Cyrillic letters and their punctuation, which take one column each. */
const NEEDS_MEASURING = /[^ -~¡-¬®-˿Ͱ-҂‐-‧]/;
/** One character as it is drawn, with its accents and emoji parts, and any closing punctuation. */
const LETTER = new RegExp(
  String.raw`(?:\p{RI}{2}|[^])(?:[\p{M}\p{EMod}]|\u200d[^]){0,30}(?: ?[${CLOSING}]){0,3}`,
  'gu',
);

/** `stringWidth` measures every character, which is far slower than counting them. */
const widthOf = (text: string): number =>
  NEEDS_MEASURING.test(text) ? stringWidth(text) : text.length;

function wrapLine(line: string, width: number): string {
  const rows: string[] = [];
  let [row, used] = ['', 0];
  const add = (piece: string): void => {
    if (used + widthOf(piece) > width && row !== '') {
      rows.push(row.trimEnd());
      [row, used, piece] = ['', 0, piece.trimStart()];
    }
    [row, used] = [row + piece, used + widthOf(piece)];
  };
  for (const [piece] of line.trimEnd().matchAll(PIECE)) {
    if (piece.length <= 4 * width && widthOf(piece.trimStart()) <= width) add(piece);
    else for (const [letter] of piece.matchAll(LETTER)) add(letter);
  }
  return [...rows, row].join('\n');
}

/** Wraps text so that no row starts with closing punctuation, or ends with opening punctuation. */
export function wrap(text: string, width: number): string {
  const lines = text.replaceAll('\t', ' ').split('\n');
  return lines.map((line) => wrapLine(line, width)).join('\n');
}
