import { escapeJson, unescapeJson } from './json-strings';
import { ruleTokens } from './rule-tokens';
import { markersIn, nameOf, type Token, type TokenKind } from '../token';

type Path = readonly string[];

/** By route: the keys that lead to a value, with `*` for a vertex's name. Lists add no step. */
const ROLES = new Map<string, TokenKind | 'if' | 'do'>([
  ['$map', 'link'],
  ['$story/start', 'link'],
  ['*/adjacent', 'link'],
  ['*/adjacent/to', 'link'],
  ['*/adjacent/verb', 'verb'],
  ['*/adjacent/if', 'if'],
  ['*/adjacent/do', 'do'],
  ['*/details/if', 'if'],
  ['*/items', 'item'],
  ...['*', '$story'].flatMap((owner) =>
    (['verb', 'item', 'if', 'do'] as const).map((key) => [`${owner}/actions/${key}`, key] as const),
  ),
]);

function roleAt([first = '', ...rest]: Path): TokenKind | 'if' | 'do' | undefined {
  return ROLES.get([first.startsWith('$') ? first : '*', ...rest].join('/'));
}

function whole(kind: TokenKind, written: string, path: Path): Token {
  const name = nameOf(unescapeJson(written));
  return { kind, from: 0, to: written.length, name, spell: escapeJson, path };
}

/** A key of the object at `path`, given as it stands between its quotes. */
export function keyToken(written: string, path: Path): Token {
  if (path.length === 1 && path[0] === '$items') return whole('item', written, path);
  const isVertex = path.length === 0 && !written.trimStart().startsWith('$');
  return whole(isVertex ? 'name' : 'field', written, path);
}

export function stringTokens(written: string, path: Path): Token[] {
  const role = roleAt(path);
  if (role === 'if' || role === 'do') return ruleTokens(role, written, path);
  if (role) return [whole(role, written, path)];
  if (path.at(-1) === 'text') return markersIn(written);
  return [{ kind: 'text', from: 0, to: written.length, path }];
}

/** A value with no quotes. A number can name a vertex. */
export function wordToken(word: string, path: Path): Token {
  const range = { from: 0, to: word.length };
  if (roleAt(path) !== 'link' || !/^-?\d/.test(word)) return { ...range, kind: 'keyword' };
  const spell = (name: string): string =>
    /^[1-9]\d{0,8}$/.test(name) ? name : JSON.stringify(name);
  return { ...range, kind: 'link', name: String(Number(word)), spell };
}
