import { LIMITS } from '../../util/limits';
import { TokenGrammar, type GrammarToken } from '../../util/parse-tokens';
import rules from './grammar.ne';
import { tokenise } from './lexer';
import { PATTERNS, type Pattern } from './patterns';
import { adviceOnRule } from './slips';
import type { Condition, Effect } from './syntax-tree';

export type ParsedRule<Rule> = { readonly rule: Rule } | { readonly fault: string };

const LONGEST_RULE = LIMITS.ruleTokens * 100;

function rulesFor(name: string, patterns: readonly Pattern[]): typeof rules.ParserRules {
  return patterns.map(({ terms, toNode }) => ({
    name,
    symbols: terms.map((term) => (term.kind === 'expression' ? term.kind : term)),
    postprocess: (parts, _at, reject): unknown => toNode(parts) ?? reject,
  }));
}

const grammar = new TokenGrammar<unknown>({
  ...rules,
  ParserRules: [
    ...rules.ParserRules,
    ...rulesFor('test', PATTERNS.if),
    ...rulesFor('effect', PATTERNS.do),
  ],
});

function nestsTooDeeply(tokens: readonly GrammarToken[]): boolean {
  let brackets = 0;
  let negations = 0;
  return tokens.some(({ text }) => {
    if (text === '(') brackets++;
    if (text === ')') brackets--;
    negations = text === 'not' ? negations + 1 : 0;
    return brackets + negations > LIMITS.nesting;
  });
}

function parseRule<Rule>(kind: 'IF' | 'DO', source: string, forms: string): ParsedRule<Rule> {
  const tokens = source.length > LONGEST_RULE ? null : tokenise(source);
  if (!tokens || tokens.length > LIMITS.ruleTokens) {
    return { fault: `It is longer than the limit of ${String(LIMITS.ruleTokens)} words.` };
  }
  if (nestsTooDeeply(tokens)) {
    return { fault: `It nests deeper than the limit of ${String(LIMITS.nesting)} levels.` };
  }
  const parse = (words: GrammarToken[]): unknown =>
    grammar.parse([{ type: kind, text: '', value: '' }, ...words])[0];
  const rule = parse(tokens);
  if (rule) return { rule: rule as Rule };
  const slip = adviceOnRule(source, (reworded) => parse(tokenise(reworded)) !== undefined);
  return { fault: slip ?? `Write it like ${forms}, with quotes around a name that has spaces.` };
}

export function parseCondition(source: string): ParsedRule<Condition<string>> {
  return parseRule('IF', source, '"has lamp and not lit", "clean HALL" or "gold >= 3"');
}

export function parseEffect(source: string): ParsedRule<Effect<string>> {
  return parseRule('DO', source, '"set lit", "give lamp" or "gold += 2"');
}
