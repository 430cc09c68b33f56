import nearley from 'nearley';

/** A grammar's `"literal"` matches `text`, its `%terminal` matches `type`. */
export interface GrammarToken {
  readonly type: string;
  readonly text: string;
  readonly value: string;
}

export type Expectation = { readonly literal: string } | { readonly type: string };

interface ParserInternals {
  reportError: () => string;
  current: number;
  table: { scannable: { dot: number; rule: { symbols: Expectation[] } }[] }[];
}

/** A nearley grammar that parses a list of tokens, so that the caller can use its own lexer. */
export class TokenGrammar<Result> {
  private readonly grammar: nearley.Grammar;

  constructor(rules: nearley.CompiledRules) {
    this.grammar = nearley.Grammar.fromCompiled(rules);
  }

  /** Returns every possible parse, or none if the tokens are wrong or unfinished. */
  parse(tokens: readonly GrammarToken[]): Result[] {
    return (this.feed(tokens)?.results ?? []) as Result[];
  }

  /** The terminals that may follow the tokens. */
  expectedAfter(tokens: readonly GrammarToken[]): Expectation[] {
    const parser = this.feed(tokens) as ParserInternals | null;
    const states = parser?.table[parser.current]?.scannable ?? [];
    return states.flatMap(({ rule, dot }) => rule.symbols[dot] ?? []);
  }

  private feed(tokens: readonly GrammarToken[]): nearley.Parser | null {
    let position = 0;
    const lexer: nearley.Lexer = {
      reset: () => undefined,
      next: () => tokens[position++],
      save: () => ({}),
      formatError: () => '',
    };
    const parser = new nearley.Parser(this.grammar, { lexer });
    // nearley's own message is slow to build, and ours are written for players.
    (parser as unknown as ParserInternals).reportError = (): string => '';
    try {
      return parser.feed('');
    } catch {
      return null;
    }
  }
}
