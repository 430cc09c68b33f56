import { ruleName } from '../../../story/parse-rules';
import { escapeJson, unescapeWithPlaces } from './json-strings';
import { nameOf, type Token, type TokenKind } from './token';

const LEXEME = /"(?:[^"\\]|\\.)*"|“[^”]*”|'[^']*'|(?:[^\s()"<>=!+-]|-(?!=))+|\S/g;
const QUOTED = /^["“'].*["”']$/s;
const SIGN = /^[()"<>=!+-]$/;
const JOINER = /^(and|or|not)$/i;

/** The words that take a name, each with what it names. */
const TAKERS: Record<'if' | 'do', ReadonlyMap<string, TokenKind>> = {
  if: new Map([
    ['has', 'item'],
    ['clean', 'link'],
    ['visited', 'link'],
    ['defeated', 'link'],
  ]),
  do: new Map([
    ['give', 'item'],
    ['remove', 'item'],
    ['set', 'variable'],
    ['clear', 'variable'],
  ]),
};

function spellerFor(lexeme: string): (name: string) => string {
  const keepsQuotes = (name: string): boolean => lexeme.startsWith("'") && !/['\\]/.test(name);
  return (name) => escapeJson(keepsQuotes(name) ? `'${name}'` : ruleName(name));
}

export function ruleWords(field: 'if' | 'do'): string[] {
  return [...TAKERS[field].keys(), ...(field === 'if' ? ['not', 'and', 'or'] : [])];
}

/** The tokens of a condition or an effect, given as it stands between JSON's quotes. */
export function ruleTokens(field: 'if' | 'do', written: string, path: readonly string[]): Token[] {
  const { text, places } = unescapeWithPlaces(written);
  let wanted: TokenKind | undefined;
  return Array.from(text.matchAll(LEXEME), ({ 0: lexeme, index }): Token => {
    const range = { from: places[index] ?? 0, to: places[index + lexeme.length] ?? 0 };
    const kind = wanted;
    wanted = kind ? undefined : TAKERS[field].get(lexeme.toLowerCase());
    if (SIGN.test(lexeme)) return { ...range, kind: 'punctuation' };
    if (wanted || JOINER.test(lexeme) || (!kind && /^-?\d+$/.test(lexeme))) {
      return { ...range, kind: 'keyword' };
    }
    const name = nameOf(QUOTED.test(lexeme) ? lexeme.slice(1, -1).replace(/\\(.)/g, '$1') : lexeme);
    // Only where a word could as well start a test or an effect does the path say which.
    const start = kind ? {} : { path };
    return { ...range, ...start, kind: kind ?? 'variable', name, spell: spellerFor(lexeme) };
  });
}
