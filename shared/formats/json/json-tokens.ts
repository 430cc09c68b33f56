import { keyToken, stringTokens, wordToken } from './json-values';
import { shifted, type LineReader, type LineReading, type Token } from '../token';

/** An object or a list that is still open. */
interface Frame {
  readonly outer: Frame | null;
  readonly isList: boolean;
  readonly path: readonly string[];
}

interface State {
  frame: Frame | null;
  /** The key whose value comes next, or `null` where a key is due. */
  key: string | null;
  /** What the last line ended in the middle of. */
  inside: 'string' | 'comment' | null;
  vertex: string | null;
}

const LEXEME = /\/[/*]|["{}[\]:,]|[^\s"{}[\]:,/]+/g;
/** No wrapped string goes on like this, so one quote too few does not spoil the rest of the file. */
const STARTS_WITH_KEY = /^\s*"[^"]*"\s*:/;
/** Deeper than any field lies, so that a run of open brackets stays cheap. */
const LONGEST_PATH = 6;

function closingQuote(line: string, start: number): number {
  let at = start;
  while (at < line.length && line[at] !== '"') at += line[at] === '\\' ? 2 : 1;
  return Math.min(at, line.length);
}

class JsonLine implements LineReading {
  readonly tokens: Token[] = [];
  readonly next: LineReader;

  constructor(
    private readonly line: string,
    private readonly state: State,
  ) {
    if (state.inside === 'string' && STARTS_WITH_KEY.test(line)) {
      state.inside = null;
      state.key = null;
    }
    let at = 0;
    if (state.inside) at = state.inside === 'string' ? this.string(0) : this.comment(0, 0);
    while (at < line.length) at = this.lexeme(at);
    this.next = readerIn(state);
  }

  private get valuePath(): readonly string[] {
    const { frame, key } = this.state;
    if (!frame) return [];
    return frame.isList ? frame.path : [...frame.path, key ?? ''].slice(0, LONGEST_PATH);
  }

  /** The object's path, if a key is due. */
  private get keyPath(): readonly string[] | null {
    const { frame, key } = this.state;
    return frame && !frame.isList && key === null ? frame.path : null;
  }

  /** Each of these takes where to start, and gives where it stopped. */
  private lexeme(start: number): number {
    const { line, tokens, state } = this;
    LEXEME.lastIndex = start;
    const found = LEXEME.exec(line);
    if (!found) return line.length;
    const { 0: text, index: from } = found;
    const to = from + text.length;
    if (text === '/*') return this.comment(from, to);
    if (text === '//') {
      tokens.push({ kind: 'comment', from, to: line.length });
      return line.length;
    }
    if (!'"{}[]:,'.includes(text)) {
      const path = this.keyPath;
      tokens.push(
        path ? { kind: 'field', from, to, path } : shifted(wordToken(text, this.valuePath), from),
      );
      return to;
    }
    tokens.push({ kind: 'punctuation', from, to });
    if (text === '"') return this.string(to);
    if (text === '{' || text === '[') {
      state.frame = { outer: state.frame, isList: text === '[', path: this.valuePath };
    } else if (text === '}' || text === ']') {
      state.frame = state.frame?.outer ?? null;
    }
    if (text !== ':') state.key = null;
    return to;
  }

  private comment(from: number, start: number): number {
    const close = this.line.indexOf('*/', start);
    const to = close < 0 ? this.line.length : close + 2;
    this.state.inside = close < 0 ? 'comment' : null;
    this.tokens.push({ kind: 'comment', from, to });
    return to;
  }

  private string(start: number): number {
    const { line, tokens, state } = this;
    const end = closingQuote(line, start);
    // A colon shows a key even when the comma before it is missing.
    if (line[end + 1] === ':') state.key = null;
    const { keyPath } = this;
    const written = line.slice(start, end);
    if (keyPath) {
      const token = keyToken(written, keyPath);
      tokens.push(shifted(token, start));
      state.key = token.name ?? '';
      if (keyPath.length === 0) state.vertex = token.kind === 'name' ? state.key : null;
    } else {
      for (const token of stringTokens(written, this.valuePath)) tokens.push(shifted(token, start));
    }
    state.inside = end === line.length ? 'string' : null;
    if (!state.inside) tokens.push({ kind: 'punctuation', from: end, to: end + 1 });
    return end + 1;
  }
}

function readerIn(state: Readonly<State>): LineReader {
  return { vertex: state.vertex, read: (line) => new JsonLine(line, { ...state }) };
}

export const JSON_READER = readerIn({ frame: null, key: null, inside: null, vertex: null });
