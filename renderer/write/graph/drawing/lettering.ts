// Text is measured by estimate, on the wide side, because an export is set in the reader's own font.

function emsOf(character: string): number {
  if (/[ijl.,:;'!|I ]/.test(character)) return 0.32;
  if (/[frt()-]/.test(character)) return 0.42;
  if (/[mwMW@%…]/.test(character)) return 0.95;
  if (/\p{Lu}/u.test(character)) return 0.72;
  return character < '\u1100' ? 0.62 : 1.1;
}

export function widthOf(text: string, size: number): number {
  return Math.ceil(Array.from(text).reduce((sum, each) => sum + emsOf(each), 0) * size);
}

/** As much of the text as fits on one line, including its last `tail` characters. */
export function fitted(text: string, size: number, width: number, tail = 0): string {
  const line = text.replace(/\s+/g, ' ');
  if (widthOf(line.slice(0, width), size) <= width) return line;
  const end = `…${tail > 0 ? Array.from(line).slice(-tail).join('') : ''}`;
  let kept = '';
  for (const character of line) {
    if (widthOf(kept + character + end, size) > width) break;
    kept += character;
  }
  return kept.trimEnd() + end;
}
