import { ruleName } from '../../rules/lexer';
import type { RuleField } from '../../rules/patterns';
import { ruleSpans } from '../../rules/spans';
import { escapeJson, unescapeWithPlaces } from './json-strings';
import { nameOf, type Token } from '../token';

function spellerFor(quote: string): (name: string) => string {
  const keepsQuotes = (name: string): boolean => quote === "'" && !/['\\]/.test(name);
  return (name) => escapeJson(keepsQuotes(name) ? `'${name}'` : ruleName(name));
}

/** The tokens of a condition or an effect, given as it stands between JSON's quotes. */
export function ruleTokens(field: RuleField, written: string, path: readonly string[]): Token[] {
  const { text, places } = unescapeWithPlaces(written);
  return ruleSpans(field, text).map(({ role, from, to, value, isFirst }): Token => {
    const range = { from: places[from] ?? 0, to: places[to] ?? 0 };
    if (role === 'keyword' || role === 'punctuation') return { ...range, kind: role };
    const kind = role === 'vertex' ? 'link' : role;
    const spell = spellerFor(text.charAt(from));
    return { ...range, ...(isFirst && { path }), kind, name: nameOf(value), spell };
  });
}
