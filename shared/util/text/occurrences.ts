/** Counts how often `sign` occurs in `text`, up to `enough`. */
export function occurrences(sign: string, text: string, enough = Infinity): number {
  let count = 0;
  for (let at = text.indexOf(sign); at >= 0 && count < enough; count++) {
    at = text.indexOf(sign, at + sign.length);
  }
  return count;
}
