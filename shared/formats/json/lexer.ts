// The lexer of both the loader and the editor. jsonc-parser's will not do for a whole file: it ends a
// string at a line break, and spends a gigabyte on 60 MB of spaces or escapes.

/** These characters are recognised without the regular expression, for speed. */
const COMMON_SIGNS = new Set(' \t\n{}[]:,');
const COMMENT_OR_WORD = /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|[^\s"{}[\]:,/]+/y;

function endOfString(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return text.length;
}

/** The string, comment, word or character at `at`. An unclosed one runs to the end of the text. */
export function lexemeAt(text: string, at: number): string {
  const sign = text.charAt(at);
  if (sign === '"') return text.slice(at, endOfString(text, at));
  if (COMMON_SIGNS.has(sign)) return sign;
  COMMENT_OR_WORD.lastIndex = at;
  return COMMENT_OR_WORD.exec(text)?.[0] ?? sign;
}
