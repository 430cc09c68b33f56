import { ruleName } from '../../rules/lexer';
import type { RuleField } from '../../rules/patterns';
import { ruleSpans } from '../../rules/spans';
import { fieldAt } from '../../story/fields';
import type { ProseState } from '../../story/labels';
import { escapeJson, unescapeJson, unescapeWithPlaces } from './json-strings';
import { markersIn, nameOf, type Token, type TokenKind } from '../token';

type Path = readonly string[];

function whole(kind: TokenKind, written: string, path: Path): Token {
  const name = nameOf(unescapeJson(written));
  return { kind, from: 0, to: written.length, name, spell: escapeJson, path };
}

/** A key of the object at `path`, given as it stands between its quotes. */
export function keyToken(written: string, path: Path): Token {
  if (fieldAt(path)?.record?.key.role === 'item') return whole('item', written, path);
  const isVertex = path.length === 0 && !written.trimStart().startsWith('$');
  return whole(isVertex ? 'name' : 'field', written, path);
}

function spellerFor(quote: string): (name: string) => string {
  const keepsQuotes = (name: string): boolean => quote === "'" && !/['\\]/.test(name);
  return (name) => escapeJson(keepsQuotes(name) ? `'${name}'` : ruleName(name));
}

/** The tokens of a condition or an effect, given as it stands between JSON's quotes. */
function ruleTokens(field: RuleField, written: string, path: Path): Token[] {
  const { text, placeOf } = unescapeWithPlaces(written);
  return ruleSpans(field, text).map(({ role, from, to, value, isFirst }): Token => {
    const range = { from: placeOf(from), to: placeOf(to) };
    if (role === 'keyword' || role === 'punctuation') return { ...range, kind: role };
    const kind = role === 'vertex' ? 'link' : role;
    const spell = spellerFor(text.charAt(from));
    return { ...range, ...(isFirst && { path }), kind, name: nameOf(value), spell };
  });
}

export function stringTokens(written: string, path: Path, prose: ProseState): Token[] {
  const role = fieldAt(path)?.role;
  if (role === 'if' || role === 'do') return ruleTokens(role, written, path);
  if (role) return [whole(role, written, path)];
  if (path.at(-1) !== 'text') return [{ kind: 'text', from: 0, to: written.length, path }];
  const { text, placeOf } = unescapeWithPlaces(written);
  return markersIn(text, prose).map(({ kind, from, to }) => ({
    kind,
    from: placeOf(from),
    to: placeOf(to),
  }));
}

/** A value with no quotes. A number can name a vertex. */
export function wordToken(word: string, path: Path): Token {
  const range = { from: 0, to: word.length };
  if (fieldAt(path)?.role !== 'link' || !/^-?\d/.test(word)) return { ...range, kind: 'keyword' };
  const spell = (name: string): string =>
    /^[1-9]\d{0,8}$/.test(name) ? name : JSON.stringify(name);
  return { ...range, kind: 'link', name: String(Number(word)), spell };
}
