import type { Include } from '../includes';
import { lineFinder } from '../reader';

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

/** Removes comments as ink's compiler does, and leaves every line where it was. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT, (comment) => comment.replace(/.+/g, ''));
}

export function inkIncludesIn(text: string): Include[] {
  if (!text.includes('INCLUDE')) return [];
  const code = withoutComments(text);
  const lineAt = lineFinder(code);
  return Array.from(code.matchAll(/^[ \t]*INCLUDE(.*)/gm), ({ 1: name = '', index }) => ({
    written: name.trim(),
    line: lineAt(index) + 1,
    isLoose: true,
  }));
}
