import type { ProseState } from '../../story/labels';
import { shifted, type LineReader, type LineReading, type Token } from '../token';
import { keyToken, stringTokens, wordToken } from './json-values';
import { lexemeAt } from './lexer';

/** An object or a list that is still open. */
interface Frame {
  readonly outer: Frame | null;
  readonly isList: boolean;
  readonly path: readonly string[];
}

interface State extends ProseState {
  frame: Frame | null;
  /** The key whose value comes next, or `null` where a key is due. */
  key: string | null;
  /** The sign that opened what the last line ended in the middle of. */
  inside: '"' | '/*' | '';
  vertex: string | null;
}

/** No wrapped string goes on like this, so one quote too few does not spoil the rest of the file. */
const STARTS_WITH_KEY = /^\s*"[^"]*"\s*:/;
/** Deeper than any field lies, so that a run of open brackets stays cheap. */
const LONGEST_PATH = 6;

/** Moves the state past a lexeme, and gives its tokens, with positions that count from its start. */
function take(lexeme: string, state: State): Token[] {
  const { frame, key } = state;
  const whole = { from: 0, to: lexeme.length };
  const isKey = frame?.isList === false && key === null;
  const outer = frame?.path ?? [];
  const path = frame?.isList === false ? [...outer, key ?? ''].slice(0, LONGEST_PATH) : outer;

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
  for (let at = 0, lexeme; at < text.length; at += lexeme.length) {
    lexeme = lexemeAt(text, at);
    const [start, after] = [at - reopened.length, text[at + lexeme.length]];
    if (start >= 0) state.isInAside = false;
    // A colon shows a key even when the comma before it is missing.
    if (lexeme.startsWith('"') && after === ':') state.key = null;
    if (!after && /^["/]/.test(lexeme)) state.inside = lexeme.startsWith('"') ? '"' : '/*';
    for (const token of take(lexeme, state)) {
      // What was put round the line gets no token.
      const [from, to] = [Math.max(start + token.from, 0), Math.min(start + token.to, line.length)];
      if (from < to || token.kind !== 'punctuation') tokens.push({ ...token, from, to });
    }
  }
  return { tokens, next: readerIn(state) };
}

function readerIn(state: Readonly<State>): LineReader {
  return { vertex: state.vertex, read: (line) => readLine(line, state) };
}

export const JSON_READER = readerIn({
  frame: null,
  key: null,
  inside: '',
  vertex: null,
  isInAside: false,
});
