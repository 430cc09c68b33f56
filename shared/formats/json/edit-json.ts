import { ruleName } from '../../story/rules/lexer';
import type { RuleField } from '../../story/rules/patterns';
import { ruleSpans } from '../../story/rules/spans';
import { fieldAt } from '../../story/fields';
import type { ProseState } from '../../story/markers';
import { gapAbove, type FormatEditing, type VertexWriter } from '../format';
import type { TextChange } from '../texts';
import { markersIn, nameOf, shifted, tokensOf } from '../token';
import type { LineReader, LineReading, Quoted, Token, TokenKind } from '../token';
import { firstEntry } from './first-entry';
import { escapeJson, unescapeJson, unescapeWithPlaces } from '../../util/text/json-strings';
import { lexemeAt } from './lexer';
import { JSON_WRITER } from './write-json';

type Path = readonly string[];

function whole(kind: TokenKind, written: string, path: Path): Token {
  const name = nameOf(unescapeJson(written));
  return { kind, from: 0, to: written.length, name, spell: escapeJson, path };
}

/** The token for a key of the object at `path`. `written` is the text between its quotes. */
function keyToken(written: string, path: Path): Token {
  const role = fieldAt(path)?.record?.key.role;
  if (role === 'item' || role === 'variable' || role === 'link') return whole(role, written, path);
  const isVertex = path.length === 0 && !written.trimStart().startsWith('$');
  return whole(isVertex ? 'name' : 'field', written, path);
}

function spellerFor(quote: string): (name: string) => string {
  const keepsQuotes = (name: string): boolean => quote === "'" && !/['\\]/.test(name);
  return (name) => escapeJson(keepsQuotes(name) ? `'${name}'` : ruleName(name));
}

/** The tokens of a condition or an effect. `written` is the text between its quotes. */
function ruleTokens(field: RuleField, written: string): Token[] {
  const { text, placeOf } = unescapeWithPlaces(written);
  return ruleSpans(field, text).map(({ role, from, to, value, ...offers }): Token => {
    const token = { ...offers, from: placeOf(from), to: placeOf(to) };
    if (role === 'keyword' || role === 'punctuation') return { ...token, kind: role };
    const kind = role === 'vertex' ? 'link' : role;
    return { ...token, kind, name: nameOf(value), spell: spellerFor(text.charAt(from)) };
  });
}

/** A name in braces, or the start of one that is being typed. */
const BRACED = /\{(?:([^{}\\]{1,100})(?=\})|[\p{L}\p{N}_]+)/gu;

function counterTokens(written: string): Token[] {
  return Array.from(written.matchAll(BRACED), ({ 0: found, 1: name, index }) => ({
    kind: 'variable',
    from: index + 1,
    to: index + found.length,
    name,
    isShown: true,
    spell: (counter) => escapeJson(counter) + (name === undefined ? '}' : ''),
  }));
}

function stringTokens(written: string, path: Path, prose: ProseState): Token[] {
  const role = fieldAt(path)?.role;
  if (role === 'if' || role === 'do') return ruleTokens(role, written);
  if (role) return [whole(role, written, path)];
  const counters = written.includes('{') ? counterTokens(written) : [];
  if (path.at(-1) !== 'text') {
    return counters.length > 0 ? counters : [{ kind: 'text', from: 0, to: written.length, path }];
  }
  const { text, placeOf } = unescapeWithPlaces(written);
  const markers = markersIn(text, prose)
    .map(({ kind, from, to }): Token => ({ kind, from: placeOf(from), to: placeOf(to) }))
    .filter(({ from }) => !counters.some((counter) => counter.from <= from && from < counter.to));
  return markers.concat(counters).sort((a, b) => a.from - b.from);
}

/** The token for a value without quotes. A number can name a vertex. */
function wordToken(word: string, path: Path): Token {
  const range = { from: 0, to: word.length };
  if (fieldAt(path)?.role !== 'link' || !/^-?\d/.test(word)) return { ...range, kind: 'keyword' };
  const spell = (name: string): string =>
    /^[1-9]\d{0,8}$/.test(name) ? name : JSON.stringify(name);
  return { ...range, kind: 'link', name: String(Number(word)), spell };
}

/** An object or a list that is still open. */
interface OpenBracket {
  readonly outer: OpenBracket | null;
  readonly isList: boolean;
  readonly path: readonly string[];
}

interface State extends ProseState {
  frame: OpenBracket | null;
  /** The key whose value comes next, or `null` where a key is due. */
  key: string | null;
  /** What opened the string or comment that the previous line left unclosed. */
  inside: '"' | '/*' | '';
  vertex: string | null;
}

/** A line that starts with a key ends any open string, so a missing quote spoils only one value. */
const STARTS_WITH_KEY = /^\s*"[^"]*"\s*:/;
/** No field is this deep. Cutting paths here keeps a long run of open brackets cheap. */
const LONGEST_PATH = 8;

function pathIn({ frame, key }: State): Path {
  const outer = frame?.path ?? [];
  return frame?.isList === false ? [...outer, key ?? ''].slice(0, LONGEST_PATH) : outer;
}

const isAtKey = ({ frame, key }: State): boolean => frame?.isList === false && key === null;

function quotedAt(state: State): Quoted {
  const role = fieldAt(pathIn(state))?.role;
  if (isAtKey(state)) return 'name';
  if (role === 'if' || role === 'do') return 'rule';
  return role ? 'name' : 'prose';
}

/** Moves the state past a lexeme, and gives its tokens, with positions that count from its start. */
function consumeLexeme(lexeme: string, state: State): Token[] {
  const { frame } = state;
  const whole = { from: 0, to: lexeme.length };
  const [isKey, outer, path] = [isAtKey(state), frame?.path ?? [], pathIn(state)];

  if (/^\/[/*]/.test(lexeme)) return [{ ...whole, kind: 'comment' }];
  if (/^[\s/]/.test(lexeme)) return [];
  if (lexeme.startsWith('"')) {
    const written = lexeme.slice(1, -1);
    const inner = isKey ? [keyToken(written, outer)] : stringTokens(written, path, state);
    if (isKey) state.key = inner[0]?.name ?? '';
    if (isKey && outer.length === 0) state.vertex = inner[0]?.kind === 'name' ? state.key : null;
    const quote = (from: number): Token => ({ kind: 'punctuation', from, to: from + 1 });
    return [quote(0), ...inner.map((token) => shifted(token, 1)), quote(written.length + 1)];
  }
  if (!'{}[]:,'.includes(lexeme)) {
    return [isKey ? { ...whole, kind: 'field', path: outer } : wordToken(lexeme, path)];
  }
  if ('{['.includes(lexeme)) state.frame = { outer: frame, isList: lexeme === '[', path };
  if ('}]'.includes(lexeme)) state.frame = frame?.outer ?? null;
  if (lexeme !== ':') state.key = null;
  return [{ ...whole, kind: 'punctuation' }];
}

function readLine(line: string, before: Readonly<State>): LineReading {
  const isCutOff = before.inside === '"' && STARTS_WITH_KEY.test(line);
  const reopened = isCutOff ? '' : before.inside;
  const state: State = { ...before, inside: '', key: isCutOff ? null : before.key };
  const text = `${reopened}${line}\n`;
  const tokens: Token[] = [];
  let endsIn: Quoted | undefined;
  for (let at = 0, lexeme; at < text.length; at += lexeme.length) {
    lexeme = lexemeAt(text, at);
    const [start, after] = [at - reopened.length, text[at + lexeme.length]];
    if (start >= 0) state.isInAside = false;
    // A colon shows a key even when the comma before it is missing.
    if (lexeme.startsWith('"') && after === ':') state.key = null;
    if (!after && /^["/]/.test(lexeme)) state.inside = lexeme.startsWith('"') ? '"' : '/*';
    if (state.inside === '"') endsIn = quotedAt(state);
    for (const token of consumeLexeme(lexeme, state)) {
      // The reopening quote and the line end, which were added above, get no token.
      const [from, to] = [Math.max(start + token.from, 0), Math.min(start + token.to, line.length)];
      if (from < to || token.kind !== 'punctuation') tokens.push({ ...token, from, to });
    }
  }
  return { tokens, next: readerIn(state), endsIn };
}

function readerIn(state: Readonly<State>): LineReader {
  return { vertex: state.vertex, read: (line) => readLine(line, state) };
}

const AT_START: State = { frame: null, key: null, inside: '', vertex: null, isInAside: false };
const JSON_READER = readerIn(AT_START);

const newVertex: VertexWriter = (text, name, last) => {
  const tokens = tokensOf(text, JSON_READER, () => false).filter(({ kind }) => kind !== 'comment');
  const [end, close] = [tokens.at(-2)?.to ?? 0, tokens.at(-1)?.from ?? 0];
  const comma = text[end - 1] === ',' ? ',' : '';
  const at = text.slice(0, close).trimEnd().length;
  const above = comma ? undefined : { from: end, to: end, insert: ',' };

  const lines = text.split('\n');
  const [line = '', below = ''] = lines.slice(last);
  const indent = /^\s*(?=")/.exec(line)?.[0];
  const gap = indent === undefined ? ' ' : gapAbove(lines, last, '\n') + indent;
  const inner = line.trimEnd().endsWith('{') ? /^\s*/.exec(below)?.[0] : undefined;
  const [open, shut] =
    inner === undefined ? [' ', ' '] : [`\n${inner}`, `${comma}\n${indent ?? ''}`];
  const before = `${gap}${JSON.stringify(name)}: {${open}"text": "`;
  return { at, above, before, after: `",${open}"adjacent": []${shut}}${comma}` };
};

function declareStart(text: string, start: string): TextChange {
  const tokens = tokensOf(text, JSON_READER, () => false);
  const entry = `"start": ${JSON.stringify(start)}`;
  const sections = tokens.filter(({ kind, path }) => kind === 'field' && path?.length === 0);
  const settings = sections.filter(({ name }) => name === '$story').at(-1);
  const brace = tokens.find(
    ({ kind, from }) => kind === 'punctuation' && text[from] === '{' && from >= (settings?.to ?? 0),
  );
  return firstEntry(text, brace?.from ?? 0, settings ? entry : `"$story": { ${entry} }`);
}

export const JSON_EDITING: FormatEditing = {
  writer: JSON_WRITER,
  layout: 'code',
  proseMarkup: 'markdown',
  spans: { main: JSON_READER },
  nameRules: [[(name) => name.startsWith('$'), 'in JSON, a key that starts with $ is not a page']],
  newVertex,
  declareStart,
};
